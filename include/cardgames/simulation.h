/** @file
 *  @brief The simulator and its results. */
#ifndef CARDGAMES_SIMULATION_H
#define CARDGAMES_SIMULATION_H

#include <cardgames/odds.h>

CG_BEGIN_DECLS

/** @defgroup simulation Simulation
 *  @brief Play millions of games, on every core, in constant memory.
 *
 *  A run takes only the rules from its game handle: it draws none of that handle's cards, emits no
 *  events and records no scores. A seed gives the same counts on any number of threads.
 *  @{ */

/** The settings of a run. It can be used for any number of runs, of either game. */
typedef struct cg_simulation cg_simulation;

/** What one or more runs found. */
typedef struct cg_result cg_result;

#define CG_SIMULATION_MAX_GAMES 1000000000000000LL /**< The most games in a run or a result. */
#define CG_SIMULATION_MAX_ROUNDS 10000             /**< The greatest round limit. */
#define CG_SIMULATION_MAX_THREADS 1024             /**< The most threads. */

/** Is told how far a run has come, on the thread that started it: early on, then about 20 times a
 *  second. Returns true to go on, or false to stop with a result for the games played so far. */
typedef bool (*cg_progress)(uint64_t games_played, uint64_t games_wanted, void *context);

/** Makes the default settings: 1,000,000 games, a fresh seed for each run, a thread for each
 *  processor, the best policy, a flat stake of $50 and 100 rounds. */
CG_API cg_status cg_simulation_new(cg_simulation **simulation);

/** Frees the settings. NULL does nothing. */
CG_API void cg_simulation_free(cg_simulation *simulation);

/** Sets the number of games, from 1 to ::CG_SIMULATION_MAX_GAMES. */
CG_API cg_status cg_simulation_set_games(cg_simulation *simulation, uint64_t games);

/** The number of games; 0 on NULL. */
CG_API uint64_t cg_simulation_get_games(const cg_simulation *simulation);

/** Fixes the seed. Its games are not those that a game handle deals from the same seed. */
CG_API cg_status cg_simulation_set_seed(cg_simulation *simulation, uint64_t seed);

/** Sets the number of threads, up to ::CG_SIMULATION_MAX_THREADS; 0 means one for each processor.
 *  If a thread cannot be started, the others do its share. */
CG_API cg_status cg_simulation_set_threads(cg_simulation *simulation, int threads);

/** Sets the progress callback; NULL removes it. */
CG_API cg_status cg_simulation_set_progress(cg_simulation *simulation, cg_progress progress,
                                            void *context);

/** Stick or Twist: plays by a copy of `policy`; NULL means the best one. */
CG_API cg_status cg_simulation_set_policy(cg_simulation *simulation, const cg_policy *policy);

/** High or Low: bets `amount`, a positive multiple of ::CG_BET_STEP up to ::CG_BANK_LIMIT, each
 *  round, brought within the table's limits and the balance. */
CG_API cg_status cg_simulation_set_stake(cg_simulation *simulation, int64_t amount);

/** The flat stake; 0 if the stake is a percentage, or on NULL. */
CG_API int64_t cg_simulation_get_stake(const cg_simulation *simulation);

/** High or Low: bets 1 to 100 `percent` of the balance instead, rounded down to a valid bet and
 *  brought within the table's limits. */
CG_API cg_status cg_simulation_set_stake_percent(cg_simulation *simulation, int percent);

/** High or Low: stakes by the left card's rank instead, and bets 0 to 100 `percent` of the balance
 *  on this one. A rank that has 0, as each does at first, gets the minimum bet. */
CG_API cg_status cg_simulation_set_rank_percent(cg_simulation *simulation, cg_rank left,
                                                int percent);

/** The percentage; 0 if the stake is flat or by rank, or on NULL. */
CG_API int cg_simulation_get_stake_percent(const cg_simulation *simulation);

/** High or Low: leaves each game after this many rounds, from 1 to ::CG_SIMULATION_MAX_ROUNDS. */
CG_API cg_status cg_simulation_set_rounds(cg_simulation *simulation, int rounds);

/** The round limit; 0 on NULL. */
CG_API int cg_simulation_get_rounds(const cg_simulation *simulation);

/** Plays whole games under `game`'s options. `simulation` may be NULL for the defaults. Free the
 *  result with cg_result_free().
 *  @return ::CG_UNSUPPORTED for a game that has no simulator. */
CG_API cg_status cg_game_simulate(const cg_game *game, const cg_simulation *simulation,
                                  cg_result **result);

/** As cg_game_simulate(). High or Low is played with the best guess. */
CG_API cg_status cg_highlow_simulate(const cg_highlow *game, const cg_simulation *simulation,
                                     cg_result **result);

