/* Clones, saves, and the stored samples that every later release must load. */
#include "scores/repositories.h"
#include "tables.h"

#include <string.h>

#define HIGHLOW "formats/high-or-low-v1.txt"
#define STICKTWIST "formats/stick-or-twist-v1.txt"
#define DECK "formats/deck-v1.txt"

static cg_highlow *load_highlow(const char *text)
{
    cg_highlow *game;
    assert_ok(cg_highlow_load(&game, text, strlen(text), NULL));
    return game;
}

static cg_sticktwist *load_sticktwist(const char *text)
{
    cg_sticktwist *game;
    assert_ok(cg_sticktwist_load(&game, text, strlen(text), NULL));
    return game;
}

TEST(the_stored_high_or_low_game_loads_whole_and_plays_on)
{
    text_of stored = sample(HIGHLOW);
    cg_highlow *game = load_highlow(stored.text);
    text_of again = saved_highlow(game);
    assert_text(in_newest_version(stored), again.text);
    cg_scores *scores;
    assert_status(cg_highlow_store_scores(game, NULL), CG_NOT_AVAILABLE);
    ck_assert_int_eq(cg_record_get_time(cg_records_get(cg_highlow_get_unsaved(game), 0)),
                     1798200000);
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_highlow_set_scores(game, scores));
    assert_ok(cg_highlow_lower(game));
    ck_assert_str_eq(cg_card_name(cg_highlow_get_right(game)), "2C");
    ck_assert_int_eq(cg_highlow_get_balance(game), 1050);
    assert_ok(cg_highlow_exit(game));

    assert_holds(scores, "700,1300");
    cg_scores_free(scores);
    cg_highlow_free(game);
}

TEST(the_stored_stick_or_twist_game_loads_whole_and_plays_on)
{
    text_of stored = sample(STICKTWIST);
    cg_sticktwist *game = load_sticktwist(stored.text);
    text_of again = saved_sticktwist(game);
    assert_text(in_newest_version(stored), again.text);
    ck_assert_int_eq(cg_sticktwist_get_total(game, CG_SIDE_PLAYER), 17);
    ck_assert_uint_eq(cg_records_get_count(cg_sticktwist_get_unsaved(game)), 2);
    assert_ok(cg_sticktwist_stick(game));
    ck_assert_uint_eq(cg_sticktwist_get_wins(game, CG_SIDE_PLAYER), 4);
    cg_sticktwist_free(game);
}

TEST(the_stored_deck_loads_whole_even_with_windows_line_ends)
{
    text_of stored = sample(DECK);
    text_of changed = edited(stored.text, "suits 1\n", "suits 1\r\n");
    cg_deck *deck;
    assert_ok(cg_deck_load(&deck, changed.text, strlen(changed.text), NULL));
    text_of again = saved_deck(deck);
    ck_assert_str_eq(again.text, stored.text);
    ck_assert_uint_eq(cg_deck_get_remaining(deck), 11);
    cg_deck_free(deck);
}

