/* The PostgreSQL repository as an admin meets it. */
#include "children.h"
#include "figures.h"
#include "proxy.h"
#include "repositories.h"
#include "scores/postgresql/libpq.h"
#include "server.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SAME_AS_LIBPQ(result, name, ...)                                                           \
    _Static_assert(_Generic(PQ##name, result(*)(__VA_ARGS__) : 1, default : 0), #name);
CGI_LIBPQ_FUNCTIONS(SAME_AS_LIBPQ)

TEST(our_constants_are_those_of_libpq)
{
    static const int pairs[][2] = {
        {CGI_PQ_CONNECTION_BAD, CONNECTION_BAD},
        {CGI_PQ_POLLING_FAILED, PGRES_POLLING_FAILED},
        {CGI_PQ_POLLING_READING, PGRES_POLLING_READING},
        {CGI_PQ_POLLING_WRITING, PGRES_POLLING_WRITING},
        {CGI_PQ_POLLING_OK, PGRES_POLLING_OK},
        {CGI_PQ_COMMAND_OK, PGRES_COMMAND_OK},
        {CGI_PQ_TUPLES_OK, PGRES_TUPLES_OK},
        {CGI_PQ_SINGLE_TUPLE, PGRES_SINGLE_TUPLE},
        {CGI_PQ_DIAG_SQLSTATE, PG_DIAG_SQLSTATE},
        {CGI_PQ_DIAG_MESSAGE_PRIMARY, PG_DIAG_MESSAGE_PRIMARY},
    };
    for (int i = 0; i < COUNT(pairs); i++)
        ck_assert_int_eq(pairs[i][0], pairs[i][1]);
}

static const char *library_instead;

void *__real_cgi_library_load(const char *name, int major_version);
void *__wrap_cgi_library_load(const char *name, int major_version);

void *__wrap_cgi_library_load(const char *name, int major_version)
{
    return library_instead ? __real_cgi_library_load(library_instead, 6)
                           : __real_cgi_library_load(name, major_version);
}

TEST_EACH(without_libpq_or_with_one_that_lacks_a_function_the_error_says_what_to_install, 2)
{
    library_instead = _i ? "m" : "no-such-library";
    cg_scores *scores;
    cg_error *error;
    assert_status(cg_scores_open(&scores, "postgresql://127.0.0.1/db", &error), CG_UNSUPPORTED);
    assert_says(error, "install libpq5");
}

/* Opening connects to nothing. */
static const char *const shown_as[][2] = {
    {"postgresql://ada:SECRET@host:5/db", "postgresql://ada@host:5/db"},
    {"postgres://ada:SECRET:%40@[::1],other/db", "postgres://ada@[::1],other/db"},
    {"postgresql://:SECRET@host", "postgresql://@host"},
    {"postgresql://host/db?password=SECRET", "postgresql://host/db"},
    {"postgresql:///db?pass%77ord=SECRET&host=/run&sslpassword=SECRET&sslmode=require",
     "postgresql:///db?host=/run&sslmode=require"},
    {"postgresql://", "postgresql://"},
};

TEST_EACH(the_path_is_the_address_without_its_password, COUNT(shown_as))
{
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, shown_as[_i][0], NULL));
    ck_assert_int_eq(cg_scores_get_kind(scores), CG_SCORES_POSTGRESQL);
    ck_assert_str_eq(cg_scores_get_path(scores), shown_as[_i][1]);
    cg_scores_free(scores);
}

static const char *const bad_addresses[][2] = {
    {"postgresql://ada:SE@CRET@host/db", "write @ as %40"},
    {"postgresql://ada:SE/CRET@host/db", "/ as %2F"},
    {"postgresql://host?password=SE@CRET", "write @ as %40"},
    {"postgresql://ada:SE%CRET@host/db", "invalid percent-encoded token"},
    {"postgresql://host/db?password=SE&CRET=", "invalid URI query parameter"},
    {"postgresql://ada:SECRET@[::1/db", "end of string reached"},
    {"postgresql:/ada:SECRET@host/db", "must start with postgresql://"},
    {"PostgreSQL://ada:SECRET@host/db", "must start with postgresql://"},
    {" postgresql+psycopg2://ada:SECRET@host/db", "must start with postgresql://"},
    {"jdbc:postgresql://host/db?password=SECRET", "must start with postgresql://"},
    {"host=host password=SECRET", "must start with postgresql://"},
    {"password=SECRET dbname=db", "must start with postgresql://"},
};

static void assert_keeps_secret(cg_error *error, const char *cause)
{
    ck_assert_ptr_null(strstr(cg_error_get_message(error), "CRET"));
    assert_says(error, cause);
}

