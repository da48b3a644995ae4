/** @file
 *  @brief Cards, and where they come from. */
#ifndef CARDGAMES_CARD_H
#define CARDGAMES_CARD_H

#include <cardgames/status.h>

CG_BEGIN_DECLS

/** @defgroup card Cards
 *  @brief The 52 cards, their names and their sources.
 *  @{ */

/** A card, from 0 to 51: `13 * (suit - 1) + (rank - 2)`. So 0 is 2C, 12 is AC and 51 is AS. */
typedef int32_t cg_card;

#define CG_CARD_NONE (-1) /**< No card, or one that is face down. */
#define CG_CARD_COUNT 52  /**< How many cards there are. */

/** A rank. A greater number is a higher card. */
typedef enum cg_rank CG_OPEN_ENUM {
    CG_RANK_NONE = 0,   /**< Not a card. */
    CG_RANK_TWO = 2,    /**< 2 */
    CG_RANK_THREE = 3,  /**< 3 */
    CG_RANK_FOUR = 4,   /**< 4 */
    CG_RANK_FIVE = 5,   /**< 5 */
    CG_RANK_SIX = 6,    /**< 6 */
    CG_RANK_SEVEN = 7,  /**< 7 */
    CG_RANK_EIGHT = 8,  /**< 8 */
    CG_RANK_NINE = 9,   /**< 9 */
    CG_RANK_TEN = 10,   /**< 10 */
    CG_RANK_JACK = 11,  /**< J */
    CG_RANK_QUEEN = 12, /**< Q */
    CG_RANK_KING = 13,  /**< K */
    CG_RANK_ACE = 14    /**< A */
} cg_rank;

/** A suit. No suit outranks another. */
typedef enum cg_suit CG_OPEN_ENUM {
    CG_SUIT_NONE = 0,     /**< Not a card. */
    CG_SUIT_CLUBS = 1,    /**< C */
    CG_SUIT_DIAMONDS = 2, /**< D */
    CG_SUIT_HEARTS = 3,   /**< H */
    CG_SUIT_SPADES = 4    /**< S */
} cg_suit;

/** Where a game or a deck gets its cards. */
typedef enum cg_source CG_OPEN_ENUM {
    CG_SOURCE_NONE = 0,     /**< There is no handle. */
    CG_SOURCE_UNSEEDED = 1, /**< The default: the system's secure generator, with no state kept. */
    CG_SOURCE_SEEDED = 2,   /**< A stream fixed by a seed: for tests and research, not money. */
    CG_SOURCE_STACKED = 3,  /**< The caller's own list. */
    CG_SOURCE_FAIR = 4      /**< For games only: a deal that the player can check afterwards. */
} cg_source;

/** Which cards a clone will be dealt. */
typedef enum cg_clone_mode CG_OPEN_ENUM {
    CG_CLONE_SAME_SOURCE = 1, /**< A copy of the source: a seeded clone deals the same future. */
    CG_CLONE_FRESH_SOURCE = 2 /**< An unseeded source, so that a search cannot see that future. */
} cg_clone_mode;

/** The card of this rank and suit; ::CG_CARD_NONE if either is out of range. */
CG_API cg_card cg_card_make(cg_rank rank, cg_suit suit);

/** Reads a name such as "7H", "10s", "TD" or "A♠", with nothing around it. A suit sign may be
 *  filled, outlined or marked as an emoji.
 *  @return ::CG_INVALID_ARGUMENT, and ::CG_CARD_NONE in `card`, if the text is not a card. */
CG_API cg_status cg_card_parse(cg_card *card, const char *text);

/** Picks one of the 52 cards with the system's secure generator.
 *  @return ::CG_NO_ENTROPY if that generator fails. */
CG_API cg_status cg_card_random(cg_card *card);

/** The rank; ::CG_RANK_NONE if this is not a card. */
CG_API cg_rank cg_card_rank(cg_card card);

/** The suit; ::CG_SUIT_NONE if this is not a card. */
CG_API cg_suit cg_card_suit(cg_card card);

/** The short name, such as "10S"; "" if this is not a card. */
CG_API const char *cg_card_name(cg_card card);

/** The name in words, such as "ten of spades"; "" if this is not a card. */
CG_API const char *cg_card_label(cg_card card);

/** "2" to "10", "J", "Q", "K" or "A"; "" if out of range. */
CG_API const char *cg_rank_name(cg_rank rank);

/** "C", "D", "H" or "S"; "" if out of range. */
CG_API const char *cg_suit_name(cg_suit suit);

/** "♣", "♦", "♥" or "♠" in UTF-8; "" if out of range. */
CG_API const char *cg_suit_sign(cg_suit suit);

/** @} */

CG_END_DECLS

#endif
