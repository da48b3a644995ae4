/** @file
 *  @brief The game of High or Low. */
#ifndef CARDGAMES_HIGHLOW_H
#define CARDGAMES_HIGHLOW_H

#include <cardgames/any_game.h>
#include <cardgames/bet.h>

CG_BEGIN_DECLS

/** @defgroup highlow High or Low
 *  @brief Bet on whether the right card is higher or lower than the left one.
 *
 *  This is a ::cg_game seen by its type, and @ref any_game says how its commands fail and what
 *  they emit. Options with no setter here are set with cg_game_set_option(). No option can be set
 *  while a game is running: that gives ::CG_NOT_AVAILABLE.
 *  @{ */

/** A High or Low table. */
typedef struct cg_highlow cg_highlow;

#define CG_HIGHLOW_MAX_PAYOUT 100 /**< The greatest payout, in bets won. */

/** What two cards of equal rank do to the bet. */
typedef enum cg_ties CG_OPEN_ENUM {
    CG_TIES_NONE = 0, /**< There is no game. */
    CG_TIES_LOSE = 1, /**< The bet is lost. */
    CG_TIES_PUSH = 2  /**< The balance stays as it is. */
} cg_ties;

/** "lose" or "push"; "" for anything else. */
CG_API const char *cg_ties_name(cg_ties ties);

/** The same object as High or Low; NULL if it is another game. As with `strchr`, the result is
 *  as constant as the argument. */
CG_API cg_highlow *cg_game_as_highlow(const cg_game *game);

/** The same object as any game; NULL on NULL. */
CG_API cg_game *cg_highlow_as_game(const cg_highlow *game);

/** Makes an unseeded game in `idle`, with the default rules and no repository. */
CG_API cg_status cg_highlow_new(cg_highlow **game);

/** Frees a game. It records nothing: to keep the score, call cg_highlow_exit() and
 *  cg_highlow_store_scores() first. NULL does nothing. */
CG_API void cg_highlow_free(cg_highlow *game);

/** Draws the left card. Legal in `idle`. Emits ::CG_EVENT_GAME_STARTED and
 *  ::CG_EVENT_CARD_DEALT. */
CG_API cg_status cg_highlow_begin(cg_highlow *game);

/** Places a bet; the balance does not move yet. Legal in `betting` and in `revealed`, where it
 *  first does what cg_highlow_next() does. Emits ::CG_EVENT_BET_PLACED.
 *  @return ::CG_INVALID_BET, after ::CG_EVENT_BET_REJECTED, if the validator refuses it. */
CG_API cg_status cg_highlow_bet(cg_highlow *game, int64_t amount);

/** Like cg_highlow_bet(), for `length` bytes of text as typed. */
CG_API cg_status cg_highlow_bet_text(cg_highlow *game, const char *text, size_t length);

/** Guesses higher, draws the right card and settles the bet. Legal in `guessing`. Emits
 *  ::CG_EVENT_CARD_DEALT, ::CG_EVENT_BET_SETTLED and perhaps ::CG_EVENT_GAME_OVER. */
CG_API cg_status cg_highlow_higher(cg_highlow *game);

/** Like cg_highlow_higher(), guessing lower. */
CG_API cg_status cg_highlow_lower(cg_highlow *game);

/** Moves the right card to the left. Legal in `revealed`. Emits ::CG_EVENT_CARD_MOVED. */
CG_API cg_status cg_highlow_next(cg_highlow *game);

/** Goes back to `idle` and the starting balance. Legal in every phase but `idle` and `exited`.
 *  Emits ::CG_EVENT_GAME_OVER if a game was running, then ::CG_EVENT_TABLE_CLEARED. */
CG_API cg_status cg_highlow_reset(cg_highlow *game);

/** Leaves the table for good. Legal in every phase but `exited`. Emits ::CG_EVENT_GAME_OVER if a
 *  game was running. */
CG_API cg_status cg_highlow_exit(cg_highlow *game);

/** Runs a command by its enumerator. `text` and `length` are the bet as typed; other commands
 *  ignore them, so pass NULL and 0.
 *  @return ::CG_INVALID_ARGUMENT if it is not one of this game's commands. */
CG_API cg_status cg_highlow_run(cg_highlow *game, cg_command command, const char *text,
                                size_t length);

/** Lists this game's commands, legal now or not, in menu order: ::CG_COMMAND_NONE past the last. */
CG_API cg_command cg_highlow_command_at(size_t index);

/** Whether `command` is legal in the present phase; false on NULL. */
CG_API bool cg_highlow_is_legal(const cg_highlow *game, cg_command command);

/** The phase; ::CG_PHASE_NONE on NULL. */
CG_API cg_phase cg_highlow_get_phase(const cg_highlow *game);

/** The balance in dollars, an open bet included; 0 on NULL. */
CG_API int64_t cg_highlow_get_balance(const cg_highlow *game);

/** The open bet; 0 if there is none, or on NULL. */
CG_API int64_t cg_highlow_get_bet(const cg_highlow *game);

