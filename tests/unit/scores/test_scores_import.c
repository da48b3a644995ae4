/* Importing into, and out of, every kind of repository. */
#include "ledger.h"
#include "samples.h"

#include <string.h>

static const sample games[] = {
    {"Ada", 900, 10, .id = 1, .station = "Bar", .history = "moves"},
    {"Bo", .winner = CG_SIDE_PLAYER, .time = 20, .id = 2},
    {NULL, 500, 30, .id = 0},
};
#define GAMES "Ada=900,Bo=player,500"

static cg_scores *open_games(void) { return open_memory_with(games, COUNT(games)); }

static cg_scores *open_list(const char *path, const char *content)
{
    cg_scores *list;
    write_file(path, text_bytes(content));
    assert_ok(cg_scores_open_for_import(&list, path, CG_DATE_ORDER_NONE, NULL));
    return list;
}

TEST_EACH(a_second_import_adds_nothing_and_the_report_says_so, ALL_KINDS)
{
    cg_scores *source = open_games();
    cg_scores *scores = open_keeping(_i);
    cg_import *report;
    assert_ok(import_from(source, scores, &report, NULL));
    ck_assert_str_eq(counts_of(report), "added 3");
    ck_assert_uint_eq(cg_summary_get_high_score_count(cg_import_get_summary(report)), 2);
    ck_assert_int_eq(cg_import_dropped_at(report, 0),
                     _i == TEXT ? CG_FIELD_HISTORY : CG_FIELD_NONE);
    ck_assert_int_eq(cg_import_dropped_at(report, 1), CG_FIELD_NONE);
    cg_import_free(report);
    assert_import(source, scores, "there 3");
    assert_holds(scores, GAMES);
    cg_scores_free(scores);
    cg_scores_free(source);
}

TEST_EACH(a_file_without_ids_adds_only_its_new_lines_however_its_path_is_spelt, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_scores *list = open_list("old", "500\n500\n700,Ada\n");
    cg_scores *text;
    assert_import(list, scores, "added 3");
    assert_import(list, scores, "there 3");
    write_file("old", BYTES("# a comment\n500\n\n500\n700,Ada\n500\n"));
    assert_ok(cg_scores_open(&text, "./old", NULL));
    assert_import(text, scores, "added 1, there 3");
    assert_holds(scores, "500,500,Ada=700,500");
    cg_scores_free(text);
    cg_scores_free(list);
    cg_scores_free(scores);
}

TEST_EACH(two_files_that_start_alike_are_both_added_unless_they_are_named_as_one, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_scores *lists[] = {open_list("a", "500\n"), open_list("b", "500\n"),
                          open_list("c", "500\n600\n")};
    assert_ok(cg_scores_set_source(lists[1], "the bar"));
    assert_ok(cg_scores_set_source(lists[2], "the bar"));
    assert_import(lists[0], scores, "added 1");
    assert_import(lists[1], scores, "added 1");
    assert_import(lists[2], scores, "added 1, there 1");
    assert_ok(cg_scores_set_source(lists[2], NULL));
    assert_import(lists[2], scores, "added 2");
    for (int i = 0; i < 3; i++)
        cg_scores_free(lists[i]);
    cg_scores_free(scores);
}

TEST_EACH(a_file_that_was_edited_since_its_import_adds_nothing_until_it_is_renamed, ALL_KINDS)
{
    enum { LINES = 1500 }; /* so that a page has been stored before the edit is met */
    static char lines[2 * LINES + 1];
    for (size_t i = 0; i < LINES; i++)
        memcpy(lines + 2 * i, "5\n", 3);
    cg_scores *scores = open_keeping(_i);
    cg_scores *fresh = open_list("fresh", lines);
    cg_scores *list = open_list("old", "500\n600\n");
    cg_query *query;
    cg_summary *summary;
    cg_error *error;
    assert_import(list, scores, "added 2");
    write_file("old", BYTES("500\n610\n700\n"));
    assert_ok(cg_query_new(&query, fresh));
    assert_ok(cg_query_add_scores(query, list));
    assert_status(cg_scores_preview_import(scores, query, NULL, NULL), CG_BAD_FORMAT);
    assert_status(cg_scores_import(scores, query, NULL, &error), CG_BAD_FORMAT);
    ck_assert_int_eq(cg_error_get_remedy(error), CG_REMEDY_SOURCE);
    assert_says(error, "old: this file has been edited or replaced");
    assert_holds(scores, "500,600");

    assert_ok(cg_query_add_scores(query, scores));
    assert_status(cg_query_summarize(query, &summary, &error), CG_BAD_FORMAT);
    assert_says(error, "old: this file has been edited or replaced");
    assert_ok(cg_scores_set_source(list, "February"));
    assert_import(list, scores, "added 3");
    cg_query_free(query);
    cg_scores_free(list);
    cg_scores_free(fresh);
    cg_scores_free(scores);
}

