/* The database as an admin meets it. */
#include "admin.h"
#include "repositories.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static cg_scores *open_filled(void)
{
    cg_scores *scores = open_kind(DATABASE);
    add_run(scores, 500, 2);
    return scores;
}

TEST(a_database_is_marked_as_ours_and_keeps_plain_rows_with_utc_times)
{
    setenv("TZ", "EAST-9", 1);
    tzset();
    cg_scores *scores = open_kind(DATABASE);
    cg_records *records = make_run(0, 0);
    assert_ok(cg_records_append(records, CG_RECORD_HIGH_SCORE, 2, 86400));
    assert_ok(cg_records_append(records, CG_RECORD_WIN, CG_SIDE_COMPUTER, 86461));
    assert_ok(cg_scores_add_all(scores, records, NULL));
    ck_assert_str_eq(
        admin_query(SCORES, "PRAGMA application_id; PRAGMA user_version; PRAGMA journal_mode"),
        "1128747843|2|delete");
    ck_assert_str_eq(admin_query(SCORES, "SELECT id, recorded_at, high_score, winner FROM records"),
                     "1|1970-01-02T00:00:00Z|2|NULL|2|1970-01-02T00:01:01Z|NULL|computer");
    cg_records_free(records);
    cg_scores_free(scores);
}

TEST(an_admins_own_rows_tables_and_journal_mode_do_no_harm)
{
    cg_scores *scores = open_filled();
    admin_run(SCORES, "INSERT INTO records (winner) VALUES ('player');"
                      "INSERT INTO records (id, recorded_at, high_score) "
                      "VALUES (-5, '2026-01-01', 10), (-4, datetime('now'), 20);"
                      "DELETE FROM records WHERE id = 1; CREATE TABLE notes (note);"
                      "ALTER TABLE records ADD COLUMN terminal; VACUUM");
    ck_assert_str_eq(admin_query(SCORES, "PRAGMA journal_mode = WAL"), "wal");
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    admin_run(SCORES, "INSERT INTO records (id, high_score) VALUES (9223372036854775807, 900)");
    assert_holds(scores, "10,20,501,player,700,900");
    cg_scores_free(scores);
}

static const char *const bad_rows[] = {
    "12.5, NULL", "'lots', NULL", "-20, NULL",     "9000000000000001, NULL",
    "NULL, NULL", "NULL, 'dog'",  "500, 'player'", "NULL, 1",
};

TEST_EACH(a_bad_row_is_refused_by_the_table_and_if_forced_in_is_an_error, COUNT(bad_rows))
{
    cg_scores *scores = open_filled();
    char *sql =
        sqlite3_mprintf("INSERT INTO records (high_score, winner) VALUES (%s)", bad_rows[_i]);
    sqlite3 *admin = admin_begin(SCORES, "");
    ck_assert_int_eq(sqlite3_exec(admin, sql, NULL, NULL, NULL), SQLITE_CONSTRAINT);
    sqlite3_exec(admin, "PRAGMA ignore_check_constraints = ON", NULL, NULL, NULL);
    ck_assert_int_eq(sqlite3_exec(admin, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(admin);
    sqlite3_free(sql);

    cg_summary *summary;
    cg_error *error;
    assert_status(cg_scores_summarize(scores, &summary, &error), CG_BAD_FORMAT);
    assert_says(error, "the row with id 3");
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    cg_scores_free(scores);
}

static void assert_unusable(cg_scores *scores, const char *cause)
{
    bytes before = read_file(SCORES);
    cg_error *error;
    assert_holds(scores, "bad_format");
    assert_status(cg_scores_prepare(scores, NULL), CG_BAD_FORMAT);
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_BAD_FORMAT);
    assert_says(error, cause);
    ck_assert(file_holds(SCORES, before));
    cg_scores_free(scores);
}

TEST(a_database_without_its_table_is_a_bad_format)
{
    cg_scores *scores = open_filled();
    admin_run(SCORES, "DROP TABLE records");
    assert_unusable(scores, "no such table");
}

TEST(a_database_cut_short_is_a_bad_format)
{
    cg_scores *scores = open_filled();
    require(truncate(SCORES, 4096) == 0);
    assert_unusable(scores, "malformed");
}

TEST_EACH(text_is_never_taken_for_a_database_not_even_one_byte, 2)
{
    cg_scores *scores = open_kind(DATABASE);
    write_file(SCORES, _i ? BYTES("500\n") : BYTES("5"));
    assert_unusable(scores, "not an SQLite database");
}

TEST(a_later_version_that_is_still_in_a_write_ahead_log_is_refused)
{
    cg_scores *scores = open_filled();
    sqlite3 *admin = admin_begin(SCORES, "PRAGMA journal_mode = WAL; PRAGMA user_version = 3");
    cg_error *error;
    assert_holds(scores, "bad_format");
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_BAD_FORMAT);
    assert_says(error, "a later version");
    sqlite3_close(admin);
    cg_scores_free(scores);
}