static const struct {
    const char *sample;
    const char *old;
    const char *replacement;
    const char *complaint;
} faults[] = {
    {HIGHLOW, "high-or-low 1", "high-or-low 4", "line 1: this was saved by a later version"},
    {HIGHLOW, "high-or-low", "deck", "line 1: expected \"high-or-low\" but found \"deck\""},
    {HIGHLOW, "suits 4", "suits 2", "line 2: suits must be 1 or 4, not \"2\""},
    {HIGHLOW, "suits 4", "suits 4 4", "line 2: expected the end of the line"},
    {HIGHLOW, "suits 4", "suits 1", "line 7: those cards"},
    {HIGHLOW, "payout 3", "payout 101", "line 3: payout must be a whole number from 1 to 100"},
    {HIGHLOW, "payout 3", "payout 18446744073709551619", "line 3: payout must be"},
    {HIGHLOW, "ties push", "ties \x1B", "line 4: ties must be lose or push, not \"\\x1B\""},
    {HIGHLOW, "starting-balance 1000", "starting-balance 1005",
     "line 5: balance must be a multiple of 10"},
    {HIGHLOW, "starting-balance 1000", "starting-balance 2000", "line 10: that high score"},
    {HIGHLOW, "guessing", "waiting", "line 6: expected a phase"},
    {HIGHLOW, "guessing", "playing", "line 7: those cards"},
    {HIGHLOW, "guessing", "idle", "line 7: those cards"},
    {HIGHLOW, "guessing", "betting", "line 9: that bet"},
    {HIGHLOW, "guessing\ncards 9H down", "idle\ncards down down", "line 8: that balance"},
    {HIGHLOW, "guessing\ncards 9H down", "over\ncards 9H 2C", "line 8: that balance"},
    {HIGHLOW, "guessing\ncards 9H down", "revealed\ncards 9H 9H", "line 7: those cards"},
    {HIGHLOW, "guessing\ncards 9H down", "exited\ncards down 9H", "line 7: those cards"},
    {HIGHLOW, "9H down", "9H 2C", "line 7: those cards"},
    {HIGHLOW, "9H", "1H", "line 7: expected a card"},
    {HIGHLOW, "balance 900", "balance 0", "line 8: that balance"},
    {HIGHLOW, "balance 900", "balance 905", "line 8: that balance"},
    {HIGHLOW, "balance 900", "balance 1400", "line 10: that high score"},
    {HIGHLOW, "bet 50", "bet 910", "line 9: that bet"},
    {HIGHLOW, "bet 50", "bet 0", "line 9: that bet"},
    {HIGHLOW, "seeded 1 2 3 4", "seeded 0 0 0 0", "line 11: the generator"},
    {HIGHLOW, "seeded 1 2 3 4", "dice", "line 11: expected unseeded"},
    {HIGHLOW, "unsaved 700", "unsaved 5", "line 12: expected a number from 10"},
    {HIGHLOW, "end\n", "", "line 13: expected \"end\" but found nothing"},
    {HIGHLOW, "end\n", "end\n\nmore", "line 15: expected nothing after"},
    {STICKTWIST, "computer-cards 2", "computer-cards 1", "line 5: no game leads"},
    {STICKTWIST, "playing", "over", "line 5: no game leads"},
    {STICKTWIST, "playing", "opening", "line 5: no game leads"},
    {STICKTWIST, "8D", "7H", "line 4: a card appears twice"},
    {STICKTWIST, " 3H", "", "line 5: no game leads"},
    {STICKTWIST, "2H", "KH", "line 5: no game leads"},
    {STICKTWIST, "2H", "2H 2C 2S 3C 3D 3S 4D", "line 4: expected the end of the line"},
    {STICKTWIST, "3H\n", "3H\nwinner player bust\n", "line 6: no game leads"},
    {STICKTWIST, "3H\n", "3H\nwinner player luck\n", "line 6: expected bust"},
    {STICKTWIST, "playing\nplayer 7H 8D 2H\ncomputer 4C 6S 3H",
     "over\nplayer 7H 8D\ncomputer 4C 6S 3H\nwinner computer showdown", "line 6: no game leads"},
    {STICKTWIST, "unsaved player", "unsaved 700", "line 8: expected player or computer"},
    {DECK, "suits 1", "suits 3", "line 2: a deck has"},
    {DECK, "out 7S", "out 7H", "line 3: a card is listed twice, or is not in this deck"},
    {DECK, "out 7S", "out AS", "line 3: a card is listed twice"},
};

static cg_status load(const char *kind, const char *text, size_t length, cg_error **error)
{
    cg_highlow *highlow = NULL;
    cg_sticktwist *sticktwist = NULL;
    cg_deck *deck = NULL;
    cg_status status;
    if (strcmp(kind, HIGHLOW) == 0)
        status = cg_highlow_load(&highlow, text, length, error);
    else if (strcmp(kind, STICKTWIST) == 0)
        status = cg_sticktwist_load(&sticktwist, text, length, error);
    else
        status = cg_deck_load(&deck, text, length, error);
    require(!highlow && !sticktwist && !deck);
    return status;
}

TEST_EACH(a_bad_save_is_refused_with_its_line_and_cause, COUNT(faults))
{
    text_of stored = sample(faults[_i].sample);
    text_of bad = edited(stored.text, faults[_i].old, faults[_i].replacement);
    cg_error *error;
    assert_status(load(faults[_i].sample, bad.text, strlen(bad.text), &error), CG_BAD_FORMAT);
    assert_error_starts(error, faults[_i].complaint);
}

static const char *const samples[] = {HIGHLOW, STICKTWIST, DECK};

TEST_EACH(a_save_that_is_cut_short_anywhere_is_refused, COUNT(samples))
{
    text_of stored = sample(samples[_i]);
    for (size_t length = 0; length + 1 < strlen(stored.text); length++)
        assert_status(load(samples[_i], stored.text, length, NULL), CG_BAD_FORMAT);
    assert_status(load(samples[_i], NULL, 0, NULL), CG_INVALID_ARGUMENT);
}

TEST(a_game_whose_rules_changed_after_it_ended_still_loads)
{
    cg_highlow *game = stacked_highlow("7H 2C");
    cg_highlow_set_suits(game, 4);
    cg_highlow_begin(game);
    cg_highlow_bet(game, 500);
    assert_ok(cg_highlow_higher(game));
    assert_ok(cg_highlow_set_suits(game, 1));
    assert_ok(cg_highlow_set_starting_balance(game, 9000));
    for (int exited = 0; exited < 2; exited++) {
        text_of save = saved_highlow(game);
        cg_highlow_free(load_highlow(save.text));
        cg_highlow_exit(game);
    }
    cg_highlow_free(game);
}

