/* A repository's listeners, and what callbacks may do. */
#include "repositories.h"

#include <string.h>

static cg_scores *scores;
static char heard[32]; /* each listener's letter, in the order called */
static cg_token tokens[2];

static void note(const cg_event *event, void *letter)
{
    ck_assert_int_eq(cg_event_get_kind(event), CG_EVENT_RECORD_ADDED);
    heard[strlen(heard)] = *(const char *)letter;
}

static void listen_as(cg_listener listener, const char *letter, cg_token *token)
{
    assert_ok(cg_scores_listen(scores, listener, (void *)letter, token));
}

static void expect_next(const cg_event *event, void *context)
{
    int64_t *next = context;
    const cg_record *record = cg_event_get_record(event);
    ck_assert_int_eq(cg_record_get_kind(record), CG_RECORD_HIGH_SCORE);
    ck_assert_int_eq(cg_record_get_value(record), (*next)++);
    assert_holds(scores, "500,501,502");
}

TEST_EACH(listeners_hear_each_record_in_order_once_the_whole_batch_can_be_read, ALL_KINDS)
{
    int64_t next = 500;
    scores = open_kind(_i);
    listen_as(note, "a", NULL);
    assert_ok(cg_scores_listen(scores, expect_next, &next, NULL));
    listen_as(note, "b", NULL);
    add_run(scores, 500, 3);
    ck_assert_str_eq(heard, "ababab");
    ck_assert_int_eq(next, 503);
    cg_scores_free(scores);
}

TEST(a_record_that_was_refused_is_not_announced)
{
    scores = open_kind(TEXT);
    listen_as(note, "a", NULL);
    write_file(SCORES, BYTES("%PDF"));
    assert_status(cg_scores_add_high_score(scores, 500, NULL), CG_BAD_FORMAT);
    ck_assert_str_eq(heard, "");
    cg_scores_free(scores);
}

TEST(a_removed_listener_hears_no_more_and_its_token_is_spent)
{
    scores = open_kind(TEXT);
    listen_as(note, "a", &tokens[0]);
    listen_as(note, "b", &tokens[1]);
    assert_ok(cg_scores_unlisten(scores, tokens[0]));
    assert_status(cg_scores_unlisten(scores, tokens[0]), CG_INVALID_ARGUMENT);
    add_run(scores, 500, 1);
    ck_assert_str_eq(heard, "b");
    cg_scores_free(scores);
}

static void assert_writing_is_refused(void)
{
    cg_records *records = make_run(0, 2);
    cg_error *error;
    assert_status(cg_scores_add_high_score(scores, 700, &error), CG_IN_CALLBACK);
    assert_says(error, cg_status_message(CG_IN_CALLBACK));
    assert_status(cg_scores_add_win(scores, CG_SIDE_PLAYER, NULL), CG_IN_CALLBACK);
    assert_status(cg_scores_add_all(scores, records, NULL), CG_IN_CALLBACK);
    assert_status(cg_scores_prepare(scores, NULL), CG_IN_CALLBACK);
    ck_assert_uint_eq(cg_records_get_count(records), 2);
    cg_records_free(records);
}

static bool try_everything(const cg_record *record, void *context)
{
    (void)record, (void)context;
    assert_writing_is_refused();
    cg_summary *summary;
    assert_status(cg_scores_summarize(scores, &summary, NULL), CG_IN_CALLBACK);
    assert_holds(scores, "in_callback");
    heard[strlen(heard)] = 'v';
    return true;
}

static void write_then_read(const cg_event *event, void *letter)
{
    assert_writing_is_refused();
    assert_ok(cg_scores_visit(scores, try_everything, NULL, NULL));
    ck_assert_uint_eq(count_high_scores(scores), 1);
    note(event, letter);
}

TEST_EACH(a_listener_may_only_read_and_a_visitor_may_not_even_do_that, ALL_KINDS)
{
    scores = open_kind(_i);
    listen_as(write_then_read, "a", NULL);
    add_run(scores, 500, 1);
    assert_ok(cg_scores_visit(scores, try_everything, NULL, NULL));
    ck_assert_str_eq(heard, "vav");
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

static bool change_the_audience(const cg_record *record, void *context)
{
    (void)record, (void)context;
    assert_ok(cg_scores_unlisten(scores, tokens[0]));
    assert_ok(cg_scores_unlisten(scores, tokens[1]));
    listen_as(note, "d", NULL);
    listen_as(note, "e", NULL);
    return false;
}

static void change_directly(const cg_event *event, void *letter)
{
    change_the_audience(NULL, NULL);
    note(event, letter);
}

static void change_from_a_visitor(const cg_event *event, void *letter)
{
    assert_ok(cg_scores_visit(scores, change_the_audience, NULL, NULL));
    note(event, letter);
}

TEST_EACH(during_delivery_a_removal_counts_at_once_and_an_addition_from_the_next_call, 2)
{
    scores = open_kind(TEXT);
    listen_as(_i ? change_from_a_visitor : change_directly, "a", &tokens[0]);
    listen_as(note, "b", &tokens[1]);
    listen_as(note, "c", NULL);
    add_run(scores, 500, 2);
    ck_assert_str_eq(heard, "acc");
    add_run(scores, 500, 1);
    ck_assert_str_eq(heard, "acccde");
    cg_scores_free(scores);
}

static bool free_once(const cg_record *record, void *context)
{
    (void)record, (void)context;
    cg_scores_free(scores);
    scores = NULL;
    heard[strlen(heard)] = 'f';
    return true;
}

static void free_the_handle(const cg_event *event, void *context)
{
    free_once(cg_event_get_record(event), context);
}

TEST_EACH(a_callback_may_free_the_repository_and_the_call_still_finishes, ALL_KINDS)
{
    scores = open_kind(_i);
    add_run(scores, 500, 2);
    assert_ok(cg_scores_visit(scores, free_once, NULL, NULL));
    scores = open_kind(_i);
    listen_as(free_the_handle, "", NULL);
    listen_as(note, "a", NULL);
    add_run(scores, 500, 2);
    ck_assert_str_eq(heard, "fffafa");
}

TEST(freeing_the_handle_removes_its_listeners_though_a_game_keeps_it_alive)
{
    cg_highlow *game;
    scores = open_kind(TEXT);
    listen_as(note, "a", NULL);
    assert_ok(cg_highlow_new(&game));
    assert_ok(cg_highlow_set_scores(game, scores));
    for (int round = 0; round < 2; round++) {
        assert_ok(cg_highlow_begin(game));
        assert_ok(cg_highlow_reset(game));
        cg_scores_free(scores);
        scores = NULL;
    }
    ck_assert_str_eq(heard, "a");
    scores = open_kind(TEXT);
    assert_holds(scores, "500,500");
    cg_scores_free(scores);
    cg_highlow_free(game);
}