TEST_EACH(a_bad_address_is_refused_with_its_cause_and_never_quoted, COUNT(bad_addresses))
{
    cg_scores *scores;
    cg_error *error;
    assert_status(cg_scores_open(&scores, bad_addresses[_i][0], &error), CG_INVALID_ARGUMENT);
    assert_keeps_secret(error, bad_addresses[_i][1]);
    assert_status(cg_scores_open_text(&scores, bad_addresses[_i][0], &error), CG_INVALID_ARGUMENT);
    assert_keeps_secret(error, "a PostgreSQL address");
}

TEST(only_an_address_is_taken_for_a_server)
{
    cg_scores *scores;
    cg_error *error;
    assert_status(cg_scores_open_postgresql(NULL, "postgresql://", NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_scores_open_postgresql(&scores, NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_scores_open_postgresql(&scores, "password=SECRET", &error),
                  CG_INVALID_ARGUMENT);
    assert_keeps_secret(error, "must start with postgresql://");
    enter_scratch_folder();
    assert_ok(cg_scores_open(&scores, "postgres/scores.txt", NULL));
    ck_assert_int_eq(cg_scores_get_kind(scores), CG_SCORES_TEXT);
    cg_scores_free(scores);
}

TEST_EACH(a_wrong_password_or_an_absent_server_is_an_error_without_the_password, 2)
{
    char address[100];
    snprintf(address, sizeof address, "postgresql://admin:SECRET@127.0.0.1:%d/postgres",
             _i ? closed_port() : server_port());
    cg_scores *scores;
    cg_error *error;
    assert_ok(cg_scores_open_postgresql(&scores, address, NULL));
    assert_status(cg_scores_prepare(scores, &error), CG_IO_ERROR);
    ck_assert_str_eq(cg_error_get_path(error), cg_scores_get_path(scores));
    assert_keeps_secret(error, _i ? "refused" : "password authentication failed");
    assert_holds(scores, "io_error");
    cg_scores_free(scores);
}

TEST(the_usual_environment_and_password_file_work)
{
    char line[100];
    snprintf(line, sizeof line, "127.0.0.1:*:*:admin:%s\n", getenv("TEST_SERVER_PASSWORD"));
    write_file("pgpass", text_bytes(line));
    require(chmod("pgpass", 0600) == 0);
    snprintf(line, sizeof line, "%d", server_port());
    setenv("PGPORT", line, 1);
    setenv("PGHOST", "127.0.0.1", 1);
    setenv("PGUSER", "admin", 1);
    setenv("PGPASSFILE", "pgpass", 1);
    setenv("PGCLIENTENCODING", "LATIN1", 1);
    server_admin();
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, "postgresql:///postgres", NULL));
    add_varied(scores, 0, 30);
    ck_assert_str_eq(server_query("SET client_encoding = UTF8; SELECT DISTINCT length(player) "
                                  "FROM public.cardgames_records WHERE player LIKE 'Z%'"),
                     "3");
    cg_scores_free(scores);
}

TEST(reading_makes_no_table)
{
    cg_scores *scores = open_server();
    assert_figures_follow_records(scores);
    ck_assert_str_eq(server_query("SELECT to_regclass('cardgames_records') IS NULL"), "t");
    cg_scores_free(scores);
}

static void *start_terminal(void *scores)
{
    require(cg_scores_prepare(scores, NULL) == CG_OK);
    for (int i = 0; i < 10; i++)
        add_varied(scores, i, 1);
    return NULL;
}

TEST_EACH(many_terminals_or_threads_may_start_at_once_and_each_id_is_kept_once, 2)
{
    enum { TERMINALS = 20 };
    cg_scores *scores[TERMINALS];
    pthread_t threads[TERMINALS];
    for (int i = 0; i < TERMINALS; i++)
        scores[i] = i > 0 && _i ? scores[0] : open_server();
    for (int i = 0; i < TERMINALS; i++)
        require(pthread_create(&threads[i], NULL, start_terminal, scores[i]) == 0);
    for (int i = 0; i < TERMINALS; i++)
        pthread_join(threads[i], NULL);
    ck_assert_str_eq(server_query("SELECT count(record_id), count(*) FROM cardgames_records"),
                     "48|48");
    for (int i = 0; i < (_i ? 1 : TERMINALS); i++)
        cg_scores_free(scores[i]);
}

