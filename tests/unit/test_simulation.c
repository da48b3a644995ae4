/* Simulation, and play through the handles, against the exact odds. */
#include "tables.h"

#include <math.h>

static void assert_estimates(const cg_result *result, cg_estimate which, double exact)
{
    double value;
    double error;
    assert_ok(cg_result_get_estimate(result, which, &value, &error));
    ck_assert_double_le(fabs(value - exact), 4 * error);
}

static void assert_share(uint64_t count, double trials, double exact)
{
    ck_assert_double_le(fabs((double)count / trials - exact),
                        4 * sqrt(exact * (1 - exact) / trials));
}

static const char *const policies[] = {"best",        "stick-at-0",  "stick-at-12",
                                       "stick-at-17", "stick-at-21", "chequered"};

static cg_policy *policy_at(int index)
{
    cg_policy *policy;
    if (cg_policy_parse(&policy, policies[index]) == CG_OK)
        return policy;
    assert_ok(cg_policy_new(&policy));
    for (int cell = 0; cell < 21 * 21; cell++)
        cg_policy_set_choice(policy, cell / 21, cell % 21,
                             cell % 2 ? CG_CHOICE_STICK : CG_CHOICE_TWIST);
    return policy;
}

static cg_command move_of(const cg_sticktwist *game, const cg_policy *chart)
{
    cg_choice choice = cg_policy_get_choice(chart, cg_sticktwist_get_total(game, CG_SIDE_PLAYER),
                                            cg_sticktwist_get_total(game, CG_SIDE_COMPUTER));
    cg_command move = choice == CG_CHOICE_TWIST ? CG_COMMAND_TWIST : CG_COMMAND_STICK;
    if (choice == CG_CHOICE_BEST)
        require(cg_sticktwist_hint(game, &move, NULL, NULL) == CG_OK);
    return move;
}

TEST_EACH(stick_or_twist_simulated_and_played_is_within_4_standard_errors, 2 * COUNT(policies))
{
    enum { PLAYED = 50000 };
    cg_sticktwist *game = stacked_sticktwist("");
    cg_policy *policy = policy_at(_i / 2);
    cg_simulation *settings = settings_for(3000000, (uint64_t)_i);
    cg_result *result;
    cg_policy *chart;
    double exact;
    assert_ok(cg_sticktwist_set_computer_opening_cards(game, 1 + _i % 2));
    assert_ok(cg_sticktwist_odds(game, policy, &exact));
    assert_ok(cg_simulation_set_policy(settings, policy));
    assert_ok(cg_sticktwist_simulate(game, settings, &result));
    assert_estimates(result, CG_ESTIMATE_WIN_RATE, exact);
    assert_share(cg_result_get_count(result, CG_COUNT_PLAYER_WINS), 3000000, exact);

    assert_ok(cg_sticktwist_chart(game, policy, &chart));
    assert_ok(cg_sticktwist_set_seed(game, (uint64_t)_i));
    for (int i = 0; i < PLAYED; i++, cg_sticktwist_play_again(game)) {
        for (cg_sticktwist_start(game); !cg_sticktwist_get_winner(game);)
            require(cg_sticktwist_run(game, move_of(game, chart), NULL) == CG_OK);
    }
    assert_share(cg_sticktwist_get_wins(game, CG_SIDE_PLAYER), PLAYED, exact);
    cg_result_free(result);
    cg_policy_free(chart);
    cg_policy_free(policy);
    cg_simulation_free(settings);
    cg_sticktwist_free(game);
}

TEST_EACH(high_or_low_simulated_and_played_is_within_4_standard_errors, 8)
{
    enum { ROUNDS = 20, PLAYED = 20000 };
    cg_highlow *game = stacked_highlow("");
    cg_simulation *settings = settings_for(50000, (uint64_t)_i);
    cg_result *result;
    double chance;
    double gain;
    cg_highlow_set_suits(game, _i & 1 ? 4 : 1);
    cg_highlow_set_ties(game, _i & 2 ? CG_TIES_PUSH : CG_TIES_LOSE);
    cg_highlow_set_payout(game, _i & 4 ? 1 : 2);
    assert_ok(cg_highlow_odds(game, &chance, &gain));
    assert_ok(cg_simulation_set_stake(settings, 10));
    assert_ok(cg_simulation_set_rounds(settings, ROUNDS));
    assert_ok(cg_highlow_simulate(game, settings, &result));
    assert_estimates(result, CG_ESTIMATE_WIN_RATE, chance);
    assert_estimates(result, CG_ESTIMATE_MEAN_FINAL_BALANCE, 500 + ROUNDS * 10 * gain);

    uint64_t wins = 0;
    cg_highlow_set_seed(game, (uint64_t)_i);
    for (int i = 0; i < PLAYED; i++, cg_highlow_reset(game)) {
        cg_command best = CG_COMMAND_NONE;
        require(!cg_highlow_begin(game) && !cg_highlow_bet(game, 10) &&
                !cg_highlow_hint(game, &best, NULL, NULL));
        require(cg_highlow_run(game, best, NULL, 0) == CG_OK);
        wins += cg_highlow_get_balance(game) > 500;
    }
    assert_share(wins, PLAYED, chance);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_highlow_free(game);
}

