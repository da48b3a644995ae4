/* Importing into, and out of, every kind of repository. */
#include "ledger.h"
#include "samples.h"

static const sample games[] = {
    {"Ada", 900, 10, .id = 1, .station = "Bar", .history = "moves"},
    {"Bo", .winner = CG_SIDE_PLAYER, .time = 20, .id = 2},
    {NULL, 500, 30, .id = 0},
};
#define GAMES "Ada=900,Bo=player,500"

static cg_scores *open_games(void)
{
    cg_scores *scores;
    assert_ok(cg_scores_new_memory(&scores));
    add_samples(scores, games, COUNT(games));
    return scores;
}

static void assert_counts(const cg_import *report, uint64_t added, uint64_t there,
                          uint64_t without_id)
{
    uint64_t counts[3];
    assert_ok(cg_import_get_counts(report, &counts[0], &counts[1], &counts[2]));
    ck_assert_uint_eq(counts[0], added);
    ck_assert_uint_eq(counts[1], there);
    ck_assert_uint_eq(counts[2], without_id);
}

TEST_EACH(a_second_import_adds_only_what_has_no_id_and_the_report_says_so, ALL_KINDS)
{
    cg_scores *source = open_games();
    cg_scores *scores = open_keeping(_i);
    bool text = _i == TEXT;
    cg_import *report;
    assert_ok(import_from(source, scores, &report, NULL));
    assert_counts(report, 3, 0, text ? 3 : 1);
    ck_assert_uint_eq(cg_summary_get_high_score_count(cg_import_get_summary(report)), 2);
    const cg_field dropped[] = {CG_FIELD_TIME, CG_FIELD_ID, CG_FIELD_STATION, CG_FIELD_HISTORY, 0};
    for (int i = 0; i < COUNT(dropped); i++)
        ck_assert_int_eq(cg_import_dropped_at(report, (size_t)i),
                         text ? dropped[i] : CG_FIELD_NONE);
    cg_import_free(report);

    assert_ok(import_from(source, scores, &report, NULL));
    assert_counts(report, text ? 3 : 1, text ? 0 : 2, text ? 3 : 1);
    assert_holds(scores, text ? GAMES "," GAMES : GAMES ",500");
    cg_import_free(report);
    cg_scores_free(scores);
    cg_scores_free(source);
}

TEST_EACH(a_copy_of_a_repository_has_all_that_it_had_and_unknown_times_stay_unknown, ALL_KINDS)
{
    cg_scores *source = open_games();
    cg_scores *list;
    cg_scores *scores = open_keeping(_i);
    cg_scores *copy;
    write_file("list", BYTES("Cy:7"));
    assert_ok(cg_scores_open_for_import(&list, "list", CG_DATE_ORDER_NONE, NULL));
    assert_ok(import_from(list, source, NULL, NULL));
    assert_ok(import_from(source, scores, NULL, NULL));
    assert_ok(cg_scores_new_memory(&copy));
    assert_ok(import_from(scores, copy, NULL, NULL));
    assert_holds(copy, GAMES ",Cy=7");
    cg_records *before = records_of(source);
    cg_records *after = records_of(copy);
    for (size_t i = 0; _i != TEXT && i < cg_records_get_count(before); i++)
        ck_assert(same_record(cg_records_get(before, i), cg_records_get(after, i), CG_FIELD_NONE));
    ck_assert(!cg_record_has(cg_records_get(after, 3), CG_FIELD_TIME));
    cg_records_free(before);
    cg_records_free(after);
    cg_scores_free(copy);
    cg_scores_free(list);
    cg_scores_free(scores);
    cg_scores_free(source);
}

