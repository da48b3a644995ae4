/* Databases of each layout, and from dumps. The samples are never made again. */
#include "admin.h"
#include "figures.h"
#include "repositories.h"

#include <stdio.h>
#include <string.h>

enum { FIRST, NAMED, OLD_LAYOUTS, CURRENT = OLD_LAYOUTS, LAYOUTS };

static const char *const samples[] = {SAMPLES "/formats/scores-v1.sqlite",
                                      SAMPLES "/formats/scores-v1-named.sqlite",
                                      SAMPLES "/formats/scores-v2.sqlite"};

static cg_scores *open_copy_at(const char *path, int layout)
{
    enter_scratch_folder_in_memory();
    write_file(path, read_file(samples[layout]));
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, path, NULL));
    return scores;
}

static cg_scores *open_copy(int layout) { return open_copy_at(SCORES, layout); }

static void assert_answer(cg_scores *scores, question which, const char *start)
{
    figures answer = ask(scores, which);
    ck_assert_msg(strncmp(answer.text, start, strlen(start)) == 0, "%s", answer.text);
}

static void import(cg_scores *to, cg_scores *from)
{
    cg_query *query;
    assert_ok(cg_query_new(&query, from));
    assert_ok(cg_scores_import(to, query, NULL, NULL));
    cg_query_free(query);
}