TEST(a_role_that_may_only_insert_and_select_can_play_and_one_that_may_not_insert_is_told)
{
    char sql[300];
    snprintf(sql, sizeof sql,
             "CREATE ROLE terminal LOGIN PASSWORD '%s'; DO $$ BEGIN EXECUTE format("
             "'GRANT USAGE ON SCHEMA %%I TO terminal', current_schema()); END $$",
             getenv("TEST_SERVER_PASSWORD"));
    server_run(sql);
    cg_scores *owner = open_server();
    cg_scores *scores;
    cg_error *error;
    assert_ok(cg_scores_open(&scores, server_address("terminal", server_port()), NULL));
    assert_status(cg_scores_prepare(scores, &error), CG_IO_ERROR);
    assert_says(error, "permission denied for schema");

    assert_ok(cg_scores_prepare(owner, NULL));
    server_run("GRANT SELECT ON cardgames_records TO terminal");
    assert_status(cg_scores_prepare(scores, &error), CG_IO_ERROR);
    assert_says(error, "permission denied for table");

    server_run("GRANT INSERT ON cardgames_records TO terminal");
    assert_ok(cg_scores_prepare(scores, NULL));
    add_varied(scores, 0, 600);
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
    cg_scores_free(owner);
}

static void narrow(cg_query *query, int choice)
{
    if (choice & 1)
        assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "'); --", NULL));
    if (choice & 2)
        assert_ok(cg_query_match(query, CG_FIELD_STATION, "till 1", NULL));
    assert_ok(cg_query_set_period(query, choice & 4 ? 1005 : 0, choice & 8 ? 1012 : 0, NULL));
    assert_ok(cg_query_include_practice(query, choice & 16));
    if (choice == 32)
        assert_ok(cg_query_match(query, CG_FIELD_ID, "9E3779B10", NULL));
}

TEST(the_servers_answers_are_those_of_the_library_under_every_filter)
{
    cg_scores *scores[] = {open_server(), NULL};
    cg_scores *extra;
    assert_ok(cg_scores_new_memory(&scores[1]));
    assert_ok(cg_scores_new_memory(&extra));
    add_varied(extra, 5000, 100);
    add_varied(scores[0], 0, 600);
    cg_query *all;
    assert_ok(cg_query_new(&all, scores[0]));
    assert_ok(cg_scores_import(scores[1], all, NULL, NULL));
    cg_query_free(all);
    for (int choice = 0; choice <= 32; choice++) {
        for (int form = 0; form < 5; form++) {
            static const question questions[] = {ASK_SUMMARY, ASK_RECORDS, ASK_TOP, ASK_TOP,
                                                 ASK_TOP};
            figures answers[2];
            for (int side = 0; side < 2; side++) {
                cg_query *query;
                assert_ok(cg_query_new(&query, scores[side]));
                if (form == 4)
                    assert_ok(cg_query_add_scores(query, extra));
                narrow(query, choice);
                answers[side] = ask_query(query, questions[form], form == 3 ? SIZE_MAX : 2);
                cg_query_free(query);
            }
            ck_assert_str_eq(answers[0].text, answers[1].text);
        }
    }
    cg_scores_free(scores[0]);
    cg_scores_free(scores[1]);
    cg_scores_free(extra);
}

TEST(a_summary_is_added_up_on_the_server_also_past_64_bits)
{
    proxy *between = start_proxy();
    cg_scores *scores = open_server_at(between->port);
    assert_ok(cg_scores_prepare(scores, NULL));
    server_run(
        "INSERT INTO cardgames_records (high_score, starting_balance, final_balance, wagered)"
        "SELECT 9e15 - 2 * n, 9e15, 9e15 - n, n % 3 FROM generate_series(1, 3000) AS n");
    between->bytes_to_pass = 20000;
    figures summary = ask(scores, ASK_SUMMARY);
    ck_assert_str_eq(summary.text, "3000 scores, 8999999999994000 to 8999999999999998, mean "
                                   "8999999999996999; wins 0-0; took 4501500 in 3000");
    between->bytes_to_pass = 0;
    assert_figures_follow_records(scores);
    cg_scores_free(scores);
}

static const char *const bad_edits[] = {"high_score = -1", "void_corrected_at = '1969-01-01'",
                                        "starting_balance = 5"};

TEST_EACH(a_bad_row_is_named_and_not_lost_in_a_sum, COUNT(bad_edits))
{
    cg_scores *scores = open_server();
    add_run(scores, 0, 3);
    char sql[300];
    snprintf(
        sql, sizeof sql,
        "ALTER TABLE cardgames_records DROP CONSTRAINT cardgames_records_high_score_check, "
        "DROP CONSTRAINT cardgames_records_check1; UPDATE cardgames_records SET %s WHERE id = 3",
        bad_edits[_i]);
    server_run(sql);
    ck_assert_ptr_nonnull(strstr(ask(scores, ASK_SUMMARY).text, "the row with id 3 "));
    cg_scores_free(scores);
}

