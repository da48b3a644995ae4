#include "tables.h"

#include <cardgames/whole_game.h>
#include <math.h>
#include <string.h>

#define assert_close(value, expected)                                                              \
    ck_assert_double_le(fabs((value) - (expected)), 1e-9 * fabs(expected))

typedef struct {
    double broke, mean, reach, best_reach;
} figures;

static cg_status ask(const char *options, int64_t stake, int rounds, int64_t target,
                     cg_whole_game **answer)
{
    cg_game *game = new_game("high-or-low", options, NULL);
    cg_status status = cg_highlow_whole_game(cg_game_as_highlow(game), stake, rounds, target, NULL,
                                             NULL, answer, NULL);
    cg_game_free(game);
    return status;
}

static figures figures_for(const char *options, int64_t stake, int rounds, int64_t target)
{
    figures found;
    cg_whole_game *answer;
    assert_ok(ask(options, stake, rounds, target, &answer));
    assert_ok(cg_whole_game_get_ending(answer, &found.broke, &found.mean));
    assert_ok(cg_whole_game_get_reach(answer, &found.reach, &found.best_reach));
    cg_whole_game_free(answer);
    return found;
}

TEST(a_hundred_rounds_have_their_known_figures)
{
    figures usual = figures_for("", 0, 100, 1000);
    assert_close(usual.broke, 7.148858238e-15);
    assert_close(usual.mean, 7038.461538);
    assert_close(usual.reach, 1.0);
    assert_close(usual.best_reach, 1.0);
    figures casino = figures_for("suits 4 house-edge 3", 50, 100, 1000);
    assert_close(casino.broke, 0.2654972647);
    assert_close(casino.mean, 332.3312730);
    assert_close(casino.reach, 0.03959992245);
    assert_close(casino.best_reach, 0.4829509050);
}

static const struct {
    const char *options;
    int64_t stake;
} tables[] = {
    {"balance 70 payout 1 suits 4", 50},
    {"balance 130 min-bet 40 max-bet 60 suits 4 ties push payout 1", 100},
    {"balance 100 house-edge 5 min-bet 20", 30},
    {"balance 8000000000000000 payout 1", 7000000000000000},
    {"balance 100000 suits 4", 90000},
};

TEST_EACH(the_simulator_agrees_under_any_rules, COUNT(tables))
{
    cg_whole_game *answer;
    double broke, mean, estimate, error;
    assert_ok(ask(tables[_i].options, tables[_i].stake, 12, 0, &answer));
    assert_ok(cg_whole_game_get_ending(answer, &broke, &mean));
    assert_status(cg_whole_game_get_reach(answer, NULL, NULL), CG_NOT_AVAILABLE);
    assert_status(cg_whole_game_get_first_move(answer, CG_RANK_TWO, NULL, NULL, NULL),
                  CG_NOT_AVAILABLE);

    cg_game *game = new_game("high-or-low", tables[_i].options, NULL);
    cg_simulation *settings = settings_for(100000, 1);
    cg_result *result;
    cg_simulation_set_stake(settings, tables[_i].stake);
    cg_simulation_set_rounds(settings, 12);
    assert_ok(cg_game_simulate(game, settings, &result));
    cg_result_get_estimate(result, CG_ESTIMATE_BROKE_RATE, &estimate, &error);
    ck_assert_double_eq_tol(broke, estimate, 4 * error);
    cg_result_get_estimate(result, CG_ESTIMATE_MEAN_FINAL_BALANCE, &estimate, &error);
    ck_assert_double_eq_tol(mean, estimate, 4 * error);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_game_free(game);
    cg_whole_game_free(answer);
}

static const struct {
    const char *options;
    int64_t target;
    int64_t bet;
    cg_rank left;
    cg_command guess;
    double reach;
} last_rounds[] = {
    {"", 1000, 250, CG_RANK_FIVE, CG_COMMAND_HIGHER, 9.0 / 12},
    {"", 1001, 260, CG_RANK_KING, CG_COMMAND_LOWER, 11.0 / 12},
    {"", 1000, 250, CG_RANK_EIGHT, CG_COMMAND_HIGHER, 0.5},
    /* Only the long odds pay enough: three to one. */
    {"house-edge 0", 1000, 170, CG_RANK_FIVE, CG_COMMAND_LOWER, 3.0 / 12},
    /* Every move is as good when the target is out of reach, or reached already. */
    {"max-bet 100 min-bet 20", 1000, 20, CG_RANK_KING, CG_COMMAND_LOWER, 0},
    {"", 400, 10, CG_RANK_KING, CG_COMMAND_LOWER, 1},
};

