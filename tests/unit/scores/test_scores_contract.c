/* What every kind of repository does alike. */
#include "platform/clock.h"
#include "repositories.h"

static cg_summary *summarize(cg_scores *scores)
{
    cg_summary *summary;
    assert_ok(cg_scores_summarize(scores, &summary, NULL));
    return summary;
}

static void assert_figures(cg_scores *scores, int64_t highest, double average, int64_t lowest)
{
    cg_summary *summary = summarize(scores);
    int64_t found_highest;
    int64_t found_lowest;
    double found_average;
    assert_ok(cg_summary_get_high_scores(summary, &found_highest, &found_average, &found_lowest));
    ck_assert_int_eq(found_highest, highest);
    ck_assert_double_eq(found_average, average);
    ck_assert_int_eq(found_lowest, lowest);
    assert_ok(cg_summary_get_high_scores(summary, NULL, NULL, NULL));
    cg_summary_free(summary);
}

TEST_EACH(a_new_repository_has_no_records_and_no_average, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    ck_assert_int_eq(cg_scores_get_kind(scores), kind_at(_i));
    ck_assert_int_eq(cg_scores_get_path(scores) != NULL, _i < FILE_KINDS || _i == SERVER);
    for (int pass = 0; pass < 2; pass++) {
        assert_holds(scores, "");
        cg_summary *summary = summarize(scores);
        double average = -1;
        assert_status(cg_summary_get_high_scores(summary, NULL, &average, NULL), CG_NOT_AVAILABLE);
        ck_assert_double_eq(average, -1);
        ck_assert_uint_eq(cg_summary_get_high_score_count(summary), 0);
        ck_assert_ptr_null(cg_summary_get_heading(summary, 0, NULL));
        cg_summary_free(summary);
        assert_ok(cg_scores_prepare(scores, NULL));
    }
    cg_scores_free(scores);
}

TEST_EACH(records_come_back_in_the_order_they_were_added, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_ok(cg_scores_add_win(scores, CG_SIDE_COMPUTER, NULL));
    assert_ok(cg_scores_add_high_score(scores, CG_BANK_LIMIT, NULL));
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_ok(cg_scores_add_win(scores, CG_SIDE_PLAYER, NULL));
    add_run(scores, 0, 3);
    assert_holds(scores, "700,computer,9000000000000000,player,0,1,2");
    cg_scores_free(scores);
}

TEST_EACH(a_summary_keeps_wins_apart_from_high_scores, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    for (int i = 0; i < 3; i++)
        assert_ok(cg_scores_add_win(scores, i ? CG_SIDE_COMPUTER : CG_SIDE_PLAYER, NULL));
    cg_summary *summary = summarize(scores);
    ck_assert_uint_eq(cg_summary_get_wins(summary, CG_SIDE_PLAYER), 1);
    ck_assert_uint_eq(cg_summary_get_wins(summary, CG_SIDE_COMPUTER), 2);
    ck_assert_uint_eq(cg_summary_get_wins(summary, (cg_side)3), 0);
    assert_status(cg_summary_get_high_scores(summary, NULL, NULL, NULL), CG_NOT_AVAILABLE);
    cg_summary_free(summary);

    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_ok(cg_scores_add_high_score(scores, 1500, NULL));
    assert_ok(cg_scores_add_high_score(scores, 500, NULL));
    assert_figures(scores, 1500, 900, 500);
    assert_ok(cg_scores_add_high_score(scores, 0, NULL));
    assert_figures(scores, 1500, 675, 0);
    ck_assert_uint_eq(count_high_scores(scores), 4);
    cg_scores_free(scores);
}

/* 2,001 such scores outgrow a signed sum, and 4,001 an unsigned one. */
TEST_EACH(the_average_is_exact_near_the_bank_limit, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    add_run(scores, CG_BANK_LIMIT - 2000, 2001);
    assert_figures(scores, CG_BANK_LIMIT, (double)(CG_BANK_LIMIT - 1000), CG_BANK_LIMIT - 2000);
    add_run(scores, CG_BANK_LIMIT - 4000, 2000);
    assert_figures(scores, CG_BANK_LIMIT, (double)(CG_BANK_LIMIT - 2000), CG_BANK_LIMIT - 4000);
    cg_scores_free(scores);
}

