/* A child that is forked while other threads are in the middle of their calls. */
#include "children.h"
#include "repositories.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#if HAS_SQLITE
#include "admin.h"
#endif

static cg_scores *shared;
static atomic_bool stopping;
static atomic_int calls;

static cg_status ignore_record(void *context, const cg_record *record, cg_error **error)
{
    (void)context, (void)record, (void)error;
    sched_yield();
    return CG_OK;
}

static cg_status show_one(void *context, cg_sink *sink, cg_error **error)
{
    (void)context, (void)error;
    cg_sink_put(sink, CG_RECORD_HIGH_SCORE, 500, 0);
    return CG_OK;
}

static void *keep_adding(void *unused)
{
    for (; !stopping; calls++)
        require(cg_scores_add_win(shared, CG_SIDE_PLAYER, NULL) == CG_OK);
    return unused;
}

static void use_shared(int unused)
{
    (void)unused;
    require(cg_scores_add_high_score(shared, 500, NULL) == CG_OK);
    require(count_high_scores(shared) > 0);
}

TEST_EACH(a_child_forked_while_other_threads_write_can_use_the_repository, ALL_KINDS)
{
    enum { THREADS = 2, CHILDREN = 20 };
    static const cg_scores_backend endless = {.add = ignore_record, .visit = show_one};
    enter_scratch_folder_in_memory();
    if (kind_at(_i) == CG_SCORES_CUSTOM)
        assert_ok(cg_scores_new_custom(&shared, &endless, sizeof endless, NULL));
    else
        shared = open_kind(_i);
    pthread_t threads[THREADS];
    pid_t children[CHILDREN];
    for (int i = 0; i < THREADS; i++)
        require(pthread_create(&threads[i], NULL, keep_adding, NULL) == 0);
    for (int i = 0; i < CHILDREN; i++) {
        for (int before = calls; calls == before;)
            sched_yield();
        children[i] = start_child(use_shared, 0);
    }
    stopping = true;
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < CHILDREN; i++)
        finish_child(children[i]);
    if (cg_scores_get_path(shared))
        ck_assert_uint_eq(count_high_scores(shared), CHILDREN);
    cg_scores_free(shared);
}

#if HAS_SQLITE
/* An import reads its source twice, the second time with the database locked. */
static cg_status linger_the_second_time(void *context, cg_sink *sink, cg_error **error)
{
    show_one(context, sink, error);
    for (calls++; calls == 2 && !stopping;)
        sched_yield();
    return CG_OK;
}

static void *import_slowly(void *unused)
{
    static const cg_scores_backend slow = {.add = ignore_record, .visit = linger_the_second_time};
    cg_scores *source;
    cg_query *query;
    require(cg_scores_new_custom(&source, &slow, sizeof slow, NULL) == CG_OK);
    require(cg_query_new(&query, source) == CG_OK);
    require(cg_scores_import(shared, query, NULL, NULL) == CG_OK);
    cg_query_free(query);
    cg_scores_free(source);
    return unused;
}

TEST_EACH(a_fork_does_not_wait_for_an_import_and_the_child_does_not_inherit_its_lock, 2)
{
    enter_scratch_folder_in_memory();
    shared = open_kind(DATABASE);
    assert_ok(cg_scores_prepare(shared, NULL));
    if (_i)
        ck_assert_str_eq(admin_query(SCORES, "PRAGMA journal_mode = WAL"), "wal");
    pthread_t thread;
    require(pthread_create(&thread, NULL, import_slowly, NULL) == 0);
    while (calls < 2)
        sched_yield();
    pid_t child = start_child(use_shared, 0);
    stopping = true;
    pthread_join(thread, NULL);
    finish_child(child);
    assert_holds(shared, "500,500");
    cg_scores_free(shared);
}
#endif
