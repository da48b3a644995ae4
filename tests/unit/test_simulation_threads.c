/* Threads, stopping, merging and saved results. */
#include "tables.h"

#include <pthread.h>
#include <string.h>

typedef struct {
    bool highlow;
    uint64_t seed;
    uint64_t games;
    int threads;
    int rule;
    int rounds;
    int percent;
    const char *policy;
    cg_progress progress;
    void *context;
} run;

static cg_result *simulate(run wanted)
{
    cg_highlow *highlow = stacked_highlow("");
    cg_sticktwist *sticktwist = stacked_sticktwist("");
    cg_simulation *settings;
    cg_policy *policy;
    cg_result *result;
    assert_ok(cg_simulation_new(&settings));
    assert_ok(cg_policy_parse(&policy, wanted.policy ? wanted.policy : "stick-at-17"));
    cg_simulation_set_policy(settings, policy);
    cg_simulation_set_seed(settings, wanted.seed);
    cg_simulation_set_games(settings, wanted.games ? wanted.games : 1000);
    cg_simulation_set_threads(settings, wanted.threads);
    cg_simulation_set_rounds(settings, wanted.rounds);
    cg_simulation_set_stake_percent(settings, wanted.percent);
    cg_simulation_set_progress(settings, wanted.progress, wanted.context);
    cg_highlow_set_payout(highlow, wanted.rule);
    cg_sticktwist_set_computer_opening_cards(sticktwist, wanted.rule);
    assert_ok(wanted.highlow ? cg_highlow_simulate(highlow, settings, &result)
                             : cg_sticktwist_simulate(sticktwist, settings, &result));
    cg_policy_free(policy);
    cg_simulation_free(settings);
    cg_highlow_free(highlow);
    cg_sticktwist_free(sticktwist);
    return result;
}

static text_of saved_and_freed(cg_result *result)
{
    text_of save;
    assert_ok(cg_result_save(result, save.text, sizeof save.text, NULL));
    cg_result_free(result);
    return save;
}

static const run long_runs[] = {{.games = 400001},
                                {.games = 400001, .policy = "best"},
                                {.highlow = true, .games = 5001, .percent = 50}};

TEST_EACH(a_seed_gives_the_same_result_on_any_number_of_threads, COUNT(long_runs))
{
    run wanted = long_runs[_i];
    text_of first = saved_and_freed(simulate(wanted));
    for (wanted.threads = 1; wanted.threads < 12; wanted.threads += 5) {
        cg_result *result = simulate(wanted);
        ck_assert_uint_eq(cg_result_get_count(result, CG_COUNT_GAMES), wanted.games);
        text_of other = saved_and_freed(result);
        ck_assert_str_eq(other.text, first.text);
    }
}

static bool stop_at_second_call(uint64_t played, uint64_t wanted, void *context)
{
    static int calls;
    require(pthread_equal(pthread_self(), *(pthread_t *)context));
    require(played > 0 && wanted == CG_SIMULATION_MAX_GAMES);
    return ++calls % 2 != 0;
}

TEST_EACH(the_progress_callback_stops_a_run_and_keeps_its_games, 2)
{
    pthread_t self = pthread_self();
    cg_result *result = simulate((run){.highlow = _i,
                                       .games = CG_SIMULATION_MAX_GAMES,
                                       .threads = 3,
                                       .progress = stop_at_second_call,
                                       .context = &self});
    double rate;
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_WIN_RATE, &rate, NULL));
    ck_assert_double_eq_tol(rate, _i ? 10.0 / 13 : 0.558, 0.01);
    cg_result_free(result);
}

static cg_result *merged(bool highlow, const uint64_t seeds[3])
{
    cg_result *total = simulate((run){.highlow = highlow, .seed = seeds[0]});
    for (int i = 1; i < 3; i++) {
        text_of save = saved_and_freed(simulate((run){.highlow = highlow, .seed = seeds[i]}));
        cg_result *part;
        assert_ok(cg_result_load(&part, save.text, strlen(save.text), NULL));
        assert_ok(cg_result_merge(total, part, NULL));
        cg_result_free(part);
    }
    return total;
}