TEST(another_programs_database_gets_no_log_and_keeps_its_unfinished_journal)
{
    sqlite3_close(admin_begin("logged", "PRAGMA journal_mode = WAL; CREATE TABLE records (x)"));
    sqlite3 *other = admin_begin("live", "PRAGMA synchronous = OFF; CREATE TABLE records (x);"
                                         "BEGIN; INSERT INTO records VALUES (1)");
    write_file("crashed", read_file("live"));
    write_file("crashed-journal", read_file("live-journal"));
    sqlite3_close(other);

    cg_scores *scores;
    assert_status(cg_scores_open(&scores, "logged", NULL), CG_BAD_FORMAT);
    assert_status(cg_scores_open(&scores, "crashed", NULL), CG_BAD_FORMAT);
    ck_assert_int_eq(count_files(), 4);
}

TEST(a_row_that_an_admins_trigger_refuses_fails_the_whole_batch)
{
    cg_scores *scores = open_filled();
    cg_records *records = make_run(502, 3);
    cg_error *error;
    admin_run(SCORES, "CREATE TRIGGER cap BEFORE INSERT ON records WHEN new.high_score = 503 "
                      "BEGIN SELECT RAISE(FAIL, 'over the cap'); END");
    assert_status(cg_scores_add_all(scores, records, &error), CG_IO_ERROR);
    assert_says(error, "over the cap");
    assert_holds(scores, "500,501");
    cg_records_free(records);
    cg_scores_free(scores);
}

/* The source's last line may repeat its first, which by then is two pages back. */
TEST_EACH(a_large_import_into_an_empty_table_ends_with_each_id_once_and_every_index, 3)
{
    enum { RECORDS = 2500 };
    bool repeats = _i > 0;
    cg_scores *scores = open_kind(DATABASE);
    assert_ok(cg_scores_prepare(scores, NULL));
    if (_i == 2)
        admin_run(SCORES, "CREATE UNIQUE INDEX own ON records (high_score)");
    admin_run(SCORES, "PRAGMA schema_version = 100");
    cg_scores *source;
    assert_ok(cg_scores_open_text(&source, "source", NULL));
    add_run(source, 500, RECORDS);
    const char *first_line = read_file("source").at;
    FILE *file = fopen("source", "ab");
    fwrite(first_line, 1, repeats ? strcspn(first_line, "\n") + 1 : 0, file);
    fclose(file);

    cg_query *query;
    cg_import *report;
    cg_error *error;
    uint64_t counts[2];
    assert_ok(cg_query_new(&query, source));
    assert_ok(cg_scores_import(scores, query, &report, &error));
    ck_assert_ptr_null(error);
    assert_ok(cg_import_get_counts(report, &counts[0], &counts[1], NULL));
    ck_assert_uint_eq(counts[0], RECORDS);
    ck_assert_uint_eq(counts[1], repeats);
    assert_holds_run(scores, 500, RECORDS);
    ck_assert_str_eq(admin_query(SCORES, "PRAGMA integrity_check; SELECT count(*) FROM "
                                         "sqlite_master WHERE name <> 'own'"),
                     "ok|5");
    bool was_indexed_last = strcmp(admin_query(SCORES, "PRAGMA schema_version"), "100") != 0;
    ck_assert(was_indexed_last == !repeats);
    cg_import_free(report);
    cg_query_free(query);
    cg_scores_free(source);
    cg_scores_free(scores);
}
