/* Games as columns, stakes by rank, and results of many runs. */
#include "core/random.h"
#include "tables.h"

#include <math.h>
#include <string.h>

static text_of saved(const cg_result *result)
{
    text_of text;
    assert_ok(cg_result_save(result, text.text, sizeof text.text, NULL));
    return text;
}

static cg_result *simulated(const cg_game *game, const cg_simulation *settings)
{
    cg_result *result;
    require(cg_game_simulate(game, settings, &result) == CG_OK);
    return result;
}

enum { ROWS = 70000, MOST_COLUMNS = 6 }; /* more than one block */
static int64_t cells[MOST_COLUMNS][ROWS];
static int64_t *const columns[] = {cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]};

static uint64_t sum_of(int column)
{
    int64_t sum = 0;
    for (int row = 0; row < ROWS; row++)
        sum += cells[column][row];
    return (uint64_t)sum;
}

static cg_result *sampled(const cg_game *game, const cg_simulation *settings, size_t count)
{
    cg_result *result;
    cg_result *plain = simulated(game, settings);
    assert_ok(cg_game_sample(game, settings, columns, count, &result));
    text_of with_rows = saved(result);
    text_of without = saved(plain);
    ck_assert_str_eq(with_rows.text, without.text);
    cg_result_free(plain);
    return result;
}

TEST_EACH(the_rows_of_stick_or_twist_are_the_games_that_the_simulator_counts, 2)
{
    enum { PLAYER_OPENING, COMPUTER_OPENING, TWISTS, PLAYER, COMPUTER, WON };
    cg_game *game;
    cg_policy *policy;
    cg_simulation *settings = settings_for(ROWS, 3);
    assert_ok(cg_game_new(&game, "stick-or-twist"));
    assert_ok(cg_game_set_option(game, "computer-draws", _i ? "to-17" : "once", NULL));
    assert_ok(cg_policy_parse(&policy, _i ? "stick-at-17" : "best"));
    assert_ok(cg_simulation_set_policy(settings, policy));
    cg_result *result = sampled(game, settings, WON + 1);
    ck_assert_str_eq(cg_game_column_at(game, WON), "won");
    ck_assert_uint_eq(sum_of(WON), cg_result_get_count(result, CG_COUNT_PLAYER_WINS));
    for (int row = 0; row < ROWS; row++) {
        int64_t player = cells[PLAYER][row];
        int64_t computer = cells[COMPUTER][row];
        require(cells[PLAYER_OPENING][row] >= 4 && cells[COMPUTER_OPENING][row] <= computer);
        require((cells[TWISTS][row] > 0) == (player > cells[PLAYER_OPENING][row]));
        require(cells[WON][row] == (player <= 21 && (computer > 21 || player > computer)));
    }
    cg_result_free(result);
    cg_policy_free(policy);
    cg_simulation_free(settings);
    cg_game_free(game);
}

TEST(the_rows_of_high_or_low_are_too_and_the_wrong_columns_are_refused)
{
    enum { ROUNDS, WON, HIGH, FINAL };
    cg_game *game;
    cg_simulation *settings = settings_for(ROWS, 3);
    assert_ok(cg_game_new(&game, "high-or-low"));
    assert_ok(cg_simulation_set_stake(settings, 250));
    assert_ok(cg_simulation_set_rounds(settings, 5));
    cg_result *result = sampled(game, settings, FINAL + 1);
    double mean;
    ck_assert_uint_eq(sum_of(ROUNDS), cg_result_get_count(result, CG_COUNT_ROUNDS));
    ck_assert_uint_eq(sum_of(WON), cg_result_get_count(result, CG_COUNT_ROUNDS_WON));
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_MEAN_HIGH_SCORE, &mean, NULL));
    ck_assert_double_eq_tol((double)sum_of(HIGH) / ROWS, mean, 1e-9);
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_MEAN_FINAL_BALANCE, &mean, NULL));
    ck_assert_double_eq_tol((double)sum_of(FINAL) / ROWS, mean, 1e-9);
    cg_result_free(result);

    static const size_t wrong_counts[] = {0, FINAL, FINAL + 2};
    for (int i = 0; i < COUNT(wrong_counts); i++)
        assert_status(cg_game_sample(game, settings, columns, wrong_counts[i], &result),
                      CG_INVALID_ARGUMENT);
    assert_status(cg_game_sample(game, NULL, (int64_t *[4]){cells[0]}, 4, &result),
                  CG_INVALID_ARGUMENT);
    assert_status(cg_game_sample(NULL, NULL, columns, 4, &result), CG_INVALID_ARGUMENT);
    ck_assert_ptr_null(result);
    cg_simulation_free(settings);
    cg_game_free(game);
}

