/** @file
 *  @brief The game of Stick or Twist. */
#ifndef CARDGAMES_STICKTWIST_H
#define CARDGAMES_STICKTWIST_H

#include <cardgames/any_game.h>

CG_BEGIN_DECLS

/** @defgroup sticktwist Stick or Twist
 *  @brief Get nearer to 21 than the computer, with every card face up.
 *
 *  This is a ::cg_game seen by its type, and @ref any_game says how its commands fail and what
 *  they emit. Options with no setter here are set with cg_game_set_option(). No option can be set
 *  while a game is running: that gives ::CG_NOT_AVAILABLE.
 *  @{ */

/** A Stick or Twist table. */
typedef struct cg_sticktwist cg_sticktwist;

#define CG_STICKTWIST_TARGET 21   /**< A hand above this total is bust. */
#define CG_STICKTWIST_MAX_CARDS 8 /**< No hand ever holds more cards than this. */

/** What a card adds to a total: 11 for an ace, 10 for J, Q and K; 0 if it is not a card. */
CG_API int cg_sticktwist_card_value(cg_card card);

/** The same object as Stick or Twist; NULL if it is another game. As with `strchr`, the result is
 *  as constant as the argument. */
CG_API cg_sticktwist *cg_game_as_sticktwist(const cg_game *game);

/** The same object as any game; NULL on NULL. */
CG_API cg_game *cg_sticktwist_as_game(const cg_sticktwist *game);

/** Makes an unseeded game in `opening`, with the default rules and no repository. */
CG_API cg_status cg_sticktwist_new(cg_sticktwist **game);

/** Frees a game. It records nothing: to keep unsaved scores, call cg_sticktwist_store_scores()
 *  first. NULL does nothing. */
CG_API void cg_sticktwist_free(cg_sticktwist *game);

/** Deals from a fresh deck. Legal in `opening`. Emits ::CG_EVENT_GAME_STARTED,
 *  ::CG_EVENT_CARD_DEALT for each card and, if the deal decides the game, ::CG_EVENT_GAME_OVER. */
CG_API cg_status cg_sticktwist_start(cg_sticktwist *game);

/** The computer draws as the option `computer-draws` says, and the game ends. Legal in `playing`.
 *  Emits ::CG_EVENT_CARD_DEALT for each card, of which there may be none, and
 *  ::CG_EVENT_GAME_OVER. */
CG_API cg_status cg_sticktwist_stick(cg_sticktwist *game);

/** The player draws, and then the computer does unless it is ahead. Legal in `playing`. Emits
 *  ::CG_EVENT_CARD_DEALT for each card and perhaps ::CG_EVENT_GAME_OVER. */
CG_API cg_status cg_sticktwist_twist(cg_sticktwist *game);

/** Emits ::CG_EVENT_WINS_REPORTED with the repository's win counts for the game's player, or for
 *  everyone if it has none. Without a repository they are this handle's own. Legal in `opening`.
 *  @return The repository's status if it cannot be read. */
CG_API cg_status cg_sticktwist_scores(cg_sticktwist *game, cg_error **error);

/** Clears the hands and goes back to `opening`. Legal in `over`. Emits ::CG_EVENT_TABLE_CLEARED. */
CG_API cg_status cg_sticktwist_play_again(cg_sticktwist *game);

/** Leaves the table, as it is, for good. Legal in `opening` and `over`. */
CG_API cg_status cg_sticktwist_exit(cg_sticktwist *game);

/** Runs a command by its enumerator.
 *  @return ::CG_INVALID_ARGUMENT if it is not one of this game's commands. */
CG_API cg_status cg_sticktwist_run(cg_sticktwist *game, cg_command command, cg_error **error);

/** Lists this game's commands, legal now or not, in menu order: ::CG_COMMAND_NONE past the last. */
CG_API cg_command cg_sticktwist_command_at(size_t index);

/** Whether `command` is legal in the present phase; false on NULL. */
CG_API bool cg_sticktwist_is_legal(const cg_sticktwist *game, cg_command command);