TEST(a_small_buffer_gets_nothing_but_the_size_needed)
{
    cg_highlow *game = stacked_highlow("7S");
    text_of whole = saved_highlow(game);
    text_of buffer;
    size_t needed;
    assert_status(cg_highlow_save(game, NULL, 0, &needed), CG_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(needed, strlen(whole.text) + 1);
    assert_status(cg_highlow_save(game, buffer.text, needed - 1, NULL), CG_BUFFER_TOO_SMALL);
    ck_assert_str_eq(buffer.text, "");
    assert_ok(cg_highlow_save(game, buffer.text, needed, NULL));
    assert_status(cg_highlow_save(game, NULL, needed, NULL), CG_INVALID_ARGUMENT);
    cg_highlow_free(game);
    assert_ok(cg_highlow_load(&game, buffer.text, needed, NULL));
    cg_highlow_free(game);
}

TEST(a_clone_has_the_table_and_source_but_no_unsaved_scores_listeners_or_repository)
{
    text_of stored = sample(STICKTWIST);
    cg_sticktwist *game = load_sticktwist(stored.text);
    cg_sticktwist *clone;
    cg_scores *scores;
    text_of log = {0};
    assert_ok(cg_scores_new_memory(&scores));
    cg_scores_listen(scores, log_event, &log, NULL);
    cg_sticktwist_listen(game, log_event, &log, NULL);
    assert_ok(cg_sticktwist_set_scores(game, scores));
    assert_ok(cg_sticktwist_clone(&clone, game, CG_CLONE_SAME_SOURCE));
    cg_sticktwist_free(game);

    text_of expected =
        in_newest_version(edited(stored.text, strstr(stored.text, "unsaved"), "end\n"));
    text_of copied = saved_sticktwist(clone);
    ck_assert_str_eq(copied.text, expected.text);
    assert_ok(cg_sticktwist_stick(clone));
    assert_heard(log, "");
    cg_sticktwist_free(clone);
    cg_scores_free(scores);
}

TEST_EACH(a_clone_shares_a_seeded_future_only_if_asked_to, 2)
{
    cg_clone_mode mode = _i ? CG_CLONE_SAME_SOURCE : CG_CLONE_FRESH_SOURCE;
    const char *source = _i ? "seeded 1 2 3 4" : "unseeded\npractice-game";
    text_of stored = sample(HIGHLOW);
    cg_highlow *game = load_highlow(stored.text);
    cg_highlow *clone;
    assert_ok(cg_highlow_clone(&clone, game, mode));
    text_of expected = edited(stored.text, "seeded 1 2 3 4", source);
    expected = edited(expected.text, "unsaved 700 1798200000\n", "");
    expected = in_newest_version(expected);
    text_of copied = saved_highlow(clone);
    ck_assert_str_eq(copied.text, expected.text);
    cg_highlow_free(clone);
    assert_status(cg_highlow_clone(&clone, game, (cg_clone_mode)0), CG_INVALID_ARGUMENT);
    ck_assert_ptr_null(clone);
    cg_highlow_free(game);

    cg_deck *decks[2];
    cg_card card;
    assert_ok(cg_deck_new(&decks[0]));
    assert_ok(cg_deck_set_seed(decks[0], 5));
    assert_ok(cg_deck_draw(decks[0], &card));
    assert_ok(cg_deck_clone(&decks[1], decks[0], mode));
    text_of saves[] = {saved_deck(decks[0]), saved_deck(decks[1])};
    ck_assert_int_eq(strcmp(saves[0].text, saves[1].text) == 0, _i);
    ck_assert_uint_eq(cg_deck_get_remaining(decks[1]), 51);
    cg_deck_free(decks[0]);
    cg_deck_free(decks[1]);
}

TEST(unsaved_scores_move_to_another_game_even_one_that_is_running)
{
    text_of stored = sample(HIGHLOW);
    cg_highlow *old = load_highlow(stored.text);
    cg_highlow *game = stacked_highlow("7S");
    cg_scores *scores;
    text_of log = {0};
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_scores_listen(scores, log_event, &log, NULL));
    assert_ok(cg_highlow_set_scores(game, scores));
    assert_ok(cg_highlow_begin(game));
    assert_status(cg_highlow_take_unsaved(game, game), CG_INVALID_ARGUMENT);
    assert_ok(cg_highlow_take_unsaved(game, old));
    ck_assert_uint_eq(cg_records_get_count(cg_highlow_get_unsaved(old)), 0);
    cg_highlow_free(old);
    assert_ok(cg_highlow_exit(game));
    assert_heard(log, "record_added: high_score record_added: high_score");
    cg_highlow_free(game);
    cg_scores_free(scores);

    stored = sample(STICKTWIST);
    cg_sticktwist *tables[] = {load_sticktwist(stored.text), load_sticktwist(stored.text)};
    assert_ok(cg_sticktwist_take_unsaved(tables[0], tables[1]));
    ck_assert_uint_eq(cg_records_get_count(cg_sticktwist_get_unsaved(tables[0])), 4);
    cg_sticktwist_free(tables[0]);
    cg_sticktwist_free(tables[1]);
}
