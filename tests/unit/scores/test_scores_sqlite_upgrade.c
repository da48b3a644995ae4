/* Databases from release 1.0.0 and from dumps, and the checkpoint under other programs' changes. */
#include "admin.h"
#include "figures.h"
#include "repositories.h"

#include <stdio.h>
#include <string.h>

#define FIRST_SAMPLE SAMPLES "/formats/scores-v1.sqlite"
#define NAMED_SAMPLE SAMPLES "/formats/scores-v1-named.sqlite"

static cg_scores *open_copy(const char *sample)
{
    enter_scratch_folder_in_memory();
    write_file(SCORES, read_file(sample));
    return open_kind(DATABASE);
}

static cg_scores *open_varied(int count)
{
    enter_scratch_folder_in_memory();
    cg_scores *scores = open_kind(DATABASE);
    add_varied(scores, 0, count);
    return scores;
}

static void assert_answer(cg_scores *scores, question which, const char *start)
{
    figures answer = ask(scores, which);
    ck_assert_msg(strncmp(answer.text, start, strlen(start)) == 0, "%s", answer.text);
}

static void assert_checkpoint_is_current(void)
{
    ck_assert_str_eq(admin_query(SCORES, "SELECT row_count - (SELECT count(*) FROM records) "
                                         "FROM records_checkpoint"),
                     "0");
}

TEST(the_stored_sample_with_names_gives_its_figures_and_its_checkpoint_is_still_trusted)
{
    cg_scores *scores = open_copy(NAMED_SAMPLE);
    assert_answer(scores, ASK_SUMMARY,
                  "3 scores, 700 to 9000, mean 3733.3333333333335; wins 1-1; "
                  "took 310 in 1");
    assert_answer(scores, ASK_TOP, "Zoë 1500, - 700, Ada 1-1, #");
    assert_figures_follow_records(scores);
    assert_ok(cg_scores_add_high_score(scores, 800, NULL));
    assert_answer(scores, ASK_TOP, "Zoë 1500, - 800, - 700, Ada 1-1, #");
    ck_assert_str_eq(admin_query(SCORES, "PRAGMA schema_version"), "16");
    cg_scores_free(scores);
}

TEST_EACH(a_new_database_and_an_upgraded_one_have_the_schema_of_the_stored_sample, 2)
{
    cg_scores *scores = _i ? open_copy(FIRST_SAMPLE) : open_kind(DATABASE);
    add_varied(scores, 0, 1);
    write_file("sample", read_file(NAMED_SAMPLE));
    ck_assert_str_eq(admin_query(SCORES, "ATTACH 'sample' AS sample; SELECT count(*) FROM ("
                                         "SELECT sql FROM main.sqlite_master UNION "
                                         "SELECT sql FROM sample.sqlite_master);"
                                         "SELECT count(*) FROM main.sqlite_master;"
                                         "PRAGMA user_version"),
                     "8|8|1");
    cg_scores_free(scores);
}

