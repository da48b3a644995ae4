/* Scores that a repository refuses, through both games. */
#include "ledger.h"
#include "repositories.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static cg_highlow *highlow;
static cg_sticktwist *sticktwist;
static cg_event_kind last_news;
static char last_message[256];

static void hear(const cg_event *event, void *context)
{
    (void)context;
    cg_event_kind kind = cg_event_get_kind(event);
    if (kind == CG_EVENT_SCORE_RECORDED || kind == CG_EVENT_SCORE_UNSAVED) {
        last_news = kind;
        snprintf(last_message, sizeof last_message, "%s", cg_event_get_message(event));
    }
}

static void open_games(cg_scores *scores)
{
    assert_ok(cg_highlow_new(&highlow));
    assert_ok(cg_highlow_set_scores(highlow, scores));
    assert_ok(cg_highlow_listen(highlow, hear, NULL, NULL));
    assert_ok(cg_sticktwist_new(&sticktwist));
    assert_ok(cg_sticktwist_set_scores(sticktwist, scores));
    assert_ok(cg_sticktwist_listen(sticktwist, hear, NULL, NULL));
}

static void close_games(cg_scores *scores)
{
    cg_highlow_free(highlow);
    cg_sticktwist_free(sticktwist);
    cg_scores_free(scores);
}

/* Both of these return what the game said of its score. */
static cg_event_kind play_highlow(int64_t high_score)
{
    last_news = CG_EVENT_NONE;
    assert_ok(cg_highlow_set_starting_balance(highlow, high_score));
    assert_ok(cg_highlow_begin(highlow));
    assert_ok(cg_highlow_reset(highlow));
    return last_news;
}

/* Both sides get 13, the player sticks, and the computer draws a 2 or a king. */
static cg_event_kind play_sticktwist(cg_side winner)
{
    const cg_card cards[] = {
        cg_card_make(CG_RANK_SIX, CG_SUIT_CLUBS), cg_card_make(CG_RANK_SEVEN, CG_SUIT_CLUBS),
        cg_card_make(CG_RANK_SEVEN, CG_SUIT_HEARTS), cg_card_make(CG_RANK_SIX, CG_SUIT_HEARTS),
        cg_card_make(winner == CG_SIDE_PLAYER ? CG_RANK_KING : CG_RANK_TWO, CG_SUIT_SPADES)};
    last_news = CG_EVENT_NONE;
    assert_ok(cg_sticktwist_set_cards(sticktwist, cards, COUNT(cards)));
    assert_ok(cg_sticktwist_start(sticktwist));
    assert_ok(cg_sticktwist_stick(sticktwist));
    ck_assert_int_eq(cg_sticktwist_get_winner(sticktwist), winner);
    assert_ok(cg_sticktwist_play_again(sticktwist));
    return last_news;
}

static size_t count_unsaved(void)
{
    return cg_records_get_count(cg_highlow_get_unsaved(highlow)) +
           cg_records_get_count(cg_sticktwist_get_unsaved(sticktwist));
}

/* Its folder is missing until mend() makes it. */
static cg_scores *open_broken(int kind)
{
    cg_scores *scores;
    assert_ok(open_file(kind, &scores, "later/scores", NULL));
    open_games(scores);
    ck_assert_int_eq(play_highlow(100), CG_EVENT_SCORE_UNSAVED);
    ck_assert_int_eq(play_sticktwist(CG_SIDE_PLAYER), CG_EVENT_SCORE_UNSAVED);
    return scores;
}

static void mend(void) { require(mkdir("later", 0755) == 0); }

TEST_EACH(play_goes_on_and_the_next_game_stores_the_kept_scores_in_order, FILE_KINDS)
{
    cg_scores *scores = open_broken(_i);
    ck_assert_str_eq(last_message,
                     "later/scores: cannot write the scores: No such file or directory");
    ck_assert_int_eq(play_highlow(200), CG_EVENT_SCORE_UNSAVED);
    ck_assert_int_eq(play_sticktwist(CG_SIDE_COMPUTER), CG_EVENT_SCORE_UNSAVED);
    ck_assert_uint_eq(count_unsaved(), 4);
    ck_assert_int_eq(cg_record_get_value(cg_records_get(cg_highlow_get_unsaved(highlow), 1)), 200);

    mend();
    ck_assert_int_eq(play_highlow(300), CG_EVENT_SCORE_RECORDED);
    ck_assert_int_eq(play_sticktwist(CG_SIDE_COMPUTER), CG_EVENT_SCORE_RECORDED);
    ck_assert_uint_eq(count_unsaved(), 0);
    assert_holds(scores, "100,200,300,player,computer,computer");
    close_games(scores);
}

TEST_EACH(storing_on_request_gives_the_real_cause_and_then_stores_once_even_after_exit, FILE_KINDS)
{
    cg_scores *scores = open_broken(_i);
    cg_error *error;
    assert_ok(cg_highlow_exit(highlow));
    assert_ok(cg_sticktwist_exit(sticktwist));
    assert_status(cg_highlow_store_scores(highlow, &error), CG_IO_ERROR);
    assert_says(error, "No such file or directory");
    assert_status(cg_sticktwist_store_scores(sticktwist, &error), CG_IO_ERROR);
    assert_says(error, "No such file or directory");

    mend();
    last_news = CG_EVENT_NONE;
    for (int again = 0; again < 2; again++) {
        assert_ok(cg_highlow_store_scores(highlow, NULL));
        assert_ok(cg_sticktwist_store_scores(sticktwist, NULL));
    }
    ck_assert_int_eq(last_news, CG_EVENT_NONE);
    assert_holds(scores, "100,player");
    close_games(scores);
}