/** The phase; ::CG_PHASE_NONE on NULL. */
CG_API cg_phase cg_sticktwist_get_phase(const cg_sticktwist *game);

/** How many cards `side` holds; 0 on NULL. */
CG_API size_t cg_sticktwist_get_card_count(const cg_sticktwist *game, cg_side side);

/** One of `side`'s cards, in the order dealt; ::CG_CARD_NONE past the last, or on NULL. */
CG_API cg_card cg_sticktwist_get_card(const cg_sticktwist *game, cg_side side, size_t index);

/** The total of `side`'s hand; 0 on NULL. */
CG_API int cg_sticktwist_get_total(const cg_sticktwist *game, cg_side side);

/** Who won the game on the table; ::CG_SIDE_NONE until it ends, or on NULL. */
CG_API cg_side cg_sticktwist_get_winner(const cg_sticktwist *game);

/** Why the game on the table ended; ::CG_REASON_NONE until it does, or on NULL. */
CG_API cg_reason cg_sticktwist_get_reason(const cg_sticktwist *game);

/** How many of this handle's own games `side` has won, whatever the repository says; 0 on NULL. */
CG_API uint64_t cg_sticktwist_get_wins(const cg_sticktwist *game, cg_side side);

/** A static sentence that tells the player what to do now, or who won and why; "" on NULL. */
CG_API const char *cg_sticktwist_get_prompt(const cg_sticktwist *game);

/** Writes the rules, under this game's options, as one paragraph for the player. The buffer works
 *  as in cg_game_save(). */
CG_API cg_status cg_sticktwist_describe(const cg_sticktwist *game, char *buffer, size_t size,
                                        size_t *needed);

/** Deals the computer 1 card or 2 (the default) at the start.
 *  @return ::CG_NOT_AVAILABLE in `playing`. */
CG_API cg_status cg_sticktwist_set_computer_opening_cards(cg_sticktwist *game, int count);

/** 1 or 2; 0 on NULL. */
CG_API int cg_sticktwist_get_computer_opening_cards(const cg_sticktwist *game);

/** As cg_game_set_seed(). */
CG_API cg_status cg_sticktwist_set_seed(cg_sticktwist *game, uint64_t seed);

/** As cg_game_set_cards(). */
CG_API cg_status cg_sticktwist_set_cards(cg_sticktwist *game, const cg_card *cards, size_t count);

/** As cg_game_set_unseeded(). */
CG_API cg_status cg_sticktwist_set_unseeded(cg_sticktwist *game);

/** As cg_game_get_source(). */
CG_API cg_source cg_sticktwist_get_source(const cg_sticktwist *game);

/** As cg_game_set_scores(). */
CG_API cg_status cg_sticktwist_set_scores(cg_sticktwist *game, cg_scores *scores);

/** As cg_game_get_unsaved(). */
CG_API const cg_records *cg_sticktwist_get_unsaved(const cg_sticktwist *game);

/** As cg_game_store_scores(). */
CG_API cg_status cg_sticktwist_store_scores(cg_sticktwist *game, cg_error **error);

/** As cg_game_take_unsaved(). */
CG_API cg_status cg_sticktwist_take_unsaved(cg_sticktwist *game, cg_sticktwist *other);

/** As cg_game_listen(). */
CG_API cg_status cg_sticktwist_listen(cg_sticktwist *game, cg_listener listener, void *context,
                                      cg_token *token);

/** As cg_game_unlisten(). */
CG_API cg_status cg_sticktwist_unlisten(cg_sticktwist *game, cg_token token);

/** As cg_game_clone(). */
CG_API cg_status cg_sticktwist_clone(cg_sticktwist **clone, const cg_sticktwist *game,
                                     cg_clone_mode mode);

/** As cg_game_load(), which gives ::CG_BAD_FORMAT here for a save of another game. */
CG_API cg_status cg_sticktwist_load(cg_sticktwist **game, const char *text, size_t length,
                                    cg_error **error);

/** As cg_game_save(). */
CG_API cg_status cg_sticktwist_save(const cg_sticktwist *game, char *buffer, size_t size,
                                    size_t *needed);

/** @} */

CG_END_DECLS

#endif
