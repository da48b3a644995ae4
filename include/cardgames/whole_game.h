/** @file
 *  @brief Exact answers for a whole game of High or Low. */
#ifndef CARDGAMES_WHOLE_GAME_H
#define CARDGAMES_WHOLE_GAME_H

#include <cardgames/simulation.h>

CG_BEGIN_DECLS

/** @defgroup whole_game Whole games, exactly
 *  @brief How a game of High or Low ends, worked out over every card that can come.
 *  @{ */

/** The answers for one set of rules, stake, round limit and target. */
typedef struct cg_whole_game cg_whole_game;

#define CG_WHOLE_GAME_MAX_BALANCES 250000     /**< The most balances that a question may span. */
#define CG_WHOLE_GAME_MAX_STEPS 50000000000LL /**< The most steps, of under a nanosecond each. */

/** Works out how a game under `game`'s options ends. It reads nothing else of the game.
 *  @param game The game.
 *  @param stake The flat bet, as in cg_simulation_set_stake(), or 0 for the usual $50.
 *  @param rounds The player leaves after this many: 1 to ::CG_SIMULATION_MAX_ROUNDS.
 *  @param target A balance to reach, up to ::CG_BANK_LIMIT, or 0 for none.
 *  @param progress NULL, or is told the steps done and wanted, many times a second in long work.
 *  @param context For `progress`.
 *  @param[out] answer Free it with cg_whole_game_free().
 *  @param[out] error Says which argument is out of range.
 *  @return ::CG_INVALID_ARGUMENT also, and at once, for a question past either limit above.
 *  ::CG_NOT_AVAILABLE if `progress` stopped the work. */
CG_API cg_status cg_highlow_whole_game(const cg_highlow *game, int64_t stake, int rounds,
                                       int64_t target, cg_progress progress, void *context,
                                       cg_whole_game **answer, cg_error **error);

/** Frees the answers. NULL does nothing. */
CG_API void cg_whole_game_free(cg_whole_game *answer);

/** For the simulator's player, who bets the flat stake on the likelier guess and plays on past any
 *  target: the chance of going broke, and the mean balance at the end. Either may be NULL. */
CG_API cg_status cg_whole_game_get_ending(const cg_whole_game *answer, double *broke,
                                          double *mean_final_balance);

/** The chance that the balance ever gets to the target: for that player, and for one who picks each
 *  bet and guess for this alone, after seeing the left card. Either may be NULL.
 *  @return ::CG_NOT_AVAILABLE if there was no target. */
CG_API cg_status cg_whole_game_get_reach(const cg_whole_game *answer, double *reach,
                                         double *best_reach);

/** The first bet and guess that give the best chance of the target when the left card has the rank
 *  `left`, and that chance. Among moves within 1e-12 of the best it has the smallest bet, then the
 *  likelier guess, then higher. Any out-parameter may be NULL.
 *  @return ::CG_NOT_AVAILABLE if there was no target. */
CG_API cg_status cg_whole_game_get_first_move(const cg_whole_game *answer, cg_rank left,
                                              int64_t *bet, cg_command *guess, double *best_reach);

/** @} */

CG_END_DECLS

#endif