TEST(kept_scores_wait_for_a_repository_and_go_to_a_new_one)
{
    cg_scores_free(open_broken(TEXT));
    assert_ok(cg_highlow_set_scores(highlow, NULL));
    assert_ok(cg_sticktwist_set_scores(sticktwist, NULL));
    assert_status(cg_highlow_store_scores(highlow, NULL), CG_NOT_AVAILABLE);
    assert_status(cg_sticktwist_store_scores(sticktwist, NULL), CG_NOT_AVAILABLE);
    ck_assert_int_eq(play_highlow(200), CG_EVENT_NONE);

    cg_scores *scores = open_kind(TEXT);
    assert_ok(cg_highlow_set_scores(highlow, scores));
    assert_ok(cg_sticktwist_set_scores(sticktwist, scores));
    assert_ok(cg_highlow_store_scores(highlow, NULL));
    assert_ok(cg_sticktwist_store_scores(sticktwist, NULL));
    assert_holds(scores, "100,player");
    close_games(scores);
}

TEST(kept_scores_survive_saving_and_freeing_records_nothing)
{
    static ledger book;
    char text[2][512];
    size_t size[2];
    cg_scores *scores = open_broken(TEXT);
    int64_t time = cg_record_get_time(cg_records_get(cg_highlow_get_unsaved(highlow), 0));
    assert_ok(cg_highlow_save(highlow, text[0], sizeof text[0], &size[0]));
    assert_ok(cg_sticktwist_save(sticktwist, text[1], sizeof text[1], &size[1]));
    mend();
    close_games(scores);
    ck_assert_int_ne(access("later/scores", F_OK), 0);

    scores = open_ledger(&book, &plain_ledger);
    assert_ok(cg_highlow_load(&highlow, text[0], size[0] - 1, NULL));
    assert_ok(cg_sticktwist_load(&sticktwist, text[1], size[1] - 1, NULL));
    assert_ok(cg_highlow_set_scores(highlow, scores));
    assert_ok(cg_sticktwist_set_scores(sticktwist, scores));
    assert_ok(cg_highlow_store_scores(highlow, NULL));
    assert_ok(cg_sticktwist_store_scores(sticktwist, NULL));
    assert_holds(scores, "100,player");
    ck_assert(time > 0 && book.rows[0].time == time);
    close_games(scores);
}

TEST(a_repository_that_takes_only_some_is_not_given_those_again)
{
    static ledger book = {.failure = CG_BUSY, .message = "the till is open"};
    cg_scores *scores = open_ledger(&book, &plain_ledger);
    open_games(scores);
    ck_assert_int_eq(play_highlow(100), CG_EVENT_SCORE_UNSAVED);
    book.fails_from = 1;
    ck_assert_int_eq(play_highlow(200), CG_EVENT_SCORE_UNSAVED);
    ck_assert_str_eq(last_message, "the till is open");
    ck_assert_uint_eq(count_unsaved(), 1);
    book.failure = CG_OK;
    ck_assert_int_eq(play_highlow(300), CG_EVENT_SCORE_RECORDED);
    assert_holds(scores, "100,200,300");
    close_games(scores);
}

static void meddle_and_free(const cg_event *event, void *context)
{
    (void)context;
    if (cg_record_get_kind(cg_event_get_record(event)) == CG_RECORD_HIGH_SCORE) {
        assert_status(cg_highlow_store_scores(highlow, NULL), CG_IN_CALLBACK);
        assert_status(cg_highlow_set_scores(highlow, NULL), CG_IN_CALLBACK);
        cg_highlow_free(highlow);
        highlow = NULL;
    } else {
        assert_status(cg_sticktwist_store_scores(sticktwist, NULL), CG_IN_CALLBACK);
        cg_sticktwist_free(sticktwist);
        sticktwist = NULL;
    }
    ck_assert_uint_eq(count_unsaved(), sticktwist ? 1 : 0);
}

TEST(a_repository_listener_cannot_command_the_storing_game_but_may_free_it)
{
    cg_scores *scores = open_broken(TEXT);
    mend();
    assert_ok(cg_scores_listen(scores, meddle_and_free, NULL, NULL));
    assert_ok(cg_highlow_store_scores(highlow, NULL));
    assert_ok(cg_sticktwist_store_scores(sticktwist, NULL));
    ck_assert(!highlow && !sticktwist);
    assert_holds(scores, "100,player");
    close_games(scores);
}

TEST(a_bad_old_line_fails_the_scores_command_but_not_the_recording_of_a_win)
{
    cg_scores *scores = open_text(BYTES("15OO\n"));
    cg_error *error;
    open_games(scores);
    ck_assert_int_eq(play_sticktwist(CG_SIDE_PLAYER), CG_EVENT_SCORE_RECORDED);
    assert_status(cg_sticktwist_scores(sticktwist, &error), CG_BAD_FORMAT);
    assert_says(error, "scores:1: \"15OO\"");
    write_file(SCORES, text_bytes(read_file(SCORES).at + sizeof "15OO"));
    assert_holds(scores, "player");
    close_games(scores);
}