TEST_EACH(the_first_move_is_the_smallest_bet_that_does_best, COUNT(last_rounds))
{
    cg_whole_game *answer;
    int64_t bet;
    cg_command guess;
    double reach;
    assert_ok(ask(last_rounds[_i].options, 0, 1, last_rounds[_i].target, &answer));
    assert_ok(cg_whole_game_get_first_move(answer, last_rounds[_i].left, &bet, &guess, &reach));
    ck_assert_int_eq(bet, last_rounds[_i].bet);
    ck_assert_int_eq(guess, last_rounds[_i].guess);
    assert_close(reach, last_rounds[_i].reach);
    assert_status(cg_whole_game_get_first_move(answer, CG_RANK_NONE, NULL, NULL, NULL),
                  CG_INVALID_ARGUMENT);
    cg_whole_game_free(answer);
}

typedef struct {
    int calls, stop_at;
    uint64_t done;
} watcher;

static bool watch(uint64_t done, uint64_t wanted, void *context)
{
    watcher *seen = context;
    ck_assert(done > seen->done && done <= wanted);
    seen->done = done;
    return ++seen->calls < seen->stop_at;
}

TEST(long_work_reports_its_progress_and_can_be_stopped)
{
    cg_game *game = new_game("high-or-low", "house-edge 3", NULL);
    watcher seen = {.stop_at = 2};
    cg_whole_game *answer;
    assert_status(
        cg_highlow_whole_game(cg_game_as_highlow(game), 0, 1000, 0, watch, &seen, &answer, NULL),
        CG_NOT_AVAILABLE);
    ck_assert_int_eq(seen.calls, 2);
    ck_assert_ptr_null(answer);
    cg_game_free(game);
}

static const struct {
    int64_t stake;
    int rounds;
    int64_t target;
    const char *cause;
} refused[] = {
    {15, 1, 0, "stake"},
    {0, 0, 0, "rounds"},
    {0, 10001, 0, "rounds"},
    {0, 1, -1, "target"},
    {0, 1, CG_BANK_LIMIT + 1, "target"},
    {0, 5000, 0, "use simulate"},            /* too many steps */
    {0, 100, CG_BANK_LIMIT, "use simulate"}, /* too many balances */
};

TEST_EACH(a_bad_or_huge_question_is_refused_before_any_work, COUNT(refused))
{
    cg_game *game = new_game("high-or-low", "house-edge 3", NULL);
    watcher seen = {0};
    cg_whole_game *answer;
    cg_error *error;
    assert_status(cg_highlow_whole_game(cg_game_as_highlow(game), refused[_i].stake,
                                        refused[_i].rounds, refused[_i].target, watch, &seen,
                                        &answer, &error),
                  CG_INVALID_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(cg_error_get_message(error), refused[_i].cause));
    ck_assert_int_eq(seen.calls, 0);
    cg_error_free(error);
    cg_game_free(game);
}

TEST(null_is_refused)
{
    cg_whole_game *answer;
    assert_status(cg_highlow_whole_game(NULL, 0, 1, 0, NULL, NULL, &answer, NULL),
                  CG_INVALID_ARGUMENT);
    assert_status(ask("", 0, 1, 0, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_whole_game_get_ending(NULL, NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_whole_game_get_reach(NULL, NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_highlow_sharp_odds(NULL, CG_RANK_NONE, 0, NULL), CG_INVALID_ARGUMENT);
}

TEST(rounding_can_make_the_less_likely_guess_return_more)
{
    double likelier, sharp;
    cg_game *game = new_game("high-or-low", "suits 4 house-edge 3", NULL);
    const cg_highlow *table = cg_game_as_highlow(game);
    assert_ok(cg_highlow_sharp_odds(table, CG_RANK_NONE, 10, &sharp));
    assert_close(sharp, -0.04917043741);
    assert_ok(cg_game_set_option(game, "house-edge", "2", NULL));
    assert_ok(cg_highlow_stake_odds(table, CG_RANK_THREE, 10, NULL, &likelier));
    assert_ok(cg_highlow_sharp_odds(table, CG_RANK_THREE, 10, &sharp));
    assert_close(likelier, -26.0 / 510);
    assert_close(sharp, -14.0 / 510);
    cg_game_free(game);
}
