/* A database whose every step in turn fails, or is the writer's last. */
#include "children.h"
#include "faulty_sqlite.h"
#include "figures.h"
#include "repositories.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int steps_left; /* negative once the fault has struck */
static bool counts_memory;
static bool stays_broken;

static bool fail_in_turn(sqlite_step step)
{
    if ((step == STEP_ALLOCATE) != counts_memory)
        return false;
    return steps_left-- == 0 || (stays_broken && steps_left < 0);
}

static void fail_after(int steps)
{
    steps_left = steps;
    intercept_sqlite(fail_in_turn);
}

static bool fault_struck(void)
{
    intercept_sqlite(NULL);
    return steps_left < 0;
}

/* With no scores, there is no file either. */
static bytes make_start(size_t scores_held)
{
    enter_scratch_folder_in_memory();
    intercept_sqlite(NULL);
    cg_scores *scores = open_kind(DATABASE);
    add_run(scores, 0, scores_held);
    cg_scores_free(scores);
    return scores_held ? read_file(SCORES) : BYTES("");
}

static void restore(bytes start)
{
    remove(SCORES "-journal");
    remove(SCORES);
    if (start.size)
        write_file(SCORES, start);
}

static void assert_blames_the_fault(cg_status status, int step)
{
    ck_assert_msg(status == (counts_memory ? CG_OUT_OF_MEMORY : CG_IO_ERROR), "step %d gave %s",
                  step, cg_status_name(status));
}

TEST_EACH(whichever_step_of_an_add_fails_its_status_tells_whether_it_was_stored, 6)
{
    size_t old = _i & 1 ? 3 : 0;
    counts_memory = _i & 2;
    stays_broken = _i & 4;
    bytes start = make_start(old);
    cg_scores *scores = open_kind(DATABASE);
    int failures = 0;
    int stride = !counts_memory ? 1 : old ? 3 : 53; /* making the tables takes thousands */
    for (int step = 0, struck = true; struck; step += stride) {
        restore(start);
        cg_records *records = make_run((int64_t)old, 2);
        fail_after(step);
        cg_status status = cg_scores_add_all(scores, records, NULL);
        struck = fault_struck();
        if (status != CG_OK) {
            failures++;
            assert_blames_the_fault(status, step);
            assert_holds_run(scores, 0, old);
            assert_ok(cg_scores_add_all(scores, records, NULL));
        }
        assert_holds_run(scores, 0, old + 2);
        cg_records_free(records);
    }
    ck_assert_int_gt(failures, 10);
    cg_scores_free(scores);
}

TEST_EACH(whichever_step_of_a_read_fails_the_summary_is_whole_or_absent, 4)
{
    counts_memory = _i & 1;
    stays_broken = _i & 2;
    make_start(150);
    int failures = 0;
    for (int step = 0, struck = true; struck; step++) {
        cg_scores *scores;
        cg_summary *summary = NULL;
        fail_after(step);
        cg_status status = cg_scores_open(&scores, SCORES, NULL);
        if (status == CG_OK)
            status = cg_scores_summarize(scores, &summary, NULL);
        struck = fault_struck();
        failures += status != CG_OK;
        if (status != CG_OK)
            assert_blames_the_fault(status, step);
        ck_assert_uint_eq(cg_summary_get_high_score_count(summary), status == CG_OK ? 150 : 0);
        cg_summary_free(summary);
        cg_scores_free(scores);
    }
    ck_assert_int_gt(failures, 10);
}

static bool die_in_turn(sqlite_step step)
{
    if (step != STEP_ALLOCATE && step != STEP_READ && steps_left-- == 0)
        _exit(0);
    return false;
}

static void add_and_die(int step)
{
    intercept_sqlite(NULL);
    cg_scores *scores = open_kind(DATABASE);
    int64_t old = (int64_t)count_high_scores(scores);
    steps_left = step;
    intercept_sqlite(die_in_turn);
    add_run(scores, old, 300);
    write_file("survived", BYTES(""));
}

TEST_EACH(a_writer_that_dies_at_any_step_leaves_all_of_its_batch_or_none, 2)
{
    size_t old = _i ? 3 : 0;
    bytes start = make_start(old);
    int step = 0;
    for (; access("survived", F_OK) != 0; step++) {
        restore(start);
        finish_child(start_child(add_and_die, step));
        cg_scores *scores = open_kind(DATABASE);
        size_t count = count_high_scores(scores);
        ck_assert(count == old || count == old + 300);
        add_run(scores, (int64_t)count, 1);
        assert_holds_run(scores, 0, count + 1);
        cg_scores_free(scores);
    }
    ck_assert_int_gt(step, 10);
}

static const char *const old_samples[] = {SAMPLES "/formats/scores-v1.sqlite",
                                          SAMPLES "/formats/scores-v1-named.sqlite"};

static void migrate_and_die(int step)
{
    steps_left = step;
    intercept_sqlite(die_in_turn);
    require(cg_scores_prepare(open_kind(DATABASE), NULL) == CG_OK);
    write_file("survived", BYTES(""));
}

