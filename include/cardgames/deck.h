/** @file
 *  @brief A deck of cards. */
#ifndef CARDGAMES_DECK_H
#define CARDGAMES_DECK_H

#include <cardgames/card.h>
#include <cardgames/event.h>

CG_BEGIN_DECLS

/** @defgroup deck Deck
 *  @brief One or four suits to draw from.
 *
 *  Each card is chosen at the moment it is drawn, so a deck holds no order that could leak. A deck
 *  belongs to one thread at a time.
 *  @{ */

/** A deck. */
typedef struct cg_deck cg_deck;

/** Makes a shuffled, unseeded deck of four suits. Free it with cg_deck_free(). */
CG_API cg_status cg_deck_new(cg_deck **deck);

/** Frees a deck. NULL does nothing. */
CG_API void cg_deck_free(cg_deck *deck);

/** Puts every card back. A seeded stream or a stacked list runs on. Emits
 *  ::CG_EVENT_DECK_SHUFFLED. */
CG_API cg_status cg_deck_shuffle(cg_deck *deck);

/** Takes a card out. Emits ::CG_EVENT_CARD_DRAWN. On failure `card` is ::CG_CARD_NONE.
 *  @return ::CG_NO_MORE_CARDS, ::CG_CARD_UNAVAILABLE or ::CG_NO_ENTROPY if there is none to
 *  take. */
CG_API cg_status cg_deck_draw(cg_deck *deck, cg_card *card);

/** How many cards have not been drawn; 0 on NULL. */
CG_API size_t cg_deck_get_remaining(const cg_deck *deck);

/** Chooses 1 suit (spades) or 4.
 *  @return ::CG_NOT_AVAILABLE while any card is out: shuffle first. */
CG_API cg_status cg_deck_set_suits(cg_deck *deck, int suits);

/** 1 or 4; 0 on NULL. */
CG_API int cg_deck_get_suits(const cg_deck *deck);

/** Draws from the stream of `seed` from now on. It is the same on every platform and release. */
CG_API cg_status cg_deck_set_seed(cg_deck *deck, uint64_t seed);

/** Draws these cards, which are copied, in this order from now on. */
CG_API cg_status cg_deck_set_cards(cg_deck *deck, const cg_card *cards, size_t count);

/** Draws from the system's secure generator from now on. */
CG_API cg_status cg_deck_set_unseeded(cg_deck *deck);

/** Where the cards come from; ::CG_SOURCE_NONE on NULL. */
CG_API cg_source cg_deck_get_source(const cg_deck *deck);

/** Adds a listener. `token` may be NULL. See @ref event. */
CG_API cg_status cg_deck_listen(cg_deck *deck, cg_listener listener, void *context,
                                cg_token *token);

/** Removes a listener. An unknown token gives ::CG_INVALID_ARGUMENT. */
CG_API cg_status cg_deck_unlisten(cg_deck *deck, cg_token token);

/** Makes a deck with the same cards left, and no listeners. */
CG_API cg_status cg_deck_clone(cg_deck **clone, const cg_deck *deck, cg_clone_mode mode);

/** Writes the deck and its source as text. The buffer works as in cg_game_save(). */
CG_API cg_status cg_deck_save(const cg_deck *deck, char *buffer, size_t size, size_t *needed);

/** Makes a deck from `length` bytes that cg_deck_save() wrote, with or without the NUL.
 *  @return ::CG_BAD_FORMAT for anything else. */
CG_API cg_status cg_deck_load(cg_deck **deck, const char *text, size_t length, cg_error **error);

/** @} */

CG_END_DECLS

#endif