TEST_EACH(a_bad_source_adds_nothing_from_any_and_creates_no_file, ALL_KINDS)
{
    cg_scores *good = open_games();
    cg_scores *scores = open_keeping(_i);
    cg_scores *bad;
    cg_query *sources;
    cg_import *report;
    cg_error *error;
    write_file("list", BYTES("500\n15OO"));
    assert_ok(cg_scores_open_for_import(&bad, "list", CG_DATE_ORDER_NONE, NULL));
    assert_ok(cg_query_new(&sources, good));
    assert_ok(cg_query_add_scores(sources, bad));
    assert_status(cg_scores_import(scores, sources, &report, &error), CG_BAD_FORMAT);
    assert_says(error, "list:2: ");
    ck_assert_ptr_null(report);
    assert_holds(scores, "");
    ck_assert_int_eq(count_files(), 1);
    cg_query_free(sources);
    cg_scores_free(bad);
    cg_scores_free(good);
    cg_scores_free(scores);
}

/* Long enough for a store to have written some before it fails, which it does on a second visit. */
static cg_status visit_once(void *visits, cg_sink *sink, cg_error **error)
{
    for (int i = 0; i < 70000; i++)
        cg_sink_put(sink, CG_RECORD_HIGH_SCORE, CG_BANK_LIMIT, CG_TIME_UNKNOWN);
    return ++*(int *)visits > 1 ? cg_error_set(error, CG_IO_ERROR, "unplugged") : CG_OK;
}

TEST_EACH(a_source_that_fails_while_it_is_being_stored_leaves_the_file_as_it_was, FILE_KINDS)
{
    cg_scores_backend backend = {.add = plain_ledger.add, .visit = visit_once};
    cg_scores *scores = open_kind(_i);
    cg_scores *source;
    cg_error *error;
    int visits = 0;
    add_run(scores, 500, 1);
    assert_ok(cg_scores_new_custom(&source, &backend, sizeof backend, &visits));
    assert_status(import_from(source, scores, NULL, &error), CG_IO_ERROR);
    assert_says(error, "unplugged");
    assert_holds(scores, "500");
    cg_scores_free(source);
    cg_scores_free(scores);
}

TEST_EACH(a_source_that_is_the_destination_is_refused_under_any_name, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_scores *again = scores;
    cg_error *error;
    add_run(scores, 500, 1);
    if (kind_at(_i) == CG_SCORES_TEXT || kind_at(_i) == CG_SCORES_SQLITE)
        assert_ok(cg_scores_open_for_import(&again, "./" SCORES, CG_DATE_ORDER_NONE, NULL));
    assert_status(import_from(again, scores, NULL, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "also its destination");
    assert_holds(scores, "500");
    if (again != scores)
        cg_scores_free(again);
    cg_scores_free(scores);
}

TEST(a_destination_that_is_a_csv_or_a_list_is_refused_and_left_as_it_was)
{
    static const char *const others[] = {"kind,high_score,winner,time_utc\nhigh_score,700,,\n",
                                         "Sam:705\n"};
    cg_scores *source = open_games();
    for (int i = 0; i < COUNT(others); i++) {
        cg_scores *scores;
        cg_scores *list;
        write_file("list", text_bytes(others[i]));
        assert_ok(cg_scores_open(&scores, "list", NULL));
        cg_error *error;
        assert_status(import_from(source, scores, NULL, &error), CG_BAD_FORMAT);
        assert_says(error, "cannot be an import's destination");
        assert_ok(cg_scores_open_for_import(&list, "list", CG_DATE_ORDER_NONE, NULL));
        assert_holds(list, i == 0 ? "700" : "Sam=705");
        cg_scores_free(list);
        cg_scores_free(scores);
    }
    cg_scores_free(source);
}

TEST_EACH(an_import_takes_only_what_its_query_chooses, ALL_KINDS)
{
    cg_scores *source = open_games();
    cg_scores *scores = open_keeping(_i);
    cg_query *query;
    assert_ok(cg_query_new(&query, source));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Cy", NULL));
    assert_ok(cg_scores_import(scores, query, NULL, NULL));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Bo", NULL));
    assert_ok(cg_scores_import(scores, query, NULL, NULL));
    assert_holds(scores, "Bo=player");
    assert_status(cg_scores_import(NULL, query, NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_import_get_counts(NULL, NULL, NULL, NULL), CG_INVALID_ARGUMENT);
    ck_assert(!cg_import_get_summary(NULL) && !cg_import_dropped_at(NULL, 0));
    cg_query_free(query);
    cg_scores_free(scores);
    cg_scores_free(source);
}