TEST(each_left_rank_has_its_own_stake_and_the_rest_bet_the_minimum)
{
    cg_game *game;
    cg_simulation *settings = settings_for(ROWS, 1);
    assert_ok(cg_game_new(&game, "high-or-low"));
    assert_ok(cg_simulation_set_rounds(settings, 1));
    assert_ok(cg_simulation_set_rank_percent(settings, CG_RANK_ACE, 100));
    assert_ok(cg_simulation_set_rank_percent(settings, CG_RANK_TWO, 50));
    cg_result_free(sampled(game, settings, 4));
    int aces = 0;
    for (int row = 0; row < ROWS; row++) {
        int64_t balance = cells[3][row]; /* with one suit, an ace or a two cannot lose */
        require(balance == 1500 || balance == 1000 || balance == 520 || balance == 490);
        aces += balance == 1500;
    }
    ck_assert_double_eq_tol(aces, ROWS / 13.0, 4 * sqrt(ROWS * 12.0) / 13);
    assert_status(cg_simulation_set_rank_percent(settings, CG_RANK_NONE, 1), CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_rank_percent(settings, CG_RANK_TWO, 101), CG_INVALID_ARGUMENT);
    assert_status(cg_simulation_set_rank_percent(NULL, CG_RANK_TWO, 1), CG_INVALID_ARGUMENT);
    cg_simulation_free(settings);
    cg_game_free(game);
}

TEST(a_stored_result_by_rank_repeats_and_merges_only_with_the_same_stakes)
{
    static const int percents[] = {100, 83, 67, 50, 33, 17, 0, 17, 33, 50, 67, 83, 100};
    cg_game *game;
    cg_result *stored;
    cg_error *error = NULL;
    cg_simulation *settings = settings_for(1000, 1);
    assert_ok(cg_game_new(&game, "high-or-low"));
    assert_ok(cg_simulation_set_rounds(settings, 3));
    for (int rank = 0; rank < COUNT(percents); rank++)
        assert_ok(cg_simulation_set_rank_percent(settings, (cg_rank)(CG_RANK_TWO + rank),
                                                 percents[rank]));
    text_of text = sample("formats/result-high-or-low-v2-by-rank.txt");
    cg_result *result = simulated(game, settings);
    text_of again = saved(result);
    ck_assert_str_eq(again.text, text.text);
    cg_result_free(result);

    assert_ok(cg_result_load(&stored, text.text, strlen(text.text), NULL));
    assert_ok(cg_simulation_set_seed(settings, 2));
    result = simulated(game, settings);
    assert_ok(cg_result_merge(result, stored, NULL));
    cg_result_free(result);
    assert_ok(cg_simulation_set_rank_percent(settings, CG_RANK_ACE, 99));
    result = simulated(game, settings);
    assert_status(cg_result_merge(result, stored, &error), CG_INVALID_ARGUMENT);
    ck_assert_str_eq(cg_error_get_message(error), "The results are for different stakes.");
    cg_result_free(result);

    text_of faults[] = {edited(text.text, "result 2", "result 3"),
                        edited(text.text, " 83 100", " 83"),
                        edited(text.text, " 83 100", " 83 101")};
    for (int i = 0; i < COUNT(faults); i++)
        assert_status(cg_result_load(&result, faults[i].text, strlen(faults[i].text), NULL),
                      CG_BAD_FORMAT);
    cg_error_free(error);
    cg_result_free(stored);
    cg_simulation_free(settings);
    cg_game_free(game);
}

TEST(runs_merged_in_any_order_keep_their_seeds_rising_and_leave_clones_alone)
{
    enum { RUNS = 300, STRIDE = 7 };
    cg_game *game;
    cg_result *results[RUNS];
    cg_simulation *settings = settings_for(1, 0);
    cgi_random random = cgi_random_from_seed(1);
    assert_ok(cg_game_new(&game, "high-or-low"));
    for (unsigned run = 0; run < RUNS; run++) {
        require(cg_simulation_set_seed(settings, run * STRIDE % RUNS) == CG_OK);
        results[run] = simulated(game, settings);
    }
    for (unsigned left = RUNS - 1; left > 0; left--) {
        cg_result *into = results[cgi_random_below(&random, left < 5 ? left : 5)];
        cg_result *before;
        require(cg_result_clone(&before, into) == CG_OK);
        require(cg_result_merge(into, results[left], NULL) == CG_OK);
        require(cg_result_merge(into, results[left], NULL) == CG_INVALID_ARGUMENT);
        require(cg_result_merge(before, into, NULL) == CG_INVALID_ARGUMENT);
        require(cg_result_get_seed_count(before) + cg_result_get_seed_count(results[left]) ==
                cg_result_get_seed_count(into));
        for (size_t i = 1; i < cg_result_get_seed_count(into); i++)
            require(cg_result_get_seed(into, i - 1) < cg_result_get_seed(into, i));
        cg_result_free(before);
        cg_result_free(results[left]);
    }
    ck_assert_uint_eq(cg_result_get_count(results[0], CG_COUNT_GAMES), RUNS);
    for (size_t i = 0; i < RUNS; i++)
        require(cg_result_get_seed(results[0], i) == i);
    assert_status(cg_result_clone(&results[1], NULL), CG_INVALID_ARGUMENT);
    cg_result_free(results[0]);
    cg_simulation_free(settings);
    cg_game_free(game);
}
