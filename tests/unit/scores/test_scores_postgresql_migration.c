/* PostgreSQL's table in each of its versions. The samples are never made again. */
#include "figures.h"
#include "repositories.h"
#include "server.h"

#include <cardgames/corrections.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const dumps[] = {SAMPLES "/formats/scores-v1-postgresql.sql",
                                    SAMPLES "/formats/scores-v2-postgresql.sql"};

/* A dump puts the table in the schema `public`, and clears the search_path. */
static cg_scores *open_restored(int version)
{
    server_run("DROP FUNCTION IF EXISTS public.cardgames_note_correction");
    server_run(read_file(dumps[version - 1]).at);
    server_run("RESET search_path; DO $$ BEGIN EXECUTE format("
               "'ALTER TABLE public.cardgames_records SET SCHEMA %I', current_schema()); END $$");
    return open_server();
}

static void assert_answer(cg_scores *scores, question which, const char *words)
{
    figures answer = ask(scores, which);
    ck_assert_msg(strstr(answer.text, words), "%s", answer.text);
}

static cg_scores *open_as_terminal(void)
{
    char sql[400];
    snprintf(sql, sizeof sql,
             "DROP ROLE IF EXISTS till; CREATE ROLE till LOGIN PASSWORD '%s'; DO $$ BEGIN EXECUTE "
             "format('GRANT USAGE ON SCHEMA %%I TO till', current_schema()); END $$;"
             "GRANT SELECT, INSERT ON cardgames_records TO till",
             getenv("TEST_SERVER_PASSWORD"));
    server_run(sql);
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, server_address("till", server_port()), NULL));
    return scores;
}