TEST_EACH(a_record_out_of_range_is_refused_and_not_stored, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    cg_error *error;
    assert_status(cg_scores_add_high_score(scores, -1, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_scores_add_high_score(scores, CG_BANK_LIMIT + 1, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "from 0 to 9,000,000,000,000,000");
    assert_status(cg_scores_add_win(scores, CG_SIDE_NONE, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_scores_add_win(scores, (cg_side)3, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "the player or the computer");
    assert_holds(scores, "");
    cg_scores_free(scores);
}

TEST_EACH(a_batch_is_stored_in_order_and_leaves_its_list_empty, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    cg_records *records = make_run(0, 2048);
    assert_ok(cg_scores_add_all(scores, records, NULL));
    ck_assert_uint_eq(cg_records_get_count(records), 0);
    assert_ok(cg_scores_add_all(scores, records, NULL));
    assert_holds_run(scores, 0, 2048);
    cg_records_free(records);
    cg_scores_free(scores);
}

static bool count_down(const cg_record *record, void *left)
{
    (void)record;
    return --*(int *)left > 0;
}

TEST_EACH(a_visitor_that_returns_false_is_shown_no_more, ALL_KINDS)
{
    static const int stops[] = {1, 256, 1024, 1025, 1499, 1500};
    cg_scores *scores = open_kind(_i);
    add_run(scores, 0, 1500);
    for (int i = 0; i < COUNT(stops); i++) {
        int left = stops[i];
        assert_ok(cg_scores_visit(scores, count_down, &left, NULL));
        ck_assert_int_eq(left, 0);
    }
    cg_scores_free(scores);
}

static bool note_time(const cg_record *record, void *context)
{
    int64_t **next = context;
    *(*next)++ = cg_record_get_time(record);
    return true;
}

TEST_EACH(a_record_keeps_its_time_or_gets_the_present, ALL_KINDS)
{
    static const int64_t given[] = {1, 253402300799, CG_TIME_UNKNOWN};
    cg_scores *scores = open_kind(_i);
    cg_records *records = make_run(0, 0);
    for (int i = 0; i < COUNT(given); i++)
        assert_ok(cg_records_append(records, CG_RECORD_WIN, CG_SIDE_PLAYER, given[i]));
    int64_t before = cgi_clock_unix_seconds();
    assert_ok(cg_scores_add_all(scores, records, NULL));

    int64_t times[] = {-1, -1, -1};
    int64_t *next = times;
    assert_ok(cg_scores_visit(scores, note_time, &next, NULL));
    ck_assert_int_eq(times[0], given[0]);
    ck_assert_int_eq(times[1], given[1]);
    ck_assert(before <= times[2] && times[2] <= cgi_clock_unix_seconds());
    cg_records_free(records);
    cg_scores_free(scores);
}

TEST_EACH(success_overwrites_the_error_with_null, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    cg_error *stale;
    cg_error_set(&stale, CG_BUSY, NULL);
    cg_error *errors[] = {stale, stale, stale, stale, stale};
    cg_records *records = make_run(0, 0);
    cg_summary *summary;
    assert_ok(cg_scores_summarize(scores, &summary, &errors[0]));
    assert_ok(cg_scores_prepare(scores, &errors[1]));
    assert_ok(cg_scores_add_win(scores, CG_SIDE_PLAYER, &errors[2]));
    assert_ok(cg_scores_add_all(scores, records, &errors[3]));
    assert_ok(cg_scores_visit(scores, count_down, &(int){1}, &errors[4]));
    for (int i = 0; i < 5; i++)
        ck_assert_ptr_null(errors[i]);
    cg_error_free(stale);
    cg_summary_free(summary);
    cg_records_free(records);
    cg_scores_free(scores);
}

TEST_EACH(the_timeout_is_ten_seconds_until_it_is_set, ALL_KINDS)
{
    cg_scores *scores = open_kind(_i);
    ck_assert_uint_eq(cg_scores_get_timeout(scores), 10000);
    assert_ok(cg_scores_set_timeout(scores, 25));
    ck_assert_uint_eq(cg_scores_get_timeout(scores), 25);
    cg_scores_free(scores);
}

TEST(null_arguments_are_invalid)
{
    cg_scores *scores = open_kind(TEXT);
    cg_records *records = make_run(0, 2);
    cg_summary *summary;
    cg_scores *other;
    const cg_status statuses[] = {
        cg_scores_new_memory(NULL),
        cg_scores_open(NULL, SCORES, NULL),
        cg_scores_open(&other, NULL, NULL),
        cg_scores_open(&other, "", NULL),
        cg_scores_set_timeout(NULL, 1),
        cg_scores_set_source(NULL, "till"),
        cg_scores_set_source(scores, ""),
        cg_scores_prepare(NULL, NULL),
        cg_scores_add_high_score(NULL, 500, NULL),
        cg_scores_add_win(NULL, CG_SIDE_PLAYER, NULL),
        cg_scores_add_all(NULL, records, NULL),
        cg_scores_add_all(scores, NULL, NULL),
        cg_scores_visit(NULL, count_down, NULL, NULL),
        cg_scores_visit(scores, NULL, NULL, NULL),
        cg_scores_summarize(NULL, &summary, NULL),
        cg_scores_summarize(scores, NULL, NULL),
        cg_scores_listen(scores, NULL, NULL, NULL),
        cg_scores_unlisten(NULL, 1),
        cg_summary_get_high_scores(NULL, NULL, NULL, NULL),
        cg_records_new(NULL),
        cg_records_append(NULL, CG_RECORD_HIGH_SCORE, 500, 0),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_msg(statuses[i] == CG_INVALID_ARGUMENT, "call %d gave %d", i, statuses[i]);
    ck_assert_ptr_null(other);
    ck_assert_ptr_null(summary);
    ck_assert_uint_eq(cg_records_get_count(records), 2);
    cg_records_free(records);
    cg_scores_free(scores);
}

TEST(getters_on_null_are_neutral)
{
    uint64_t line = 1;
    ck_assert_int_eq(cg_scores_get_kind(NULL), CG_SCORES_NONE);
    ck_assert_ptr_null(cg_scores_get_path(NULL));
    ck_assert_uint_eq(cg_scores_get_timeout(NULL), 0);
    ck_assert_uint_eq(cg_summary_get_high_score_count(NULL), 0);
    ck_assert_uint_eq(cg_summary_get_wins(NULL, CG_SIDE_PLAYER), 0);
    ck_assert_ptr_null(cg_summary_get_heading(NULL, 0, &line));
    ck_assert_uint_eq(line, 0);
    ck_assert_int_eq(cg_record_get_kind(NULL), CG_RECORD_NONE);
    ck_assert_int_eq(cg_record_get_value(NULL), 0);
    ck_assert_int_eq(cg_record_get_time(NULL), CG_TIME_UNKNOWN);
    ck_assert_uint_eq(cg_records_get_count(NULL), 0);
    ck_assert_ptr_null(cg_records_get(NULL, 0));
    ck_assert(!cg_sink_put(NULL, CG_RECORD_HIGH_SCORE, 500, 0));
    cg_scores_free(NULL);
    cg_summary_free(NULL);
    cg_records_free(NULL);
}

TEST(a_list_takes_only_valid_records)
{
    cg_records *records = make_run(500, 1);
    assert_status(cg_records_append(records, CG_RECORD_NONE, 1, 0), CG_INVALID_ARGUMENT);
    assert_status(cg_records_append(records, CG_RECORD_WIN, 3, 0), CG_INVALID_ARGUMENT);
    assert_status(cg_records_append(records, CG_RECORD_WIN, 1, -1), CG_INVALID_ARGUMENT);
    assert_status(cg_records_append(records, CG_RECORD_WIN, 1, 253402300800), CG_INVALID_ARGUMENT);
    ck_assert_int_eq(cg_record_get_value(cg_records_get(records, 0)), 500);
    ck_assert_ptr_null(cg_records_get(records, 1));
    cg_records_free(records);
}

TEST(record_kinds_have_stable_names)
{
    ck_assert_str_eq(cg_record_kind_name(CG_RECORD_HIGH_SCORE), "high_score");
    ck_assert_str_eq(cg_record_kind_name(CG_RECORD_WIN), "win");
    ck_assert_str_eq(cg_record_kind_name(CG_RECORD_NONE), "");
    ck_assert_str_eq(cg_record_kind_name((cg_record_kind)3), "");
}
