/* A database whose rows or schema an admin has changed with SQL. */
#include "admin.h"
#include "figures.h"
#include "repositories.h"

#include <cardgames/corrections.h>
#include <stdio.h>
#include <string.h>

static cg_scores *open_varied(int count)
{
    enter_scratch_folder_in_memory();
    cg_scores *scores = open_kind(DATABASE);
    add_varied(scores, 0, count);
    return scores;
}

static void assert_refused(cg_scores *scores, cg_status status, const char *cause)
{
    for (question which = 0; which < QUESTIONS; which++) {
        figures answer = ask(scores, which);
        assert_status(answer.status, status);
        ck_assert_msg(strstr(answer.text, cause), "%s", answer.text);
    }
}

#define BEST "(SELECT id FROM records WHERE practice = 0 ORDER BY high_score DESC, recorded_at, id)"
#define A_WIN "(SELECT id FROM records WHERE winner = 'player' AND NOT practice)"

static const char *const edits[] = {
    "INSERT INTO records (high_score) VALUES (5000)",
    "INSERT INTO records (winner, player) VALUES ('player', 'Ada'), ('computer', 'New')",
    "INSERT INTO records (id, winner, player) VALUES (-1, 'player', 'Ada')",
    "INSERT INTO records (id, high_score) VALUES (9223372036854775807, 5000)",
    "INSERT INTO records (id, high_score) VALUES (-9223372036854775808, 5000)",
    "INSERT INTO records (recorded_at, high_score, player, station) VALUES "
    "('2026-01-01 23:00', 5000, 'Ada', 'late'), ('2026-01-01T10:00:00Z', 5000, 'Ada', 'early')",
    "DELETE FROM records WHERE id IN (" BEST ", " A_WIN ")",
    "DELETE FROM records",
    "UPDATE records SET practice = 1 WHERE id = " BEST,
    "UPDATE records SET void = 1 WHERE id IN (" BEST ", " A_WIN ")",
    "UPDATE records SET player = '', rules = '' WHERE player = 'ada'",
    "PRAGMA recursive_triggers = ON; UPDATE records SET player = 'Bo'",
    "REPLACE INTO records (id, high_score) VALUES (" A_WIN ", 5000)",
    "ALTER TABLE records ADD ticket; CREATE UNIQUE INDEX own ON records (ticket);"
    "UPDATE records SET ticket = 7 WHERE id = " A_WIN ";"
    "REPLACE INTO records (ticket, winner) VALUES (7, 'computer')",
    "CREATE TRIGGER own AFTER INSERT ON records "
    "BEGIN UPDATE records SET station = 'here' WHERE id = new.id; END",
    "DROP INDEX cardgames_groups; DROP INDEX records_by_id; DROP TRIGGER cardgames_edited",
    "ANALYZE; VACUUM",
};