TEST(an_old_database_is_unchanged_until_a_record_is_added)
{
    cg_scores *scores = open_copy(FIRST_SAMPLE);
    assert_figures_follow_records(scores);
    assert_ok(cg_scores_prepare(scores, NULL));
    ck_assert(file_holds(SCORES, read_file(FIRST_SAMPLE)));
    char expected[1024];
    snprintf(expected, sizeof expected, "%s,800", listing(scores));
    assert_ok(cg_scores_add_high_score(scores, 800, NULL));
    assert_holds(scores, expected);
    assert_checkpoint_is_current();
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

TEST(an_upgrade_is_undone_with_the_write_that_brought_it)
{
    cg_scores *scores = open_copy(FIRST_SAMPLE);
    admin_run(SCORES, "CREATE TRIGGER closed BEFORE INSERT ON records "
                      "BEGIN SELECT RAISE(FAIL, 'closed'); END");
    bytes before = read_file(SCORES);
    assert_status(cg_scores_add_high_score(scores, 800, NULL), CG_IO_ERROR);
    ck_assert(file_holds(SCORES, before));
    cg_scores_free(scores);
}

TEST(an_upgrade_keeps_a_player_column_that_an_admin_had_added)
{
    cg_scores *scores = open_copy(FIRST_SAMPLE);
    admin_run(SCORES, "ALTER TABLE records ADD COLUMN Player; DELETE FROM records;"
                      "INSERT INTO records (high_score, Player) VALUES (900, 'Ada'), (850, '')");
    assert_ok(cg_scores_add_high_score(scores, 800, NULL));
    assert_answer(scores, ASK_TOP, "Ada 900, - 850, - 800, #");
    cg_scores_free(scores);
}

#define BEST "(SELECT id FROM records WHERE practice = 0 ORDER BY high_score DESC, recorded_at, id)"
#define A_WIN "(SELECT id FROM records WHERE winner = 'player' AND record_id NOT NULL)"

static const char *const edits[] = {
    "INSERT INTO records (high_score) VALUES (5000); INSERT INTO records (winner) VALUES "
    "('player')",
    "INSERT INTO records (winner, player) VALUES ('player', 'Ada'), ('computer', 'New')",
    "INSERT INTO records (id, winner, player) VALUES (-1, 'player', 'Ada')",
    "INSERT INTO records (id, high_score) VALUES (9223372036854775807, 5000)",
    "INSERT INTO records (id, high_score) VALUES (-9223372036854775808, 5000)",
    "DELETE FROM records WHERE id IN (" BEST ", " A_WIN ")",
    "DELETE FROM records WHERE id > 200; INSERT INTO records (winner) VALUES ('player')",
    "DELETE FROM records",
    "UPDATE records SET practice = 1 WHERE id = " BEST,
    "UPDATE records SET player = 'Ada' WHERE player = 'ada'",
    "REPLACE INTO records (id, high_score) VALUES (" A_WIN ", 5000)",
    "REPLACE INTO records (record_id, high_score) SELECT record_id, 10 FROM records WHERE id "
    "= " A_WIN,
    "DROP TRIGGER records_deleted; DELETE FROM records WHERE id = " A_WIN,
    "ALTER TABLE records RENAME TO old; CREATE TABLE records (id INTEGER PRIMARY KEY, recorded_at, "
    "high_score, winner); INSERT INTO records SELECT id, recorded_at, high_score, winner FROM old "
    "LIMIT 9; DROP TABLE old",
    "UPDATE records_checkpoint SET player_wins = 1",
    "DROP TABLE records_checkpoint",
    "DROP TABLE records_standings",
    "VACUUM",
};

TEST_EACH(whatever_another_program_changes_shows_in_every_figure, COUNT(edits))
{
    cg_scores *scores = open_varied(300);
    admin_run(SCORES, edits[_i]);
    assert_figures_follow_records(scores);
    for (int first = 300; first < 340; first += 20) {
        add_varied(scores, first, 20);
        assert_checkpoint_is_current();
        assert_figures_follow_records(scores);
    }
    cg_scores_free(scores);
}

TEST(the_checkpoint_ranks_as_a_scan_does_however_the_records_come_and_for_any_number_of_places)
{
    static const size_t places[] = {0, 1, 10, 99, 100, 101};
    cg_scores *scores[] = {open_varied(0), NULL};
    cg_query *queries[2];
    assert_ok(cg_scores_new_memory(&scores[1]));
    for (int side = 0; side < 2; side++)
        assert_ok(cg_query_new(&queries[side], scores[side]));
    for (int first = 0, count = 1; first < 5000; first += count, count += 1 + count / 2) {
        for (int side = 0; side < 2; side++)
            add_varied(scores[side], first, count);
        for (int i = 0; i < COUNT(places); i++) {
            figures found = ask_query(queries[0], ASK_TOP, places[i]);
            figures expected = ask_query(queries[1], ASK_TOP, places[i]);
            ck_assert_str_eq(found.text, expected.text);
        }
    }
    for (int side = 0; side < 2; side++) {
        cg_query_free(queries[side]);
        cg_scores_free(scores[side]);
    }
}

TEST(a_repeated_id_is_kept_once_and_leaves_the_checkpoint_alone)
{
    cg_scores *scores = open_varied(4);
    figures before = ask(scores, ASK_RECORDS);
    admin_run(SCORES, "CREATE TRIGGER watch BEFORE INSERT ON records "
                      "BEGIN SELECT RAISE(FAIL, 'inserted again'); END");
    add_varied(scores, 0, 4);
    assert_answer(scores, ASK_RECORDS, before.text);
    cg_scores_free(scores);
}

static const char *const bad_details[] = {"player = ' Ada'", "record_id = 'A1'", "practice = 2",
                                          "starting_balance = 'lots'", "history = x'ff'"};

TEST_EACH(a_bad_field_is_an_error_that_names_its_row_and_stops_no_add, COUNT(bad_details))
{
    cg_scores *scores = open_varied(5);
    char sql[100];
    snprintf(sql, sizeof sql, "UPDATE records SET %s WHERE id = 3", bad_details[_i]);
    admin_run(SCORES, sql);
    add_varied(scores, 5, 1);
    assert_answer(scores, ASK_RECORDS, "scores: the row with id 3 has a");
    cg_scores_free(scores);
}

/* A dump keeps everything but the header's marks. The path is one that a URI must escape. */
TEST_EACH(a_database_restored_from_a_dump_opens_and_is_marked_again_by_the_first_add, 2)
{
    static const char path[] = "re%20stored #1.txt";
    cg_scores *original = open_copy(_i ? NAMED_SAMPLE : FIRST_SAMPLE);
    write_file(path, read_file(SCORES));
    admin_run(path, "PRAGMA application_id = 0; PRAGMA user_version = 0; VACUUM");
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, path, NULL));
    figures expected = ask(original, ASK_RECORDS);
    assert_answer(scores, ASK_RECORDS, expected.text);
    add_varied(scores, 0, 3);
    assert_figures_follow_records(scores);
    ck_assert_str_eq(admin_query(path, "PRAGMA application_id; PRAGMA user_version"),
                     "1128747843|1");
    cg_scores_free(scores);
    cg_scores_free(original);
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