TEST(an_admins_rows_and_columns_show_in_every_figure_and_a_bad_row_is_named)
{
    cg_scores *scores = open_server();
    add_varied(scores, 0, 100);
    server_run("ALTER TABLE cardgames_records ADD note text; DELETE FROM cardgames_records "
               "WHERE id < 20; INSERT INTO cardgames_records (recorded_at, high_score, player) "
               "VALUES ('epoch', 5000, ''), ('9999-01-01', 5000, ''), (now(), 5000, 'New')");
    assert_figures_follow_records(scores);
    server_run("INSERT INTO cardgames_records (id, winner, player) "
               "SELECT n, 'player', ' Ada' FROM generate_series(200, 299) AS n");
    for (question which = ASK_WINS; which <= ASK_RECORDS; which++) {
        figures answer = ask(scores, which);
        assert_status(answer.status, CG_BAD_FORMAT);
        ck_assert_ptr_nonnull(strstr(answer.text, "the row with id 200"));
    }
    cg_scores_free(scores);
}

static const char *const clashes[] = {
    "INSERT INTO cardgames_records (id, high_score) VALUES (2, 5)",
    "INSERT INTO cardgames_records (high_score) VALUES (5); "
    "CREATE UNIQUE INDEX own ON cardgames_records (practice) WHERE high_score > 5",
};

TEST_EACH(a_record_that_clashes_with_an_admins_row_or_index_is_not_called_stored, COUNT(clashes))
{
    cg_scores *scores = open_server();
    cg_records *records = make_run(700, 1);
    cg_error *error;
    add_run(scores, 500, 1);
    server_run(clashes[_i]);
    assert_status(cg_scores_add_all(scores, records, &error), CG_IO_ERROR);
    assert_says(error, "duplicate key");

    server_run("DROP INDEX IF EXISTS own");
    assert_ok(cg_scores_add_all(scores, records, NULL));
    assert_holds(scores, "500,5,700");
    cg_records_free(records);
    cg_scores_free(scores);
}

TEST(a_table_that_is_dropped_during_play_is_made_again)
{
    cg_scores *scores = open_server();
    add_run(scores, 500, 1);
    server_run("DROP TABLE cardgames_records");
    add_run(scores, 700, 1);
    assert_holds(scores, "700");
    cg_scores_free(scores);
}

TEST(another_programs_table_of_that_name_is_refused)
{
    cg_scores *scores = open_server();
    server_run("CREATE TABLE cardgames_records (note text)");
    assert_status(cg_scores_prepare(scores, NULL), CG_BAD_FORMAT);
    assert_holds(scores, "bad_format");
    cg_scores_free(scores);
}

TEST(a_long_batch_whose_last_row_is_refused_stores_nothing)
{
    cg_scores *scores = open_server();
    cg_records *records = make_run(0, 1200);
    assert_ok(cg_scores_prepare(scores, NULL));
    server_run("ALTER TABLE cardgames_records ADD CHECK (high_score <> 1199)");
    assert_status(cg_scores_add_all(scores, records, NULL), CG_IO_ERROR);
    ck_assert_uint_eq(cg_records_get_count(records), 1200);
    assert_holds(scores, "");
    cg_records_free(records);
    cg_scores_free(scores);
}

static cg_status add_nothing(void *context, const cg_record *record, cg_error **error)
{
    (void)context, (void)record, (void)error;
    return CG_OK;
}

static cg_status fail_the_second_time(void *visits, cg_sink *sink, cg_error **error)
{
    for (int i = 0; i < 1200; i++)
        cg_sink_put(sink, CG_RECORD_HIGH_SCORE, i, 0);
    return ++*(int *)visits == 2 ? cg_error_set(error, CG_BUSY, "gone away") : CG_OK;
}

TEST(an_import_whose_source_fails_half_way_stores_nothing_and_gives_the_sources_error)
{
    static const cg_scores_backend backend = {.add = add_nothing, .visit = fail_the_second_time};
    cg_scores *scores = open_server();
    int visits = 0;
    cg_scores *source;
    cg_query *query;
    cg_error *error;
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_ok(cg_scores_new_custom(&source, &backend, sizeof backend, &visits));
    assert_ok(cg_query_new(&query, source));
    assert_status(cg_scores_import(scores, query, NULL, &error), CG_BUSY);
    assert_says(error, "gone away");
    assert_holds(scores, "");
    cg_query_free(query);
    cg_scores_free(source);
    cg_scores_free(scores);
}

TEST(the_longest_histories_are_stored_whole)
{
    enum { LONGEST = 4 << 20 };
    cg_scores *scores = open_server();
    cg_records *records = make_run(0, 0);
    cg_record *record = make_varied(4);
    char *history = memset(calloc(1, LONGEST + 1), 'h', LONGEST);
    assert_ok(cg_record_set_text(record, CG_FIELD_HISTORY, history, NULL));
    for (int i = 0; i < 2; i++)
        assert_ok(cg_records_add(records, record));
    assert_ok(cg_scores_add_all(scores, records, NULL));
    ck_assert_str_eq(server_query("SELECT length(history) FROM cardgames_records"),
                     "4194304|4194304");
    free(history);
    cg_record_free(record);
    cg_records_free(records);
    cg_scores_free(scores);
}