TEST_EACH(whatever_another_program_changes_shows_in_every_figure, COUNT(edits))
{
    cg_scores *scores = open_varied(300);
    admin_run(SCORES, edits[_i]);
    assert_figures_follow_records(scores);
    figures before = ask(scores, ASK_RECORDS);
    assert_ok(cg_scores_prepare(scores, NULL));
    figures after = ask(scores, ASK_RECORDS);
    ck_assert_str_eq(after.text, before.text);
    ck_assert_str_eq(admin_query(SCORES, "SELECT count(*) - count(checksum) FROM records"), "0");
    add_varied(scores, 300, 20);
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

TEST(the_index_ranks_as_a_scan_does_however_the_records_come_and_for_any_number_of_places)
{
    static const size_t places[] = {0, 1, 10, 30};
    cg_scores *scores = open_varied(0);
    cg_query *indexed;
    cg_query *scanned;
    assert_ok(cg_query_new(&indexed, scores));
    assert_ok(cg_query_new(&scanned, scores));
    assert_ok(cg_query_set_period(scanned, 1, CG_TIME_UNKNOWN, NULL));
    for (int first = 0, count = 1; first < 2000; first += count, count += 1 + count / 2) {
        add_varied(scores, first, count);
        for (int i = 0; i < COUNT(places); i++) {
            figures found = ask_query(indexed, ASK_TOP, places[i]);
            figures expected = ask_query(scanned, ASK_TOP, places[i]);
            ck_assert_str_eq(found.text, expected.text);
        }
    }
    cg_query_free(indexed);
    cg_query_free(scanned);
    cg_scores_free(scores);
}

static const char *const bad_cells[] = {
    "player = ' Ada'",
    "player = 'A' || char(0)",
    "record_id = 'A1'",
    "practice = 2",
    "void = 'yes'",
    "starting_balance = 'lots'",
    "starting_balance = 500, final_balance = NULL",
    "starting_balance = NULL, final_balance = 0",
    "starting_balance = NULL, final_balance = NULL, wagered = 5",
    "recorded_at = 'last week'",
    "recorded_at = '2026-02-30'",
    "recorded_at = '1900-01-01'",
    "recorded_at = 1767225600",
    "recorded_at = ''",
    "void_corrected_at = 'now'",
};

TEST_EACH(a_bad_cell_is_an_error_that_names_its_row_and_stops_no_add, COUNT(bad_cells))
{
    cg_scores *scores = open_varied(4);
    char sql[200];
    snprintf(sql, sizeof sql, "UPDATE records SET %s WHERE id = 3", bad_cells[_i]);
    admin_run(SCORES, sql);
    add_varied(scores, 0, 6);
    assert_refused(scores, CG_BAD_FORMAT, "scores: the row with id 3 has ");
    cg_scores_free(scores);
}

TEST_EACH(a_table_that_has_lost_a_column_is_refused_even_from_a_dump, 2)
{
    cg_scores *scores = open_varied(4);
    ck_assert(strstr(admin_query(SCORES, "ALTER TABLE records DROP history"), "cardgames_edited"));
    admin_run(SCORES, "DROP TRIGGER cardgames_edited; ALTER TABLE records DROP history");
    if (_i)
        admin_run(SCORES, "PRAGMA application_id = 0; PRAGMA user_version = 0");
    assert_refused(scores, CG_BAD_FORMAT, "lacks its column history");
    assert_status(cg_scores_add_high_score(scores, 700, NULL), CG_BAD_FORMAT);
    cg_scores_free(scores);
}

#define TIMES "SELECT player_corrected_at, void_corrected_at FROM records"

TEST(sql_that_changes_a_name_or_a_void_mark_sets_its_time_to_now_or_just_after_the_last)
{
    cg_scores *scores = open_varied(1);
    admin_run(SCORES, "UPDATE records SET station = 'moved', player = player");
    ck_assert_str_eq(admin_query(SCORES, TIMES), "NULL|NULL");
    admin_run(SCORES, "UPDATE records SET player = 'Bo'");
    ck_assert_str_eq(admin_query(SCORES, "SELECT strftime('%s', 'now') - "
                                         "strftime('%s', player_corrected_at) BETWEEN 0 AND 100, "
                                         "void_corrected_at FROM records"),
                     "1|NULL");
    admin_run(SCORES, "UPDATE records SET player = 'Cy', player_corrected_at = '3000-01-01', "
                      "void = 1, void_corrected_at = '4000-01-01';"
                      "UPDATE records SET player = NULL; UPDATE records SET void = 0");
    ck_assert_str_eq(admin_query(SCORES, TIMES), "3000-01-01T00:00:01Z|4000-01-01T00:00:01Z");
    cg_scores_free(scores);
}

TEST(a_correction_by_the_library_keeps_the_row_checked_and_an_import_keeps_one_made_by_sql)
{
    cg_scores *scores = open_varied(1);
    cg_scores *backup;
    cg_query *query;
    write_file("backup", read_file(SCORES));
    assert_ok(cg_scores_correct(scores, "9e3779b1", NULL, CG_VOIDING_VOID, NULL, NULL));
    admin_run("backup", "UPDATE records SET player = 'Bo'");
    assert_ok(cg_scores_open(&backup, "backup", NULL));
    assert_ok(cg_query_new(&query, backup));
    assert_ok(cg_scores_import(scores, query, NULL, NULL));
    ck_assert_str_eq(admin_query(SCORES, "SELECT player, void, checksum NOT NULL FROM records"),
                     "Bo|1|1");
    assert_figures_follow_records(scores);
    cg_query_free(query);
    cg_scores_free(backup);
    cg_scores_free(scores);
}

TEST(an_admins_trigger_fills_a_full_text_table_and_sees_no_repeat)
{
    cg_scores *scores = open_varied(1);
    admin_run(SCORES, "CREATE VIRTUAL TABLE search USING fts5 (id); CREATE TRIGGER own BEFORE "
                      "INSERT ON records BEGIN INSERT INTO search VALUES (new.record_id); END");
    add_varied(scores, 0, 3);
    add_varied(scores, 0, 4);
    ck_assert_str_eq(admin_query(SCORES, "SELECT count(*) FROM search"), "3");
    cg_scores_free(scores);
}

static const char *const from_the_future[] = {
    "'view', 'own', 'own', 0, 'CREATE VIEW own AS SELECT 1 FROM records QUALIFY BY 2'",
    "'index', 'own', 'records', 2, 'CREATE INDEX own ON records (player) INCLUDE (station)'"};

TEST_EACH(a_view_or_index_that_this_sqlite_cannot_parse_is_named_and_not_called_damage, 4)
{
    cg_scores *scores = open_varied(1);
    char sql[300];
    if (_i / 2)
        admin_run(SCORES, "PRAGMA application_id = 0; PRAGMA user_version = 0");
    snprintf(sql, sizeof sql, "PRAGMA writable_schema = ON; INSERT INTO sqlite_master VALUES (%s)",
             from_the_future[_i % 2]);
    admin_run(SCORES, sql);
    assert_refused(scores, CG_UNSUPPORTED, "cannot parse something that was added");
    cg_error *error;
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_UNSUPPORTED);
    ck_assert_ptr_null(strstr(cg_error_get_message(error), "damaged"));
    assert_says(error, "(own) - near");
    cg_scores_free(scores);
}

TEST(a_trigger_that_needs_another_programs_function_is_not_called_damage)
{
    cg_scores *scores = open_varied(1);
    cg_error *error;
    admin_run(SCORES, "CREATE TRIGGER own AFTER INSERT ON records BEGIN SELECT ring_bell(); END");
    assert_status(cg_scores_prepare(scores, &error), CG_BAD_FORMAT);
    assert_says(error, "cannot write the scores: no such function: ring_bell");
    cg_scores_free(scores);
}

static bool delete_around(const cg_record *record, void *seen)
{
    (void)record;
    if (++*(int *)seen == 1)
        admin_run(SCORES, "DELETE FROM records WHERE id BETWEEN 16000 AND 16999");
    return true;
}

TEST(rows_that_an_admin_deletes_during_a_visit_are_not_taken_for_damage)
{
    cg_scores *scores = open_varied(0);
    add_run(scores, 0, 18000);
    int seen = 0;
    assert_ok(cg_scores_visit(scores, delete_around, &seen, NULL));
    ck_assert_int_eq(seen, 16384 + 1001);
    cg_scores_free(scores);
}