/** The left card; ::CG_CARD_NONE if it is face down, or on NULL. */
CG_API cg_card cg_highlow_get_left(const cg_highlow *game);

/** The right card; ::CG_CARD_NONE if it is face down, or on NULL. */
CG_API cg_card cg_highlow_get_right(const cg_highlow *game);

/** What `guess` would win with the open bet, cut short at the bank limit as a win would be; 0
 *  outside `guessing`, or on NULL. */
CG_API int64_t cg_highlow_get_pays(const cg_highlow *game, cg_command guess);

/** The guess that turned up the right card. ::CG_COMMAND_NONE while that card is down, if the
 *  game's save did not hold the guess, or on NULL. */
CG_API cg_command cg_highlow_get_guess(const cg_highlow *game);

/** How that guess was settled; ::CG_OUTCOME_NONE if there is none. */
CG_API cg_outcome cg_highlow_get_outcome(const cg_highlow *game);

/** How far it moved the balance, negative for a loss; 0 if there is none. */
CG_API int64_t cg_highlow_get_change(const cg_highlow *game);

/** A sentence that tells the player what to do now, or how the game ended; "" on NULL. It is static
 *  unless the table has limits, and then is valid until the game next changes. */
CG_API const char *cg_highlow_get_prompt(const cg_highlow *game);

/** Writes the rules, under this game's options, as one paragraph for the player. The buffer works
 *  as in cg_game_save(). */
CG_API cg_status cg_highlow_describe(const cg_highlow *game, char *buffer, size_t size,
                                     size_t *needed);

/** Plays with 1 suit (spades; the default) or 4. */
CG_API cg_status cg_highlow_set_suits(cg_highlow *game, int suits);

/** 1 or 4; 0 on NULL. */
CG_API int cg_highlow_get_suits(const cg_highlow *game);

/** Sets how many bets a right guess wins, from 1 to ::CG_HIGHLOW_MAX_PAYOUT. The default is 2.
 *  It takes the place of a house edge. */
CG_API cg_status cg_highlow_set_payout(cg_highlow *game, int payout);

/** The payout; 0 on NULL. Under a house edge it is the default, and not in force. */
CG_API int cg_highlow_get_payout(const cg_highlow *game);

/** Sets what a tie does. The default is ::CG_TIES_LOSE. With one suit no tie occurs. */
CG_API cg_status cg_highlow_set_ties(cg_highlow *game, cg_ties ties);

/** What a tie does; ::CG_TIES_NONE on NULL. */
CG_API cg_ties cg_highlow_get_ties(const cg_highlow *game);

/** Sets the balance that each game starts with: a multiple of ::CG_BET_STEP, no less than the
 *  minimum bet and below ::CG_BANK_LIMIT. The default is 500. In `idle` the balance changes at
 *  once, with no event. */
CG_API cg_status cg_highlow_set_starting_balance(cg_highlow *game, int64_t balance);

/** The starting balance; 0 on NULL. */
CG_API int64_t cg_highlow_get_starting_balance(const cg_highlow *game);

/** As cg_game_set_seed(). */
CG_API cg_status cg_highlow_set_seed(cg_highlow *game, uint64_t seed);

/** As cg_game_set_cards(). */
CG_API cg_status cg_highlow_set_cards(cg_highlow *game, const cg_card *cards, size_t count);

/** As cg_game_set_unseeded(). */
CG_API cg_status cg_highlow_set_unseeded(cg_highlow *game);

/** As cg_game_get_source(). */
CG_API cg_source cg_highlow_get_source(const cg_highlow *game);

/** As cg_game_set_scores(). */
CG_API cg_status cg_highlow_set_scores(cg_highlow *game, cg_scores *scores);

/** As cg_game_get_unsaved(). */
CG_API const cg_records *cg_highlow_get_unsaved(const cg_highlow *game);

/** As cg_game_store_scores(). */
CG_API cg_status cg_highlow_store_scores(cg_highlow *game, cg_error **error);

/** As cg_game_take_unsaved(). */
CG_API cg_status cg_highlow_take_unsaved(cg_highlow *game, cg_highlow *other);

/** As cg_game_listen(). */
CG_API cg_status cg_highlow_listen(cg_highlow *game, cg_listener listener, void *context,
                                   cg_token *token);

/** As cg_game_unlisten(). */
CG_API cg_status cg_highlow_unlisten(cg_highlow *game, cg_token token);

/** As cg_game_clone(). */
CG_API cg_status cg_highlow_clone(cg_highlow **clone, const cg_highlow *game, cg_clone_mode mode);

/** As cg_game_load(), which gives ::CG_BAD_FORMAT here for a save of another game. */
CG_API cg_status cg_highlow_load(cg_highlow **game, const char *text, size_t length,
                                 cg_error **error);

/** As cg_game_save(). */
CG_API cg_status cg_highlow_save(const cg_highlow *game, char *buffer, size_t size, size_t *needed);

/** @} */

CG_END_DECLS

#endif