/** As cg_game_simulate(). Stick or Twist is played by the settings' policy. */
CG_API cg_status cg_sticktwist_simulate(const cg_sticktwist *game, const cg_simulation *simulation,
                                        cg_result **result);

/** Lists the columns of cg_game_sample(): NULL past the last. Stick or Twist has "player_opening"
 *  and "computer_opening" (the totals dealt), "twists", "player_total", "computer_total" and "won"
 *  (1 or 0). High or Low has "rounds", "rounds_won", "high_score" and "final_balance". */
CG_API const char *cg_game_column_at(const cg_game *game, size_t index);

/** Plays the very games of cg_game_simulate(), and also gives each a row in `columns`: `count`
 *  arrays, one for each name above, with room for every game. A run that is stopped early fills as
 *  many rows as its result has games. */
CG_API cg_status cg_game_sample(const cg_game *game, const cg_simulation *simulation,
                                int64_t *const *columns, size_t count, cg_result **result);

/** Something that a result counts exactly. */
typedef enum cg_count CG_OPEN_ENUM {
    CG_COUNT_GAMES = 1,       /**< Games played. */
    CG_COUNT_PLAYER_WINS = 2, /**< Stick or Twist: games that the player won. */
    CG_COUNT_BROKE = 3,       /**< High or Low: games that ended below the minimum bet. */
    CG_COUNT_BANK_LIMIT = 4,  /**< High or Low: games that ended at the bank limit. */
    CG_COUNT_ROUNDS = 5,      /**< High or Low: rounds played. */
    CG_COUNT_ROUNDS_WON = 6   /**< High or Low: rounds won. */
} cg_count;

/** Something that a result estimates. */
typedef enum cg_estimate CG_OPEN_ENUM {
    CG_ESTIMATE_WIN_RATE = 1,          /**< The share won: of games, or in High or Low of rounds. */
    CG_ESTIMATE_BROKE_RATE = 2,        /**< High or Low: the share of games that go broke. */
    CG_ESTIMATE_BANK_LIMIT_RATE = 3,   /**< High or Low: the share that reach the bank limit. */
    CG_ESTIMATE_MEAN_HIGH_SCORE = 4,   /**< High or Low: the mean high score. */
    CG_ESTIMATE_MEAN_FINAL_BALANCE = 5 /**< High or Low: the mean balance at the end. */
} cg_estimate;

/** Makes a copy, at a cost that does not grow with the runs that it holds. */
CG_API cg_status cg_result_clone(cg_result **clone, const cg_result *result);

/** Frees a result. NULL does nothing. */
CG_API void cg_result_free(cg_result *result);

/** A count; 0 if it belongs to the other game, or on NULL. */
CG_API uint64_t cg_result_get_count(const cg_result *result, cg_count count);

/** An estimate and its standard error. Either may be NULL.
 *  @return ::CG_NOT_AVAILABLE if it belongs to the other game. */
CG_API cg_status cg_result_get_estimate(const cg_result *result, cg_estimate estimate,
                                        double *value, double *standard_error);

/** High or Low: one band of the spread of high scores. Up to 20 bands run from the lowest high
 *  score seen to the highest. They break at round numbers, further apart as the scores grow. Any
 *  out-parameter may be NULL.
 *  @param result The result.
 *  @param index Which band, from 0.
 *  @param[out] lowest The least score in the band; in the first band, the least that was seen.
 *  @param[out] highest The greatest; in the last band, the greatest that was seen.
 *  @param[out] games How many games had their high score in the band.
 *  @param[out] standard_error The standard error of their share of all games.
 *  @return ::CG_NOT_AVAILABLE past the last band. */
CG_API cg_status cg_result_get_band(const cg_result *result, size_t index, int64_t *lowest,
                                    int64_t *highest, uint64_t *games, double *standard_error);

/** How many runs, and so seeds, the result holds; 0 on NULL. */
CG_API size_t cg_result_get_seed_count(const cg_result *result);

/** The seed of one of those runs, in rising order; 0 past the last, or on NULL. */
CG_API uint64_t cg_result_get_seed(const cg_result *result, size_t index);

/** Adds `other` to `result`. The order of merging makes no difference.
 *  @return ::CG_INVALID_ARGUMENT if their games, rules or ways of playing differ, or if they share
 *  a seed, which would count the same games twice. `error` says which. */
CG_API cg_status cg_result_merge(cg_result *result, const cg_result *other, cg_error **error);

/** Writes a result as text, to merge elsewhere. The buffer works as in cg_game_save(). */
CG_API cg_status cg_result_save(const cg_result *result, char *buffer, size_t size, size_t *needed);

/** Makes a result from `length` bytes that cg_result_save() wrote, with or without the NUL.
 *  @return ::CG_BAD_FORMAT for anything else. */
CG_API cg_status cg_result_load(cg_result **result, const char *text, size_t length,
                                cg_error **error);

/** @} */

CG_END_DECLS

#endif
