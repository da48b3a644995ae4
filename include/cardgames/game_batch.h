/** @file
 *  @brief Many games, stepped by one call. */
#ifndef CARDGAMES_GAME_BATCH_H
#define CARDGAMES_GAME_BATCH_H

#include <cardgames/highlow.h>

CG_BEGIN_DECLS

/** @defgroup batch Batches
 *  @brief Step many games of one kind at once, to train an agent.
 *
 *  Each array has a row for each game, and the rows lie end to end. No two arrays may overlap.
 *
 *  | Game | Action | Observation | Reward |
 *  |---|---|---|---|
 *  | Stick or Twist | 0 stick, 1 twist | player's total, computer's total | +1 or -1 at the end |
 *  | High or Low | guess, stake | left rank, balance, rounds left | the change in the balance |
 *
 *  A guess is 0 for lower or 1 for higher, a stake is a percentage as in cg_highlow_percent_bet(),
 *  and a rank counts from 0 for a two. A hand that the deal decides ends at its first step.
 *
 *  A batch takes only the rules from its game handle. It emits no events and records no scores, and
 *  belongs to one thread at a time.
 *  @{ */

/** Games of one kind, under one set of rules. */
typedef struct cg_batch cg_batch;

#define CG_BATCH_MAX_GAMES 16777216 /**< The most games in a batch. */

/** Makes `games` games under `game`'s options. Free them with cg_batch_free(). High or Low ends
 *  after `rounds` rounds, from 1 to ::CG_SIMULATION_MAX_ROUNDS; Stick or Twist ignores it.
 *  @return ::CG_UNSUPPORTED for a game that has no batch. */
CG_API cg_status cg_batch_new(cg_batch **batch, const cg_game *game, size_t games, int rounds,
                              cg_error **error);

/** Frees a batch. NULL does nothing. */
CG_API void cg_batch_free(cg_batch *batch);

/** How many games it has, and how many numbers make one game's action and its observation. Any
 *  out-parameter may be NULL. */
CG_API cg_status cg_batch_get_shape(const cg_batch *batch, size_t *games, size_t *action_width,
                                    size_t *observation_width);

/** Starts every game afresh. With the same number of games and the same actions, a seed repeats its
 *  run. Its cards are not those that a game handle deals from it. */
CG_API cg_status cg_batch_reset(cg_batch *batch, uint64_t seed, int64_t *observations);

/** Plays one action in each game, and allocates nothing. A game that `ended` in the step before
 *  starts afresh instead, with no reward.
 *  @return ::CG_NOT_AVAILABLE before the first reset, and ::CG_INVALID_ARGUMENT if any action is
 *  out of range, even one that would not be played. Then nothing has changed. */
CG_API cg_status cg_batch_step(cg_batch *batch, const int64_t *actions, int64_t *observations,
                               double *rewards, bool *ended, cg_error **error);

/** The bet that a batch or the simulator places for `percent` of this game's balance: rounded down
 *  to a valid bet and brought within the table's limits, so that 0 gives the minimum.
 *  @return 0 if `percent` is not from 0 to 100, if the balance covers no bet, or on NULL. */
CG_API int64_t cg_highlow_percent_bet(const cg_highlow *game, int percent);

/** @} */

CG_END_DECLS

#endif
