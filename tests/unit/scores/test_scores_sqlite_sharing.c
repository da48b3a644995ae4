/* A live database that something else opens, closes or renames. */
#include "admin.h"
#include "children.h"
#include "repositories.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void (*meanwhile)(void);

static cg_status add_nothing(void *context, const cg_record *record, cg_error **error)
{
    (void)context, (void)record, (void)error;
    return CG_OK;
}

/* The lock's file shows that the destination is being written. */
static cg_status show_700(void *context, cg_sink *sink, cg_error **error)
{
    (void)context, (void)error;
    void (*work)(void) = meanwhile;
    if (work && access(SCORES "-writing", F_OK) == 0) {
        meanwhile = NULL;
        work();
    }
    cg_sink_put(sink, CG_RECORD_HIGH_SCORE, 700, 0);
    return CG_OK;
}

static void add_700_and_while_it_is_locked(cg_scores *scores, void (*work)(void))
{
    static const cg_scores_backend backend = {.add = add_nothing, .visit = show_700};
    cg_scores *source;
    cg_query *query;
    require(cg_scores_new_custom(&source, &backend, sizeof backend, NULL) == CG_OK);
    require(cg_query_new(&query, source) == CG_OK);
    meanwhile = work;
    require(cg_scores_import(scores, query, NULL, NULL) == CG_OK && !meanwhile);
    cg_query_free(query);
    cg_scores_free(source);
}

static cg_scores *open_with_500(void)
{
    enter_scratch_folder_in_memory();
    cg_scores *scores = open_kind(DATABASE);
    add_run(scores, 500, 1);
    return scores;
}

static void find_it_locked(int unused)
{
    (void)unused;
    require(strcmp(admin_query(SCORES, "SELECT 1 FROM records"), "database is locked") == 0);
}

static void close_it_elsewhere(void)
{
    close(open(SCORES, O_RDONLY));
    finish_child(start_child(find_it_locked, 0));
    find_it_locked(0);
}

TEST(closing_the_file_elsewhere_in_the_process_leaves_it_locked)
{
    cg_scores *scores = open_with_500();
    add_700_and_while_it_is_locked(scores, close_it_elsewhere);
    assert_holds(scores, "500,700");
    cg_scores_free(scores);
}

static int count_descriptors(void)
{
    int count = 0;
    for (int descriptor = 0; descriptor < 200; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

static void find_a_reader(int unused)
{
    (void)unused;
    require(strcmp(admin_query(SCORES, "BEGIN EXCLUSIVE"), "database is locked") == 0);
}

/* The lock is taken as another copy of SQLite would take it, unknown to ours. */
TEST(no_call_drops_a_lock_of_this_process_and_what_stays_open_for_it_is_used_again_and_closed)
{
    cg_scores *scores = open_with_500();
    int at_first = count_descriptors();
    int other = open(SCORES, O_RDONLY);
    struct flock shared = {.l_type = F_RDLCK, .l_start = (1 << 30) + 2, .l_len = 510};
    require(fcntl(other, F_SETLK, &shared) == 0);
    for (int i = 0; i < 20; i++)
        assert_holds(scores, "500");
    finish_child(start_child(find_a_reader, 0));
    ck_assert_int_le(count_descriptors(), at_first + 5);
    close(other);
    assert_holds(scores, "500");
    ck_assert_int_eq(count_descriptors(), at_first);
    cg_scores_free(scores);
}

static int lifeline[2];

static void leave_a_child_and_die(void)
{
    if (fork() == 0) {
        close(lifeline[1]);
        _exit((int)read(lifeline[0], &(char){0}, 1));
    }
    _exit(0);
}

static void write_and_die(int unused)
{
    (void)unused;
    add_700_and_while_it_is_locked(open_kind(DATABASE), leave_a_child_and_die);
}

TEST(a_child_does_not_keep_the_locks_of_a_writer_that_has_died)
{
    cg_scores *scores = open_with_500();
    require(pipe(lifeline) == 0);
    finish_child(start_child(write_and_die, 0));
    add_run(scores, 501, 1);
    assert_holds(scores, "500,501");
    ck_assert_int_eq(count_files(), 1);
    close(lifeline[1]);
    cg_scores_free(scores);
}

static void rename_and_find_the_name_locked(void)
{
    require(rename(SCORES, "archive") == 0);
    cg_scores *other = open_kind(DATABASE);
    require(cg_scores_set_timeout(other, 0) == CG_OK);
    require(cg_scores_add_high_score(other, 600, NULL) == CG_BUSY);
    cg_scores_free(other);
}

TEST(a_write_keeps_the_name_locked_through_a_rename_and_ends_in_the_file_that_has_it)
{
    cg_scores *scores = open_with_500();
    add_700_and_while_it_is_locked(scores, rename_and_find_the_name_locked);
    assert_holds(scores, "700");
    ck_assert_str_eq(admin_query("archive", "SELECT high_score FROM records"), "500");
    cg_scores_free(scores);
}

TEST(a_file_of_the_users_that_has_the_name_of_the_lock_is_left_alone)
{
    cg_scores *scores = open_with_500();
    write_file(SCORES "-writing", BYTES("a novel"));
    add_run(scores, 501, 1);
    ck_assert(file_holds(SCORES "-writing", BYTES("a novel")));
    cg_scores_free(scores);
}

typedef struct {
    atomic_int stored;
    atomic_bool stopping;
} progress;

static void keep_writing_and_reading(int unused)
{
    (void)unused;
    progress *shared = memory_shared_with_children();
    cg_scores *scores = open_kind(DATABASE);
    for (; !shared->stopping; shared->stored++) {
        cg_error *error;
        if (cg_scores_add_high_score(scores, 500, &error) != CG_OK)
            fail_at(__FILE__, __LINE__, cg_error_get_message(error));
        count_high_scores(scores);
    }
    cg_scores_free(scores);
}

TEST(three_writers_lose_nothing_while_the_database_is_renamed_again_and_again)
{
    enum { WRITERS = 3, RENAMES = 100 };
    enter_scratch_folder_in_memory();
    progress *shared = memory_shared_with_children();
    pid_t writers[WRITERS];
    char name[20];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = start_child(keep_writing_and_reading, 0);
    for (int i = 0; i <= RENAMES; i++) {
        for (int goal = shared->stored + 3; shared->stored < goal; usleep(1000))
            require(is_running(writers[i % WRITERS]));
        shared->stopping = i == RENAMES;
        for (int writer = 0; shared->stopping && writer < WRITERS; writer++)
            finish_child(writers[writer]);
        snprintf(name, sizeof name, "%d.sqlite", i);
        rename(SCORES, name);
    }
    uint64_t found = 0;
    for (int i = 0; i <= RENAMES; i++) {
        cg_scores *archive;
        snprintf(name, sizeof name, "%d.sqlite", i);
        assert_ok(cg_scores_open(&archive, name, NULL));
        found += count_high_scores(archive);
        cg_scores_free(archive);
    }
    ck_assert_uint_eq(found, (uint64_t)shared->stored);
}
