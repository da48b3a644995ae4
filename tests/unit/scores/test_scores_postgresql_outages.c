/* The PostgreSQL repository while its server or its network fails. */
#include "children.h"
#include "figures.h"
#include "platform/clock.h"
#include "proxy.h"
#include "repositories.h"
#include "server.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* While `skipping`, each wait on a socket ends at once and moves the library's clock on. */
static atomic_bool skipping;
static atomic_uint_least64_t skipped_ms;
static atomic_uint_least64_t stopped_at_ms;

uint64_t __real_cgi_clock_steady_ms(void);
uint64_t __wrap_cgi_clock_steady_ms(void);
bool __real_cgi_socket_wait(int socket, int uses, int milliseconds);
bool __wrap_cgi_socket_wait(int socket, int uses, int milliseconds);

uint64_t __wrap_cgi_clock_steady_ms(void)
{
    return (skipping ? stopped_at_ms : __real_cgi_clock_steady_ms()) + skipped_ms;
}

bool __wrap_cgi_socket_wait(int socket, int uses, int milliseconds)
{
    bool ready = __real_cgi_socket_wait(socket, uses, skipping ? 0 : milliseconds);
    skipped_ms += skipping && !ready ? (uint64_t)milliseconds : 0;
    return ready;
}

static void fall_silent(proxy *network, bool silent)
{
    stopped_at_ms = __real_cgi_clock_steady_ms();
    skipping = network->silent = silent;
}

static uint64_t time_a_failed_add(cg_scores *scores)
{
    uint64_t before = skipped_ms;
    cg_error *error;
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_BUSY);
    assert_says(error, "the server has not answered");
    return skipped_ms - before;
}

TEST_EACH(a_silent_server_costs_one_timeout_and_then_little_for_each_add, 2)
{
    proxy *network = start_proxy();
    cg_scores *scores = open_server_at(network->port);
    if (_i)
        assert_ok(cg_scores_prepare(scores, NULL));
    fall_silent(network, true);
    ck_assert_uint_eq(time_a_failed_add(scores), 10000);
    for (int game = 0; game < 3; game++)
        ck_assert_uint_eq(time_a_failed_add(scores), 500);
    skipped_ms += 300000;
    ck_assert_uint_eq(time_a_failed_add(scores), 10000);
    for (question which = 0; which < QUESTIONS; which++) {
        uint64_t before = skipped_ms;
        assert_status(ask(scores, which).status, CG_BUSY);
        ck_assert_uint_eq(skipped_ms - before, 10000);
    }

    fall_silent(network, false);
    assert_ok(cg_scores_set_timeout(scores, 1000000));
    add_run(scores, 500, 1);
    assert_holds(scores, "500");
    assert_ok(cg_scores_set_timeout(scores, 10000));
    fall_silent(network, true);
    ck_assert_uint_eq(time_a_failed_add(scores), 10000);
    cg_scores_free(scores);
}

static void do_nothing(int unused) { (void)unused; }

/* A pipe stands in for a name server that does not answer: libpq reads it in the same call. */
TEST(a_start_that_hangs_inside_libpq_does_not_outlast_the_timeout)
{
    enter_scratch_folder();
    char address[100];
    snprintf(address, sizeof address, "postgresql://127.0.0.1:%d/db?service=slow", closed_port());
    require(mkfifo("services", 0600) == 0 && setenv("PGSERVICEFILE", "services", 1) == 0);
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, address, NULL));
    assert_ok(cg_scores_set_timeout(scores, 50));
    assert_status(cg_scores_prepare(scores, NULL), CG_BUSY);
    cg_scores_free(scores);
    write_file("services", BYTES("[slow]\n"));
    finish_child(start_child(do_nothing, 0)); /* a fork waits for that start to end */
}

static void await_lock_waiters(const char *count)
{
    while (strcmp(server_query("SELECT count(*) FROM pg_locks WHERE NOT granted"), count) != 0)
        cgi_clock_sleep_us(10000);
}