TEST_EACH(an_edited_file_is_refused_beside_its_earlier_copy_in_either_order, 2 * ALL_KINDS)
{
    int file = _i % 2;
    cg_scores *scores = open_keeping(_i / 2);
    cg_scores *sources[2];
    cg_query *query;
    cg_error *error;
    sources[file] = open_list("old", "500\n600\n");
    sources[!file] = open_memory_with(NULL, 0);
    assert_import(sources[file], sources[!file], "added 2");
    write_file("old", BYTES("500\n610\n"));
    assert_ok(cg_query_new(&query, sources[0]));
    assert_ok(cg_query_add_scores(query, sources[1]));
    assert_status(cg_scores_preview_import(scores, query, NULL, NULL), CG_BAD_FORMAT);
    assert_status(cg_scores_import(scores, query, NULL, &error), CG_BAD_FORMAT);
    assert_says(error, "old: this file has been edited or replaced");
    assert_holds(scores, "");
    cg_query_free(query);
    cg_scores_free(sources[0]);
    cg_scores_free(sources[1]);
    cg_scores_free(scores);
}

TEST_EACH(two_sources_give_the_first_result_of_a_game_under_its_latest_name, 2 * ALL_KINDS)
{
    static const sample stale = {"Cy", 800, 10, .id = 1, .player_corrected = 40};
    bool only_cy = _i % 2;
    cg_scores *scores = open_keeping(_i / 2);
    cg_scores *first = open_memory_with(games, 2);
    cg_scores *second = open_memory_with(&stale, 1);
    cg_query *query;
    assert_ok(cg_query_new(&query, first));
    assert_ok(cg_query_add_scores(query, second));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, only_cy ? "Cy" : NULL, NULL));
    assert_ok(cg_scores_import(scores, query, NULL, NULL));
    assert_holds(scores, only_cy ? "Cy=900" : "Cy=900,Bo=player");
    cg_query_free(query);
    cg_scores_free(second);
    cg_scores_free(first);
    cg_scores_free(scores);
}

/* They are in users' databases, so no release may work them out in another way. */
TEST(the_ids_of_lines_and_rows_never_change)
{
    static ledger book = {
        .count = 2,
        .rows = {{CG_RECORD_HIGH_SCORE, 500, 1767225600}, {CG_RECORD_WIN, CG_SIDE_PLAYER, 0}}};
    cg_scores *sources[] = {open_list("old", "500\n600\n"), open_ledger(&book, &plain_ledger)};
    static const char *const ids[][2] = {
        {"ec3fd68d53f797dcbe76770d1ead2c80", "fd418123f66443a695d99919f9bbfd3e"},
        {"eecac64e31dd68163cb776e9c00e21dd", "373e389dcf298914df48bd0333919480"}};
    for (int i = 0; i < COUNT(ids); i++) {
        assert_ok(cg_scores_set_source(sources[i], "the bar"));
        cg_records *records = records_of(sources[i]);
        for (size_t at = 0; at < 2; at++)
            ck_assert_str_eq(cg_record_get_text(cg_records_get(records, at), CG_FIELD_ID),
                             ids[i][at]);
        cg_records_free(records);
        cg_scores_free(sources[i]);
    }
}

TEST_EACH(two_backups_of_imported_scores_restore_each_record_once, ALL_KINDS)
{
    cg_scores *house = open_list("old", "500\n500\n700\n");
    cg_scores *backups[2];
    cg_scores *restored = open_keeping(_i);
    cg_query *query;
    cg_import *report;
    assert_ok(cg_scores_open(&backups[0], "backup", NULL));
    assert_import(house, backups[0], "added 3");
    backups[1] = open_csv_of(house, "backup.csv");
    assert_ok(cg_query_new(&query, backups[0]));
    assert_ok(cg_query_add_scores(query, backups[1]));
    assert_ok(cg_scores_import(restored, query, &report, NULL));
    ck_assert_str_eq(counts_of(report), "added 3, there 3");
    assert_holds(restored, "500,500,700");
    cg_scores_free(house);

    assert_ok(cg_scores_open(&house, "old", NULL));
    assert_import(restored, house, "there 3");
    cg_import_free(report);
    cg_query_free(query);
    cg_scores_free(backups[0]);
    cg_scores_free(backups[1]);
    cg_scores_free(restored);
    cg_scores_free(house);
}

