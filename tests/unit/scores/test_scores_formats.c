/* Files that release 1.0 wrote. Every later release must open them: never make them again. */
#include "samples.h"

#define RECORDS "500,player,0,computer,9000000000000000,computer,1500"

static const char *const samples[] = {SAMPLES "/formats/scores-v1.txt",
                                      SAMPLES "/formats/scores-v1.sqlite"};

static cg_scores *open_copy(int kind)
{
    cg_scores *scores;
    write_file(SCORES, read_file(samples[kind]));
    assert_ok(cg_scores_open(&scores, SCORES, NULL));
    ck_assert_int_eq(cg_scores_get_kind(scores), kind_at(kind));
    return scores;
}

/* The sample's records were made an hour apart, from the start of 2026. */
static bool has_next_time(const cg_record *record, void *context)
{
    int64_t *hours = context;
    ck_assert_int_eq(cg_record_get_time(record), 1767225600 + 3600 * (*hours)++);
    return true;
}

TEST_EACH(a_version_1_file_is_read_and_left_unchanged, FILE_KINDS)
{
    cg_scores *scores = open_copy(_i);
    assert_holds(scores, RECORDS);
    if (_i == DATABASE)
        assert_ok(cg_scores_visit(scores, has_next_time, &(int64_t){0}, NULL));
    ck_assert(file_holds(SCORES, read_file(samples[_i])));
    cg_scores_free(scores);
}

TEST_EACH(a_version_1_file_takes_new_records, FILE_KINDS)
{
    cg_scores *scores = open_copy(_i);
    assert_ok(cg_scores_add_high_score(scores, 700, NULL));
    assert_ok(cg_scores_add_win(scores, CG_SIDE_PLAYER, NULL));
    assert_holds(scores, RECORDS ",700,player");
    cg_scores_free(scores);
}

/* A moved text file counts as new unless it is given its old name. Rows with times need none. */
TEST_EACH(two_copies_of_a_version_1_file_that_went_their_own_ways_merge_into_one, FILE_KINDS)
{
    cg_scores *scores = open_copy(_i);
    cg_scores *copy;
    write_file("copy", read_file(samples[_i]));
    assert_ok(cg_scores_open(&copy, "copy", NULL));
    if (_i == TEXT) {
        assert_ok(cg_scores_set_source(scores, "the bar"));
        assert_ok(cg_scores_set_source(copy, "the bar"));
    }
    add_run(scores, 700, 1);
    add_run(copy, 700, 1);
    assert_import(copy, scores, "added 1, there 7");
    assert_holds(scores, RECORDS ",700,700");
    cg_scores_free(copy);
    cg_scores_free(scores);
}