/* Staking everything for one round gives two outcomes, so every figure is known. */
TEST_EACH(one_round_for_everything_has_the_known_spread_and_errors, 2)
{
    enum { GAMES = 100000 };
    cg_highlow *game = stacked_highlow("");
    cg_simulation *settings = settings_for(GAMES, 1);
    cg_result *result;
    assert_ok(_i ? cg_simulation_set_stake_percent(settings, 100)
                 : cg_simulation_set_stake(settings, 9000));
    assert_ok(cg_simulation_set_rounds(settings, 1));
    assert_ok(cg_highlow_simulate(game, settings, &result));
    assert_estimates(result, CG_ESTIMATE_BROKE_RATE, 3.0 / 13);

    uint64_t broke = cg_result_get_count(result, CG_COUNT_BROKE);
    double share = (double)broke / GAMES;
    double expected = sqrt(share * (1 - share) / GAMES);
    double value;
    double error;
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_WIN_RATE, NULL, &error));
    ck_assert_double_eq_tol(error, expected, 1e-12);
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_MEAN_HIGH_SCORE, &value, &error));
    ck_assert_double_eq_tol(value, 1500 - 1000 * share, 1e-9);
    ck_assert_double_eq_tol(error, 1000 * expected, 1e-9);

    int64_t ends[2];
    uint64_t games;
    assert_ok(cg_result_get_band(result, 0, &ends[0], &ends[1], &games, &error));
    ck_assert(ends[0] == 500 && ends[1] == 540 && games == broke);
    assert_ok(cg_result_get_band(result, 11, &ends[0], &ends[1], &games, &error));
    ck_assert(ends[0] == 1500 && ends[1] == 1500 && games == GAMES - broke);
    assert_status(cg_result_get_band(result, 12, NULL, NULL, NULL, NULL), CG_NOT_AVAILABLE);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_highlow_free(game);
}

TEST(a_tiny_spread_at_the_bank_limit_is_not_rounded_away)
{
    cg_highlow *game = stacked_highlow("");
    cg_simulation *settings = settings_for(100000, 1);
    cg_result *result;
    double errors[2];
    cg_highlow_set_starting_balance(game, CG_BANK_LIMIT - 10);
    cg_simulation_set_stake(settings, 10);
    cg_simulation_set_rounds(settings, 1);
    assert_ok(cg_highlow_simulate(game, settings, &result));
    assert_estimates(result, CG_ESTIMATE_BANK_LIMIT_RATE, 10.0 / 13);
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_BANK_LIMIT_RATE, NULL, &errors[0]));
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_MEAN_FINAL_BALANCE, NULL, &errors[1]));
    ck_assert_double_eq_tol(errors[1], 20 * errors[0], 1e-9);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_highlow_free(game);
}

TEST_EACH(a_proportional_stake_is_rounded_down_but_never_below_the_least_bet, 2)
{
    cg_highlow *game = stacked_highlow("");
    cg_simulation *settings = settings_for(1000, 1);
    cg_result *result;
    int64_t highest = 0;
    cg_simulation_set_stake_percent(settings, _i ? 7 : 1);
    cg_simulation_set_rounds(settings, 1);
    assert_ok(cg_highlow_simulate(game, settings, &result));
    for (size_t i = 0; cg_result_get_band(result, i, NULL, &highest, NULL, NULL) == CG_OK; i++) {
    }
    ck_assert_int_eq(highest, _i ? 560 : 520);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_highlow_free(game);
}

TEST(settings_refuse_values_out_of_range_and_keep_their_defaults)
{
    cg_simulation *settings;
    assert_ok(cg_simulation_new(&settings));
    assert_status(cg_simulation_set_games(settings, 0), CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_games(settings, CG_SIMULATION_MAX_GAMES + 1),
                  CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_threads(settings, -1), CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_stake(settings, 15), CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_stake_percent(settings, 101), CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_rounds(settings, 0), CG_INVALID_ARGUMENT);
    ck_assert_uint_eq(cg_simulation_get_games(settings), 1000000);
    ck_assert_int_eq(cg_simulation_get_stake(settings), 50);
    ck_assert_int_eq(cg_simulation_get_stake_percent(settings), 0);
    ck_assert_int_eq(cg_simulation_get_rounds(settings), 100);
    cg_simulation_free(settings);
}

static const struct {
    int64_t balance;
    int percent;
    int rounds;
} spreads[] = {{500, 0, 100},  {10, 0, 3},    {500, 50, 10},
               {500, 10, 100}, {10, 100, 40}, {10, 50, 200}};

TEST_EACH(narrow_or_wide_a_spread_gets_a_readable_number_of_bands_with_no_gap, COUNT(spreads))
{
    cg_highlow *game = stacked_highlow("");
    cg_simulation *settings = settings_for(5000, 1);
    cg_result *result;
    cg_highlow_set_starting_balance(game, spreads[_i].balance);
    cg_simulation_set_stake_percent(settings, spreads[_i].percent);
    cg_simulation_set_rounds(settings, spreads[_i].rounds);
    assert_ok(cg_highlow_simulate(game, settings, &result));
    size_t count = 0;
    uint64_t total = 0;
    uint64_t games;
    int64_t ends[2];
    for (int64_t next = 0; !cg_result_get_band(result, count, &ends[0], &ends[1], &games, NULL);
         count++) {
        ck_assert(ends[0] <= ends[1] && (count == 0 || ends[0] == next));
        next = ends[1] + CG_BET_STEP;
        total += games;
    }
    ck_assert(count >= 7 && count <= 20);
    ck_assert_uint_eq(total, 5000);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_highlow_free(game);
}
