/** @file
 *  @brief Exact odds, hints and policies. */
#ifndef CARDGAMES_ODDS_H
#define CARDGAMES_ODDS_H

#include <cardgames/highlow.h>
#include <cardgames/sticktwist.h>

CG_BEGIN_DECLS

/** @defgroup odds Exact odds
 *  @brief The chance of winning, and the best move.
 *
 *  These functions only read a game: its options and, for a hint, its face-up cards. They never
 *  look at its card source. Any out-parameter for a figure or a move may be NULL.
 *  @{ */

/** The chance that each guess wins against the left card, and the likelier guess (higher, if they
 *  are equal).
 *  @return ::CG_NOT_AVAILABLE outside `betting` and `guessing`. */
CG_API cg_status cg_highlow_hint(const cg_highlow *game, cg_command *best, double *higher,
                                 double *lower);

/** The same for any left card of rank `left`, with the likelier guess's expected return for each
 *  dollar bet. Under a house edge that return is for the usual stake: see cg_highlow_stake_odds().
 */
CG_API cg_status cg_highlow_rank_odds(const cg_highlow *game, cg_rank left, cg_command *best,
                                      double *higher, double *lower, double *expected_return);

/** The chance of winning a round with the likelier guess, and the expected return for each dollar
 *  of a flat bet, away from the bank limit. Under a house edge that is for a stake of $50. */
CG_API cg_status cg_highlow_odds(const cg_highlow *game, double *win_probability,
                                 double *expected_return);

/** The likelier guess's exact expected return for each dollar of a stake. Under a house edge wins
 *  are rounded down, so it depends on the stake. Either out-parameter may be NULL.
 *  @param game The game.
 *  @param left The left card's rank, or ::CG_RANK_NONE for the average over them all.
 *  @param stake A positive multiple of ::CG_BET_STEP up to ::CG_BANK_LIMIT, or 0 for the usual $50.
 *  @param[out] bet The stake once it has been brought within the table's limits.
 *  @param[out] expected_return The return at that bet, away from the bank limit. */
CG_API cg_status cg_highlow_stake_odds(const cg_highlow *game, cg_rank left, int64_t stake,
                                       int64_t *bet, double *expected_return);

/** As cg_highlow_stake_odds(), for a player who takes the guess with the better return. Rounding
 *  can make that the less likely one, so this is the edge that a house can count on. */
CG_API cg_status cg_highlow_sharp_odds(const cg_highlow *game, cg_rank left, int64_t stake,
                                       double *sharp_return);

/** The chance of winning after each move, with the best play from then on, and the better move
 *  (stick, if they are equal).
 *  @return ::CG_NOT_AVAILABLE outside `playing`. */
CG_API cg_status cg_sticktwist_hint(const cg_sticktwist *game, cg_command *best, double *stick,
                                    double *twist);

/** A way to play Stick or Twist: a chart with a ::cg_choice for each pair of totals below 21. */
typedef struct cg_policy cg_policy;

/** One cell of a chart. */
typedef enum cg_choice CG_OPEN_ENUM {
    CG_CHOICE_NONE = 0,  /**< No decision arises at these totals. If one does, it is played best. */
    CG_CHOICE_STICK = 1, /**< Stick. */
    CG_CHOICE_TWIST = 2, /**< Twist. */
    CG_CHOICE_BEST = 3   /**< Whichever is better for the cards seen, given the other cells. */
} cg_choice;

/** Makes the best policy: every cell is ::CG_CHOICE_BEST. Free it with cg_policy_free(). */
CG_API cg_status cg_policy_new(cg_policy **policy);

/** Makes the policy called "best", or "stick-at-N", which sticks at a total of N (0 to 21) or more.
 *  @return ::CG_INVALID_ARGUMENT for any other name. */
CG_API cg_status cg_policy_parse(cg_policy **policy, const char *name);

/** Frees a policy. NULL does nothing. */
CG_API void cg_policy_free(cg_policy *policy);

/** Sets the cell for two totals, each from 0 to 20. */
CG_API cg_status cg_policy_set_choice(cg_policy *policy, int player_total, int computer_total,
                                      cg_choice choice);

/** The cell for two totals; ::CG_CHOICE_NONE if either is out of range, or on NULL. */
CG_API cg_choice cg_policy_get_choice(const cg_policy *policy, int player_total,
                                      int computer_total);

/** The chance of winning a whole game under `policy`; NULL means the best one. */
CG_API cg_status cg_sticktwist_odds(const cg_sticktwist *game, const cg_policy *policy,
                                    double *win_probability);

/** Works out the strategy chart of `policy`; NULL means the best one. In `chart` a cell stays
 *  ::CG_CHOICE_BEST only where the move depends on which cards were seen, and is ::CG_CHOICE_NONE
 *  where no game can reach it. Free it with cg_policy_free(). */
CG_API cg_status cg_sticktwist_chart(const cg_sticktwist *game, const cg_policy *policy,
                                     cg_policy **chart);

/** @} */

CG_END_DECLS

#endif