TEST_EACH(saved_results_merge_in_any_order, 2)
{
    cg_result *result = merged(_i, (uint64_t[]){5, UINT64_MAX, 0});
    ck_assert_uint_eq(cg_result_get_count(result, CG_COUNT_GAMES), 3000);
    ck_assert_uint_eq(cg_result_get_seed_count(result), 3);
    ck_assert_uint_eq(cg_result_get_seed(result, 2), UINT64_MAX);
    assert_status(cg_result_get_estimate(result, CG_ESTIMATE_BROKE_RATE, NULL, NULL),
                  _i ? CG_OK : CG_NOT_AVAILABLE);
    text_of one = saved_and_freed(result);
    text_of other = saved_and_freed(merged(_i, (uint64_t[]){0, 5, UINT64_MAX}));
    ck_assert_str_eq(one.text, other.text);
}

static const struct {
    bool highlow;
    run other;
    const char *complaint;
} mismatches[] = {
    {false, {.seed = 0}, "seed 0"},
    {false, {.seed = 1, .highlow = true}, "different games"},
    {false, {.seed = 1, .rule = 1}, "different rules"},
    {false, {.seed = 1, .policy = "stick-at-16"}, "different policies"},
    {true, {.seed = 1, .highlow = true, .rule = 1}, "different rules"},
    {true, {.seed = 1, .highlow = true, .percent = 10}, "different stakes"},
    {true, {.seed = 1, .highlow = true, .rounds = 10}, "different round limits"},
};

TEST_EACH(results_that_do_not_belong_together_are_not_merged, COUNT(mismatches))
{
    cg_result *result = simulate((run){.highlow = mismatches[_i].highlow});
    cg_result *other = simulate(mismatches[_i].other);
    cg_error *error;
    assert_status(cg_result_merge(result, other, &error), CG_INVALID_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(cg_error_get_message(error), mismatches[_i].complaint));
    ck_assert_uint_eq(cg_result_get_count(result, CG_COUNT_GAMES), 1000);
    cg_error_free(error);
    cg_result_free(other);
    cg_result_free(result);
}

static const char *const stored_results[] = {"formats/result-stick-or-twist-v1.txt",
                                             "formats/result-high-or-low-v1.txt"};

TEST_EACH(a_stored_result_loads_whole_and_its_seed_still_gives_it, 2)
{
    text_of stored = sample(stored_results[_i]);
    cg_result *result;
    assert_ok(cg_result_load(&result, stored.text, strlen(stored.text), NULL));
    stored = edited(stored.text, "result 1\n", "result 2\n");
    text_of again = saved_and_freed(result);
    ck_assert_str_eq(again.text, stored.text);
    text_of rerun = saved_and_freed(simulate((run){
        .highlow = _i, .seed = 7, .games = 100000, .policy = "best", .percent = 50, .rounds = 20}));
    ck_assert_str_eq(rerun.text, stored.text);
}

static const struct {
    int sample;
    const char *old;
    const char *replacement;
} faults[] = {
    {0, "game stick", "game stack"},     {0, "seeds 7", "seeds 7 7"},
    {0, "games 100000", "games 10"},     {0, "policy B", "policy X"},
    {1, "games 100000", "games 100001"}, {1, "stake-percent 50", "stake 15"},
};

TEST_EACH(a_result_that_does_not_add_up_is_refused, COUNT(faults))
{
    text_of stored = sample(stored_results[faults[_i].sample]);
    text_of bad = edited(stored.text, faults[_i].old, faults[_i].replacement);
    cg_result *result;
    assert_status(cg_result_load(&result, bad.text, strlen(bad.text), NULL), CG_BAD_FORMAT);
    ck_assert_ptr_null(result);
}