TEST_EACH(a_migration_that_dies_at_any_step_loses_nothing, COUNT(old_samples))
{
    make_start(0);
    bytes start = read_file(old_samples[_i]);
    restore(start);
    cg_scores *scores = open_kind(DATABASE);
    figures right = ask(scores, ASK_RECORDS);
    int step = 0;
    for (; access("survived", F_OK) != 0; step++) {
        restore(start);
        finish_child(start_child(migrate_and_die, step));
        require(strcmp(ask(scores, ASK_RECORDS).text, right.text) == 0);
        assert_ok(cg_scores_prepare(scores, NULL));
        require(strcmp(ask(scores, ASK_RECORDS).text, right.text) == 0);
    }
    ck_assert_int_gt(step, 10);
    cg_scores_free(scores);
}

static bool die_before_committing(sqlite_step step)
{
    if (step == STEP_DELETE)
        _exit(0);
    return false;
}

static void create_and_die(int unused)
{
    (void)unused;
    intercept_sqlite(die_before_committing);
    cg_scores_prepare(open_kind(DATABASE), NULL);
}

TEST_EACH(zeros_left_by_a_power_cut_during_creation_are_recovered_also_through_a_link, 1 + ON_POSIX)
{
    static const char zeros[8192];
    enter_scratch_folder();
    finish_child(start_child(create_and_die, 0));
    write_file(SCORES, (bytes){zeros, sizeof zeros});
#ifndef _WIN32
    require(symlink(SCORES, "link.db") == 0);
#endif
    cg_scores *scores;
    assert_ok(cg_scores_open(&scores, _i ? "link.db" : SCORES, NULL));
    assert_holds(scores, "");
    add_run(scores, 500, 1);
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

static bool roll_back_meanwhile(sqlite_step step)
{
    if (step == STEP_READ)
        require(truncate("scores.db", 0) == 0);
    return false;
}

TEST(a_database_whose_creation_is_rolled_back_as_it_is_opened_is_not_taken_for_text)
{
    cg_scores *scores;
    write_file("scores.db", read_file(SAMPLES "/formats/scores-v1.sqlite"));
    intercept_sqlite(roll_back_meanwhile);
    assert_ok(cg_scores_open(&scores, "scores.db", NULL));
    ck_assert_int_eq(cg_scores_get_kind(scores), CG_SCORES_SQLITE);
    cg_scores_free(scores);
}

static char steps[64]; /* those that change the disk, with each run of one kind as one letter */

static bool note_step(sqlite_step step)
{
    size_t length = strlen(steps);
    if (!strchr("rau", (int)step) && (length == 0 || steps[length - 1] != (char)step))
        steps[length] = (char)step;
    return false;
}

TEST(a_batch_is_one_commit_that_syncs_the_journal_the_file_and_last_the_folder)
{
    make_start(1);
    cg_scores *scores = open_kind(DATABASE);
    intercept_sqlite(note_step);
    add_run(scores, 1, 1000);
    ck_assert_str_eq(steps, "wswswsdf");
    cg_scores_free(scores);
}

static int counts[128];

static bool count_step(sqlite_step step)
{
    counts[step]++;
    return false;
}

static int steps_to_answer(cg_scores *scores, question which, sqlite_step step)
{
    memset(counts, 0, sizeof counts);
    intercept_sqlite(count_step);
    assert_ok(ask(scores, which).status);
    return counts[step];
}

/* Each release may cost a reader a long wait behind a steady writer. */
TEST_EACH(a_read_of_many_records_seldom_lets_go_of_the_lock, 2)
{
    make_start(40000);
    cg_scores *scores = open_kind(DATABASE);
    ck_assert_int_lt(steps_to_answer(scores, _i ? ASK_RECORDS : ASK_SUMMARY, STEP_UNLOCK), 20);
    cg_scores_free(scores);
}

TEST(the_top_high_scores_and_a_search_for_an_id_read_only_a_few_pages)
{
    make_start(0);
    cg_scores *scores = open_kind(DATABASE);
    cg_query *query;
    cg_record *record;
    add_varied(scores, 0, 20000);
    ck_assert_int_gt(steps_to_answer(scores, ASK_SUMMARY, STEP_READ), 600);
    assert_ok(cg_query_new(&query, scores));
    assert_ok(cg_query_match_kind(query, CG_RECORD_HIGH_SCORE));
    counts[STEP_READ] = 0;
    assert_ok(ask_query(query, ASK_TOP, 10).status);
    assert_ok(cg_query_match_kind(query, CG_RECORD_NONE));
    assert_ok(cg_query_find(query, "9e3779b1", &record, NULL));
    ck_assert_int_lt(counts[STEP_READ], 120);
    cg_record_free(record);
    cg_query_free(query);
    cg_scores_free(scores);
}

TEST_EACH(whichever_step_fails_a_leaderboard_or_a_visit_is_right_or_absent, 4)
{
    question which = _i & 1 ? ASK_TOP : ASK_RECORDS;
    counts_memory = _i & 2;
    make_start(0);
    cg_scores *scores = open_kind(DATABASE);
    add_varied(scores, 0, 12);
    figures right = ask(scores, which);
    for (int step = 0, struck = true; struck; step++) {
        fail_after(step);
        figures found = ask(scores, which);
        struck = fault_struck();
        if (found.status != CG_OK)
            assert_blames_the_fault(found.status, step);
        else
            require(strcmp(found.text, right.text) == 0);
    }
    cg_scores_free(scores);
}