TEST_EACH(a_stored_table_is_read_whole_as_it_is_and_takes_new_records, 2)
{
    cg_scores *scores = open_restored(_i + 1);
    assert_answer(scores, ASK_SUMMARY,
                  _i ? "2 scores, 700 to 1500, mean 1100; wins 1-1; took 310 in 1"
                     : "2 scores, 700 to 1500, mean 1100; wins 1-2; took 310 in 1");
    assert_figures_follow_records(scores);
    char expected[1024];
    snprintf(expected, sizeof expected, "%s,800", listing(scores));
    assert_ok(cg_scores_add_high_score(scores, 800, NULL));
    assert_holds(scores, expected);
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

TEST(a_migration_changes_no_record_or_id_and_spares_the_admins_own_objects)
{
    cg_scores *scores = open_restored(1);
    server_run("ALTER TABLE cardgames_records ADD void text DEFAULT 'mine';"
               "CREATE VIEW own AS SELECT * FROM cardgames_records;"
               "CREATE FUNCTION refuse() RETURNS trigger AS $$ BEGIN RAISE 'no edits'; END $$ "
               "LANGUAGE plpgsql; CREATE TRIGGER fixed BEFORE UPDATE ON cardgames_records "
               "FOR EACH ROW EXECUTE FUNCTION refuse()");
    figures before = ask(scores, ASK_RECORDS);
    for (int times = 0; times < 2; times++)
        assert_ok(cg_scores_prepare(scores, NULL));
    assert_answer(scores, ASK_RECORDS, before.text);
    ck_assert_str_eq(server_query("SELECT DISTINCT own.void, own_void, ours.void, "
                                  "player_corrected_at IS NULL FROM own, cardgames_records ours"),
                     "mine|mine|f|t");
    ck_assert(strstr(server_query("UPDATE cardgames_records SET station = 'x'"), "no edits"));
    cg_scores_free(scores);
}

/* A restore of the table alone brings no trigger, since that lacks its function. */
TEST(a_table_that_has_kept_its_retry_key_and_lost_its_trigger_is_not_migrated_twice)
{
    cg_scores *scores = open_restored(1);
    server_run("CREATE VIEW own AS SELECT * FROM cardgames_records");
    assert_ok(cg_scores_prepare(scores, NULL));
    server_run("UPDATE cardgames_records SET void = true WHERE high_score = 1500");
    figures before = ask(scores, ASK_SUMMARY);
    server_run("DROP TRIGGER cardgames_edited ON cardgames_records");
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_answer(scores, ASK_SUMMARY, before.text);
    cg_scores_free(scores);
}

TEST(a_terminal_reads_an_old_table_and_its_scores_wait_until_the_owner_has_migrated_it)
{
    cg_scores *owner = open_restored(1);
    cg_scores *scores = open_as_terminal();
    cg_records *records = make_run(800, 1);
    cg_error *error;
    assert_answer(scores, ASK_WINS, "1-2");
    assert_status(cg_scores_prepare(scores, NULL), CG_NOT_AVAILABLE);
    assert_status(cg_scores_add_all(scores, records, &error), CG_NOT_AVAILABLE);
    assert_says(error, "cardgames prepare --scores");

    assert_ok(cg_scores_prepare(owner, NULL));
    assert_ok(cg_scores_add_all(scores, records, NULL));
    ck_assert_uint_eq(count_high_scores(scores), 3);
    cg_records_free(records);
    cg_scores_free(scores);
    cg_scores_free(owner);
}

TEST(a_role_that_may_only_add_can_import_but_not_correct)
{
    cg_scores *owner = open_restored(2);
    cg_scores *scores = open_as_terminal();
    cg_scores *source;
    cg_query *query;
    cg_error *error;
    assert_ok(cg_scores_new_memory(&source));
    add_run(source, 800, 2);
    assert_ok(cg_query_new(&query, source));
    for (int times = 0; times < 2; times++)
        assert_ok(cg_scores_import(scores, query, NULL, NULL));
    ck_assert_uint_eq(count_high_scores(scores), 4);
    assert_status(cg_scores_rename(scores, "Ada", "Cy", NULL, &error), CG_IO_ERROR);
    assert_says(error, "permission denied");
    cg_query_free(query);
    cg_scores_free(source);
    cg_scores_free(scores);
    cg_scores_free(owner);
}

TEST(a_migration_that_cannot_have_the_table_gives_busy_and_changes_nothing)
{
    cg_scores *scores = open_restored(1);
    server_query("BEGIN; SELECT count(*) FROM cardgames_records");
    assert_ok(cg_scores_set_timeout(scores, 500));
    assert_status(cg_scores_prepare(scores, NULL), CG_BUSY);
    ck_assert_str_eq(server_query("COMMIT; SELECT count(retry_key) FROM cardgames_records"), "1");
    cg_scores_free(scores);
}

TEST(an_old_row_with_a_bad_time_is_carried_over_and_reported_and_a_new_one_is_refused)
{
    static const char bad[] =
        "INSERT INTO cardgames_records (recorded_at, winner) VALUES ('0226-01-01', 'player')";
    cg_scores *scores = open_restored(1);
    server_run(bad);
    for (int migrated = 0; migrated < 2; migrated++) {
        assert_answer(scores, ASK_SUMMARY, "the row with id 7 has a time");
        assert_answer(scores, ASK_WINS, "the row with id 7 has a time");
        add_run(scores, 800, 1);
    }
    ck_assert(strstr(server_query(bad), "violates check constraint"));
    cg_scores_free(scores);
}

TEST_EACH(no_column_that_an_admin_adds_changes_an_answer_or_stops_an_add, 2)
{
    cg_scores *scores = open_restored(_i + 1);
    figures before[QUESTIONS];
    for (question which = 0; which < QUESTIONS; which++)
        before[which] = ask(scores, which);
    server_run("ALTER TABLE cardgames_records ADD place int, ADD counts int, ADD seconds int, "
               "ADD merit int, ADD row_number int, ADD chosen int, ADD given int, ADD stored int, "
               "ADD IF NOT EXISTS retry_key int, ADD IF NOT EXISTS wagered text DEFAULT 'lots'");
    for (question which = 0; which < QUESTIONS; which++)
        assert_answer(scores, which, before[which].text);
    add_varied(scores, 0, 10);
    assert_ok(cg_scores_rename(scores, "Ada", "Cy", NULL, NULL));
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

TEST(a_table_outside_the_search_path_is_an_error_and_no_second_one_is_made_by_chance)
{
    cg_scores *owner = open_restored(2);
    char address[200];
    snprintf(address, sizeof address, "%s", server_address("admin", server_port()));
    *strchr(address, '?') = '\0';
    cg_scores *scores;
    cg_error *error;
    assert_ok(cg_scores_open(&scores, address, NULL));
    assert_answer(scores, ASK_SUMMARY, "search_path does not reach");
    assert_status(cg_scores_prepare(scores, NULL), CG_IO_ERROR);
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_IO_ERROR);
    assert_says(error, "the table is in the schema test_");
    cg_scores_free(scores);
    cg_scores_free(owner);
}

TEST(sql_that_changes_a_name_or_a_void_mark_on_the_server_sets_its_time)
{
    cg_scores *scores = open_server();
    assert_ok(cg_scores_prepare(scores, NULL));
    server_run("SET timezone = UTC; INSERT INTO cardgames_records (high_score) VALUES (5);"
               "UPDATE cardgames_records SET player = 'Bo', station = 'moved'");
    ck_assert_str_eq(server_query("SELECT now() - player_corrected_at BETWEEN '0 s' AND '100 s', "
                                  "void_corrected_at IS NULL FROM cardgames_records"),
                     "t|t");
    ck_assert_str_eq(server_query("UPDATE cardgames_records SET void = true, void_corrected_at = "
                                  "'3000-01-01'; UPDATE cardgames_records SET void = false "
                                  "RETURNING void_corrected_at"),
                     "3000-01-01 00:00:01+00");
    cg_scores_free(scores);
}
