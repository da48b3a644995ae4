/* Processes that share a file, and that are killed while writing to it. */
#include "children.h"
#include "core/random.h"
#include "crowd.h"
#include "repositories.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    int kind;
    atomic_int at_the_gate;
    /* Between a writer and its killer. The first two count records in the file. */
    atomic_size_t acknowledged;
    atomic_size_t attempted;
    atomic_int calls;
} family_memory;

static family_memory *family(void) { return memory_shared_with_children(); }

static const char *path(void) { return family()->kind == TEXT ? "scores.txt" : "scores.sqlite"; }

static cg_scores *open_shared(void)
{
    cg_scores *scores;
    cg_error *error;
    if (cg_scores_open(&scores, path(), &error) != CG_OK)
        fail_at(__FILE__, __LINE__, cg_error_get_message(error));
    return scores;
}

static void choose_file(int kind)
{
    enter_scratch_folder();
    family()->kind = kind;
}

static cg_scores *open_at_the_gate(void)
{
    for (family()->at_the_gate++; family()->at_the_gate < WRITERS;)
        usleep(1000);
    return open_shared();
}

static void start_together(pid_t children[WRITERS], void (*work)(int))
{
    for (int writer = 0; writer < WRITERS; writer++)
        children[writer] = start_child(work, writer);
}

static void write_a_share(int writer) { write_share(open_at_the_gate(), writer); }

TEST_EACH(sixteen_processes_add_to_one_new_file_while_another_reads, FILE_KINDS)
{
    pid_t children[WRITERS];
    enter_scratch_folder_in_memory();
    choose_file(_i);
    start_together(children, write_a_share);
    cg_scores *scores = open_shared();
    for (int writer = 0, seen = 0; writer < WRITERS; writer++) {
        for (; is_running(children[writer]); usleep(20000)) {
            int now = check_shares(scores);
            require(now >= seen);
            seen = now;
        }
        finish_child(children[writer]);
    }
    ck_assert_int_eq(check_shares(scores), CROWD_RECORDS);
    ck_assert_int_eq(cg_scores_get_kind(scores), kind_at(_i));
    cg_scores_free(scores);
}

static void begin_a_day(int writer)
{
    cg_scores *scores = open_at_the_gate();
    if (writer % 2)
        require(cg_scores_prepare(scores, NULL) == CG_OK);
    require(count_high_scores(scores) < WRITERS);
    require(cg_scores_add_high_score(scores, 500, NULL) == CG_OK);
}

TEST_EACH(the_race_to_create_a_file_has_no_losers, REPEATS(10) * FILE_KINDS)
{
    pid_t children[WRITERS];
    enter_scratch_folder_in_memory();
    choose_file(_i % FILE_KINDS);
    start_together(children, begin_a_day);
    for (int writer = 0; writer < WRITERS; writer++)
        finish_child(children[writer]);
    cg_scores *scores = open_shared();
    ck_assert_uint_eq(count_high_scores(scores), WRITERS);
    cg_scores_free(scores);
}

#define FIRST_SCORE INT64_C(1000000000000000)

static void write_until_killed(int batch)
{
    cg_scores *scores = open_shared();
    for (;;) {
        family()->attempted += (size_t)batch;
        family()->calls++;
        add_run(scores, FIRST_SCORE + (int64_t)family()->acknowledged, (size_t)batch);
        family()->acknowledged += (size_t)batch;
    }
}

static void kill_a_writer(int batch, uint64_t luck)
{
    family()->calls = 0;
    pid_t child = start_child(write_until_killed, batch);
    while (family()->calls <= (int)(luck % 3) && is_running(child))
        usleep(50);
    usleep((useconds_t)(luck / 3 % 2000));
    kill_child(child);
}

TEST_EACH(killed_writers_lose_nothing_acknowledged_and_leave_no_part, FILE_KINDS)
{
    choose_file(_i);
    cg_scores *scores = open_shared();
    uint64_t seed = 1;
    size_t stored = 0;
    for (int writer = 0; writer < REPEATS(200); writer++) {
        /* A new file now and then, so that some die while creating one. */
        if (writer % 10 == 9) {
            ck_assert_uint_gt(stored, 0);
            require(remove(path()) == 0);
            stored = 0;
        }
        family()->acknowledged = family()->attempted = stored;
        kill_a_writer(writer % 4 ? 1 : 400, cgi_splitmix64(&seed));

        stored = count_high_scores(scores);
        assert_holds_run(scores, FIRST_SCORE, stored);
        ck_assert_uint_ge(stored, family()->acknowledged);
        ck_assert_uint_le(stored, family()->attempted);
        if (_i == DATABASE)
            ck_assert(stored == family()->acknowledged || stored == family()->attempted);
    }
    cg_scores_free(scores);
}