TEST(an_add_behind_a_lock_gives_busy_and_is_not_stored_later)
{
    cg_scores *scores = open_server();
    add_run(scores, 500, 1);
    server_run("BEGIN; LOCK cardgames_records");
    assert_ok(cg_scores_set_timeout(scores, 300));
    assert_status(cg_scores_add_high_score(scores, 700, NULL), CG_BUSY);
    await_lock_waiters("0");
    server_run("COMMIT");
    assert_ok(cg_scores_set_timeout(scores, 10000));
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

static void count_event(const cg_event *event, void *count)
{
    (void)event;
    ++*(int *)count;
}

TEST_EACH(a_commit_whose_answer_is_lost_is_stored_and_announced_once_with_or_without_ids, 3)
{
    static const int batches[][2] = {{0, 1}, {4, 1}, {0, 1100}};
    proxy *network = start_proxy();
    cg_scores *scores = open_server_at(network->port);
    int announced = 0;
    assert_ok(cg_scores_prepare(scores, NULL));
    assert_ok(cg_scores_listen(scores, count_event, &announced, NULL));
    network->answers_to_lose = 2;
    add_varied(scores, batches[_i][0], batches[_i][1]);
    ck_assert_int_eq(network->connections, 3);
    ck_assert_int_eq(announced, batches[_i][1]);
    ck_assert_int_eq(strtol(server_query("SELECT count(*) FROM cardgames_records"), NULL, 10),
                     announced);
    cg_scores_free(scores);
}

TEST(an_add_that_never_hears_its_answer_fails_and_its_id_makes_a_retry_safe)
{
    proxy *network = start_proxy();
    cg_scores *scores = open_server_at(network->port);
    cg_record *record = make_varied(0);
    assert_ok(cg_scores_prepare(scores, NULL));
    network->answers_to_lose = 100;
    assert_status(cg_scores_add(scores, record, NULL), CG_IO_ERROR);
    network->answers_to_lose = 0;
    assert_ok(cg_scores_add(scores, record, NULL));
    ck_assert_str_eq(server_query("SELECT count(*) FROM cardgames_records"), "1");
    cg_record_free(record);
    cg_scores_free(scores);
}

TEST(a_visit_that_is_cut_off_is_an_error_and_shows_no_record_twice)
{
    proxy *network = start_proxy();
    cg_scores *scores = open_server_at(network->port);
    add_run(scores, 0, 5000);
    network->bytes_to_pass = 150000;
    assert_status(ask(scores, ASK_RECORDS).status, CG_IO_ERROR);
    ck_assert_int_eq(network->connections, 1);
    assert_holds_run(scores, 0, 5000);
    cg_scores_free(scores);
}

TEST(it_connects_again_after_a_restart_whether_or_not_it_was_used_meanwhile)
{
    cg_scores *used = open_server();
    cg_scores *idle = open_server();
    add_run(used, 500, 1);
    add_run(idle, 501, 1);
    control_server("kill");
    assert_status(cg_scores_add_high_score(used, 700, NULL), CG_IO_ERROR);
    control_server("start");
    add_run(used, 502, 1);
    add_run(idle, 503, 1);
    server_query("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE "
                 "application_name = current_schema() AND pid <> pg_backend_pid()");
    assert_holds(used, "500,501,502,503");
    cg_scores_free(used);
    cg_scores_free(idle);
}

static cg_scores *inherited;

static void add_and_leave(int score)
{
    require(cg_scores_add_high_score(inherited, score, NULL) == CG_OK);
    cg_scores_free(inherited);
}

static void *add_700(void *unused)
{
    require(cg_scores_add_high_score(inherited, 700, NULL) == CG_OK);
    return unused;
}

TEST(a_child_forked_while_another_thread_waits_for_the_server_can_add)
{
    inherited = open_server();
    assert_ok(cg_scores_set_timeout(inherited, 100000));
    assert_ok(cg_scores_prepare(inherited, NULL));
    server_run("BEGIN; LOCK cardgames_records");
    pthread_t thread;
    require(pthread_create(&thread, NULL, add_700, NULL) == 0);
    await_lock_waiters("1");
    pid_t child = start_child(add_and_leave, 700);
    await_lock_waiters("2");
    server_run("COMMIT");
    finish_child(child);
    pthread_join(thread, NULL);
    assert_holds(inherited, "700,700");
    cg_scores_free(inherited);
}

static bool fork_and_go_on(const cg_record *record, void *child)
{
    (void)record;
    if (*(pid_t *)child < 0)
        *(pid_t *)child = fork();
    return true;
}

TEST(it_keeps_one_connection_which_a_forked_child_neither_uses_nor_closes)
{
    proxy *network = start_proxy();
    inherited = open_server_at(network->port);
    add_run(inherited, 500, 1);
    assert_figures_follow_records(inherited);
    ck_assert_int_eq(network->connections, 1);
    finish_child(start_child(add_and_leave, 501));
    ck_assert_int_eq(network->connections, 2);

    pid_t child = -1;
    cg_status status = cg_scores_visit(inherited, fork_and_go_on, &child, NULL);
    if (child == 0)
        _exit(status == CG_IO_ERROR ? 0 : 1);
    assert_ok(status);
    finish_child(child);
    assert_holds(inherited, "500,501");
    ck_assert_int_eq(network->connections, 2);
    cg_scores_free(inherited);
}