TEST(an_import_into_text_that_was_cut_short_is_finished_by_running_it_again)
{
    enum { RECORDS = 2500 };
    cg_scores *source = open_memory_with(NULL, 0);
    cg_scores *scores = open_kind(TEXT);
    add_run(source, 0, RECORDS);
    assert_import(source, scores, "added 2500");
    bytes content = read_file(SCORES);
    const char *end = content.at;
    for (int line = 0; line < 1234; line++)
        end = strchr(end, '\n') + 1;
    write_file(SCORES, (bytes){content.at, (size_t)(end - content.at)});
    assert_import(source, scores, "added 1266, there 1234");
    assert_holds_run(scores, 0, RECORDS);
    cg_scores_free(scores);
    cg_scores_free(source);
}

TEST(custom_records_without_ids_or_times_are_told_apart_by_their_repository)
{
    static ledger books[3] = {{.count = 1, .rows = {{CG_RECORD_HIGH_SCORE, 500, 0}}},
                              {.count = 1, .rows = {{CG_RECORD_HIGH_SCORE, 500, 0}}}};
    cg_scores *scores = open_memory_with(NULL, 0);
    for (int i = 0; i < 2; i++) {
        cg_scores *source = open_ledger(&books[i], &plain_ledger);
        assert_import(source, scores, "added 1");
        assert_import(source, scores, "there 1");
        cg_scores_free(source);
    }
    cg_scores *forgetful = open_ledger(&books[2], &full_ledger);
    assert_import(scores, forgetful, "added 2, without id 2");
    ck_assert_int_eq(books[2].batches, 1);
    cg_scores_free(forgetful);
    cg_scores_free(scores);
}

TEST_EACH(a_preview_reports_what_the_import_then_does_and_stores_nothing, ALL_KINDS)
{
    cg_scores *source = open_games();
    cg_scores *scores = open_keeping(_i);
    cg_query *query;
    cg_import *report;
    assert_ok(cg_query_new(&query, source));
    enter_scratch_folder();
    assert_ok(cg_scores_preview_import(scores, query, NULL, NULL));
    ck_assert_int_eq(count_files(), 0);
    add_sample(scores, games[1]);
    add_run(source, 0, 20);
    assert_ok(cg_scores_preview_import(scores, query, &report, NULL));
    ck_assert_str_eq(counts_of(report), "added 22, there 1");
    const cg_records *first = cg_import_get_first_records(report);
    ck_assert_uint_eq(cg_records_get_count(first), 10);
    ck_assert_int_eq(cg_record_get_value(cg_records_get(first, 1)), 500);
    assert_holds(scores, "Bo=player");
    assert_import(source, scores, "added 22, there 1");
    cg_import_free(report);
    cg_query_free(query);
    cg_scores_free(scores);
    cg_scores_free(source);
}

TEST(a_list_can_take_no_import)
{
    cg_scores *source = open_games();
    cg_scores *list = open_list("list", "500\n");
    assert_status(import_from(source, list, NULL, NULL), CG_UNSUPPORTED);
    assert_status(cg_scores_add_high_score(list, 500, NULL), CG_UNSUPPORTED);
    cg_scores_free(list);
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
    for (size_t i = 0; i < cg_records_get_count(before); i++)
        ck_assert(same_record(cg_records_get(before, i), cg_records_get(after, i),
                              _i == TEXT ? CG_FIELD_HISTORY : CG_FIELD_NONE));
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
    for (int i = 0; i < 12000; i++)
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
    assert_status(cg_import_get_merge_counts(NULL, NULL, NULL, NULL), CG_INVALID_ARGUMENT);
    ck_assert(!cg_import_get_first_records(NULL) && !cg_import_get_summary(NULL) &&
              !cg_import_dropped_at(NULL, 0));
    cg_query_free(query);
    cg_scores_free(scores);
    cg_scores_free(source);
}