TEST_EACH(a_stored_sample_is_read_whole_as_it_is_and_takes_new_records, LAYOUTS)
{
    static const char *const summaries[] = {
        "4 scores, 0 to 9000000000000000, mean 2250000000000500; wins 1-2; took 0 in 0",
        "2 scores, 700 to 1500, mean 1100; wins 1-1; took 310 in 1",
        "2 scores, 700 to 1500, mean 1100; wins 1-0; took 310 in 1"};
    cg_scores *scores = open_copy(_i);
    assert_answer(scores, ASK_SUMMARY, summaries[_i]);
    assert_figures_follow_records(scores);
    ck_assert(file_holds(SCORES, read_file(samples[_i])));

    char expected[1024];
    snprintf(expected, sizeof expected, "%s,800", listing(scores));
    assert_ok(cg_scores_add_high_score(scores, 800, NULL));
    assert_holds(scores, expected);
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

TEST(the_stored_sample_of_version_2_has_its_wager_and_corrections)
{
    static const struct {
        const char *id;
        cg_field field;
        int64_t number;
    } cells[] = {{"00010203", CG_FIELD_WAGERED, 900},
                 {"6b1ec5ea", CG_FIELD_PLAYER_CORRECTED, 1769904000},
                 {"30313233", CG_FIELD_VOID, 1},
                 {"30313233", CG_FIELD_VOID_CORRECTED, 1772323200}};
    cg_scores *scores = open_copy(CURRENT);
    cg_query *query;
    assert_ok(cg_query_new(&query, scores));
    for (int i = 0; i < COUNT(cells); i++) {
        cg_record *record;
        assert_ok(cg_query_find(query, cells[i].id, &record, NULL));
        ck_assert_int_eq(cg_record_get_number(record, cells[i].field), cells[i].number);
        cg_record_free(record);
    }
    cg_query_free(query);
    cg_scores_free(scores);
}

TEST_EACH(a_migration_changes_no_record_or_id_and_sets_no_time_of_correction, OLD_LAYOUTS)
{
    cg_scores *scores = open_copy(_i);
    figures before = ask(scores, ASK_RECORDS);
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_answer(scores, ASK_RECORDS, before.text);
    ck_assert_str_eq(admin_query(SCORES,
                                 "PRAGMA user_version; SELECT count(*) FROM records WHERE "
                                 "coalesce(player_corrected_at, void_corrected_at) NOT NULL "
                                 "OR record_id IS NULL OR checksum IS NULL"),
                     "2|0");
    cg_scores_free(scores);
}

TEST_EACH(a_new_database_and_a_migrated_one_have_the_schema_of_the_stored_sample, OLD_LAYOUTS + 1)
{
    cg_scores *scores = _i < OLD_LAYOUTS ? open_copy(_i) : open_kind(DATABASE);
    assert_ok(cg_scores_prepare(scores, NULL));
    write_file("sample", read_file(samples[CURRENT]));
    ck_assert_str_eq(admin_query(SCORES, "ATTACH 'sample' AS sample; SELECT count(*) FROM ("
                                         "SELECT sql FROM main.sqlite_master UNION "
                                         "SELECT sql FROM sample.sqlite_master);"
                                         "SELECT count(*) FROM main.sqlite_master"),
                     "5|5");
    cg_scores_free(scores);
}

TEST_EACH(a_migration_is_undone_with_the_write_that_brought_it, OLD_LAYOUTS)
{
    cg_scores *scores = open_copy(_i);
    admin_run(SCORES, "CREATE TRIGGER closed BEFORE INSERT ON records "
                      "BEGIN SELECT RAISE(FAIL, 'closed'); END");
    bytes before = read_file(SCORES);
    assert_status(cg_scores_add_high_score(scores, 800, NULL), CG_IO_ERROR);
    ck_assert(file_holds(SCORES, before));
    cg_scores_free(scores);
}

TEST_EACH(an_admins_own_objects_survive_and_a_column_with_one_of_our_names_is_renamed, OLD_LAYOUTS)
{
    cg_scores *scores = open_copy(_i);
    admin_run(SCORES, "ALTER TABLE records ADD note; ALTER TABLE records ADD Void DEFAULT 'no';"
                      "UPDATE records SET note = 'first', void = 1 WHERE id = 1;"
                      "CREATE INDEX by_note ON records (note, void); CREATE TABLE log (entry);"
                      "CREATE VIEW noted AS SELECT note, void FROM records WHERE note NOT NULL;"
                      "CREATE TRIGGER added AFTER INSERT ON records "
                      "BEGIN INSERT INTO log VALUES (new.high_score); END;"
                      "CREATE TRIGGER fixed BEFORE UPDATE ON records "
                      "BEGIN SELECT RAISE(ABORT, 'no edits'); END");
    figures before = ask(scores, ASK_SUMMARY);
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_answer(scores, ASK_SUMMARY, before.text);
    assert_ok(cg_scores_add_high_score(scores, 800, NULL));
    ck_assert_str_eq(admin_query(SCORES, "SELECT * FROM noted; SELECT * FROM log; SELECT own_void, "
                                         "void FROM records INDEXED BY by_note WHERE note > ''"),
                     "first|1|800|1|0");
    ck_assert_str_eq(admin_query(SCORES, "UPDATE records SET note = 2"), "no edits");
    cg_scores_free(scores);
}

TEST_EACH(an_admins_column_called_rowid_hides_no_record, LAYOUTS)
{
    cg_scores *scores = open_copy(_i);
    figures before = ask(scores, ASK_RECORDS);
    admin_run(SCORES, "ALTER TABLE records ADD rowid");
    assert_answer(scores, ASK_RECORDS, before.text);
    assert_ok(cg_scores_prepare(scores, NULL));
    admin_run(SCORES, "UPDATE records SET high_score = 1 WHERE high_score NOT NULL");
    assert_ok(cg_scores_add_high_score(scores, 1, NULL));
    assert_answer(scores, ASK_SUMMARY, _i == FIRST ? "5 scores, 1 to 1," : "3 scores, 1 to 1,");
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

TEST(an_admins_practice_column_in_the_first_layout_does_not_become_ours)
{
    cg_scores *scores = open_copy(FIRST);
    figures before = ask(scores, ASK_RECORDS);
    admin_run(SCORES, "ALTER TABLE records ADD practice DEFAULT 'yes'");
    assert_answer(scores, ASK_RECORDS, before.text);
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_answer(scores, ASK_RECORDS, before.text);
    ck_assert_str_eq(admin_query(SCORES, "SELECT DISTINCT own_practice FROM records"), "yes");
    cg_scores_free(scores);
}

TEST(an_old_table_whose_histories_were_dropped_keeps_its_names_and_takings)
{
    cg_scores *scores = open_copy(NAMED);
    figures summary = ask(scores, ASK_SUMMARY);
    figures top = ask(scores, ASK_TOP);
    admin_run(SCORES, "ALTER TABLE records DROP COLUMN history");
    for (int migrated = 0; migrated < 2; migrated++) {
        assert_answer(scores, ASK_SUMMARY, summary.text);
        assert_answer(scores, ASK_TOP, top.text);
        assert_ok(cg_scores_prepare(scores, NULL));
    }
    cg_scores_free(scores);
}

TEST(an_invalid_row_is_carried_over_and_counts_once_it_is_corrected)
{
    cg_scores *scores = open_copy(NAMED);
    admin_run(SCORES, "UPDATE records SET final_balance = NULL WHERE id = 1");
    for (int migrated = 0; migrated < 2; migrated++) {
        assert_answer(scores, ASK_SUMMARY, "scores: the row with id 1 has one balance without");
        assert_ok(cg_scores_add_win(scores, CG_SIDE_PLAYER, NULL));
    }
    admin_run(SCORES, "UPDATE records SET final_balance = 90 WHERE id = 1");
    assert_answer(scores, ASK_SUMMARY, "2 scores, 700 to 1500, mean 1100; wins 3-1; took 410 in 1");
    cg_scores_free(scores);
}

TEST_EACH(two_copies_of_an_old_database_merge_to_each_record_once_migrated_or_not, 4)
{
    cg_scores *copies[] = {open_copy(FIRST), open_copy_at("other", FIRST)};
    cg_scores *merged;
    assert_ok(cg_scores_open_sqlite(&merged, "merged", NULL));
    for (int i = 0; i < 2; i++) {
        if (_i >> i & 1)
            assert_ok(cg_scores_prepare(copies[i], NULL));
        import(merged, copies[i]);
    }
    import(copies[0], merged);
    ck_assert_uint_eq(count_high_scores(merged), 4);
    ck_assert_uint_eq(count_high_scores(copies[0]), 4);
    cg_scores_free(copies[0]);
    cg_scores_free(copies[1]);
    cg_scores_free(merged);
}

TEST(rows_with_no_time_in_two_databases_are_different_games)
{
    cg_scores *copies[] = {open_copy(FIRST), open_copy_at("other", FIRST)};
    admin_run(SCORES, "UPDATE records SET recorded_at = '1970-01-01T00:00:00Z'");
    write_file("other", read_file(SCORES));
    for (int times = 0; times < 2; times++)
        import(copies[0], copies[1]);
    ck_assert_uint_eq(count_high_scores(copies[0]), 8);
    cg_scores_free(copies[0]);
    cg_scores_free(copies[1]);
}

/* A dump keeps everything but the header's marks. The path is one that a URI must escape. */
TEST_EACH(a_database_restored_from_a_dump_opens_and_is_marked_again_by_the_first_add, LAYOUTS)
{
    static const char path[] = "re%20stored #1.txt";
    cg_scores *original = open_copy(_i);
    write_file(path, read_file(SCORES));
    admin_run(path, "PRAGMA application_id = 0; PRAGMA user_version = 0; VACUUM");
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, path, NULL));
    for (int added = 0; added < 2; added++) {
        figures expected = ask(original, ASK_SUMMARY);
        assert_answer(scores, ASK_SUMMARY, expected.text);
        add_varied(scores, added, 3);
        add_varied(original, added, 3);
    }
    ck_assert_str_eq(admin_query(path, "PRAGMA application_id; PRAGMA user_version"),
                     "1128747843|2");
    cg_scores_free(scores);
    cg_scores_free(original);
}
