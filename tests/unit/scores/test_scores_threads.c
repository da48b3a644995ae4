/* Threads that share a repository or its file. Meant for ThreadSanitizer as well. */
#include "crowd.h"
#include "ledger.h"
#include "repositories.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static cg_scores *shared; /* NULL if each thread opens the file for itself */
static int file_kind;
static pthread_barrier_t gate;
static atomic_int writing;
static _Thread_local int heard;

static void count_record(const cg_event *event, void *context)
{
    (void)event, (void)context;
    heard++;
}

static cg_scores *take_handle(void)
{
    pthread_barrier_wait(&gate);
    if (shared)
        return shared;
    cg_scores *scores = open_kind(file_kind);
    require(cg_scores_listen(scores, count_record, NULL, NULL) == CG_OK);
    return scores;
}

static void drop_handle(cg_scores *scores)
{
    if (scores != shared)
        cg_scores_free(scores);
}

static void *write_a_share(void *number)
{
    cg_scores *scores = take_handle();
    write_share(scores, *(int *)number);
    require(heard == RECORDS_EACH);
    drop_handle(scores);
    writing--;
    return NULL;
}

static void run_crowd(void)
{
    pthread_t threads[WRITERS];
    int numbers[WRITERS];
    writing = WRITERS;
    require(pthread_barrier_init(&gate, NULL, WRITERS + 1) == 0);
    for (int i = 0; i < WRITERS; i++) {
        numbers[i] = i;
        require(pthread_create(&threads[i], NULL, write_a_share, &numbers[i]) == 0);
    }
    cg_scores *scores = take_handle();
    for (int seen = 0; writing > 0; usleep(20000)) {
        int now = check_shares(scores);
        require(now >= seen && cg_scores_set_timeout(scores, 10000) == CG_OK);
        seen = now;
    }
    for (int i = 0; i < WRITERS; i++)
        pthread_join(threads[i], NULL);
    ck_assert_int_eq(check_shares(scores), CROWD_RECORDS);
    ck_assert_int_eq(heard, 0);
    cg_scores_free(scores);
}

TEST_EACH(sixteen_threads_add_through_one_handle_while_another_reads, ALL_KINDS)
{
    enter_scratch_folder_in_memory();
    shared = open_kind(_i);
    assert_ok(cg_scores_listen(shared, count_record, NULL, NULL));
    run_crowd();
}

TEST_EACH(sixteen_threads_add_through_their_own_handles_while_another_reads, FILE_KINDS)
{
    enter_scratch_folder_in_memory();
    file_kind = _i;
    run_crowd();
}

static bool unlisten(const cg_record *record, void *token)
{
    (void)record;
    assert_ok(cg_scores_unlisten(shared, *(cg_token *)token));
    return false;
}

static void meet(const cg_event *event, void *context)
{
    (void)event, (void)context;
    pthread_barrier_wait(&gate);
}

static void *add_one(void *unused)
{
    require(cg_scores_add_high_score(shared, 500, NULL) == CG_OK);
    return unused;
}

/* Each thread's listener waits for the other's, so both are inside one at once. */
static void add_from_two_threads_that_meet(void)
{
    pthread_t other;
    require(pthread_barrier_init(&gate, NULL, 2) == 0);
    require(pthread_create(&other, NULL, add_one, NULL) == 0);
    add_one(NULL);
    pthread_join(other, NULL);
}

TEST_EACH(a_listener_on_one_thread_neither_blocks_nor_refuses_another, ALL_KINDS)
{
    shared = open_kind(_i);
    assert_ok(cg_scores_listen(shared, meet, NULL, NULL));
    add_from_two_threads_that_meet();
    assert_holds(shared, "500,500");
    cg_scores_free(shared);
}

TEST(a_listener_removed_by_a_visitor_leaves_nothing_for_later_threads_to_tidy)
{
    cg_token token;
    assert_ok(cg_scores_new_memory(&shared));
    add_run(shared, 0, 1);
    assert_ok(cg_scores_listen(shared, count_record, NULL, &token));
    assert_ok(cg_scores_listen(shared, meet, NULL, NULL));
    assert_ok(cg_scores_visit(shared, unlisten, &token, NULL));
    add_from_two_threads_that_meet();
    ck_assert_int_eq(heard, 0);
    cg_scores_free(shared);
}

static void *play_and_leave(void *game)
{
    for (int round = 0; round < RECORDS_EACH; round++)
        require(cg_highlow_begin(game) == CG_OK && cg_highlow_reset(game) == CG_OK);
    cg_highlow_free(game);
    return NULL;
}

TEST(the_last_game_to_leave_on_any_thread_destroys_the_repository_once)
{
    static ledger book;
    pthread_t threads[WRITERS];
    cg_scores *scores = open_ledger(&book, &plain_ledger);
    for (int i = 0; i < WRITERS; i++) {
        cg_highlow *game;
        assert_ok(cg_highlow_new(&game));
        assert_ok(cg_highlow_set_scores(game, scores));
        require(pthread_create(&threads[i], NULL, play_and_leave, game) == 0);
    }
    cg_scores_free(scores);
    for (int i = 0; i < WRITERS; i++)
        pthread_join(threads[i], NULL);
    ck_assert_uint_eq(book.count, CROWD_RECORDS);
    ck_assert_int_eq(book.destroys, 1);
}
