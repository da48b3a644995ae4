/* The handle that serves every game. */
#include "tables.h"

#include <string.h>

TEST(every_listed_game_can_be_made_and_no_other)
{
    cg_game *game;
    ck_assert_str_eq(cg_game_name_at(1), "stick-or-twist");
    ck_assert_str_eq(cg_game_title_at(0), "High or Low");
    size_t kind = 0;
    for (; cg_game_name_at(kind); kind++) {
        game = new_game(cg_game_name_at(kind), "", NULL);
        ck_assert_str_eq(cg_game_get_name(game), cg_game_name_at(kind));
        ck_assert_str_eq(cg_game_get_title(game), cg_game_title_at(kind));
        ck_assert_int_eq(cg_game_get_source(game), CG_SOURCE_UNSEEDED);
        ck_assert(!cg_game_is_running(game) && cg_game_is_legal(game, cg_game_command_at(game, 0)));
        cg_game_free(game);
    }
    ck_assert(!cg_game_title_at(kind) && !cg_game_name_at(SIZE_MAX));
    assert_status(cg_game_new(&game, "snap"), CG_INVALID_ARGUMENT);
    ck_assert_ptr_null(game);
}

TEST(the_typed_handles_are_the_same_object)
{
    cg_game *game = new_game("high-or-low", "", "7S");
    cg_highlow *typed = cg_game_as_highlow(game);
    ck_assert_ptr_null(cg_game_as_sticktwist(game));
    ck_assert_ptr_eq(cg_highlow_as_game(typed), game);
    assert_ok(cg_highlow_begin(typed));
    ck_assert_int_eq(cg_game_get_phase(game), CG_PHASE_BETTING);
    cg_highlow_free(typed);

    cg_sticktwist *other = stacked_sticktwist("");
    ck_assert_ptr_eq(cg_game_as_sticktwist(cg_sticktwist_as_game(other)), other);
    ck_assert_ptr_null(cg_game_as_highlow(cg_sticktwist_as_game(other)));
    cg_game_free(cg_sticktwist_as_game(other));
}

static void assert_refused(cg_game *game, cg_command command, const char *bet, cg_status status,
                           const char *message)
{
    cg_error *error;
    assert_status(cg_game_run(game, command, bet, strlen(bet), &error), status);
    ck_assert_str_eq(cg_error_get_message(error), message);
    cg_error_free(error);
}

TEST(a_refusal_is_worded_for_the_player)
{
    cg_game *game = new_game("high-or-low", "", "7S");
    assert_refused(game, CG_COMMAND_TWIST, "", CG_INVALID_ARGUMENT,
                   "That is not a command of High or Low.");
    assert_refused(game, CG_COMMAND_NEXT, "", CG_NOT_AVAILABLE, "Next Card is not available now.");
    play_moves(game, "begin");
    assert_text(said(game, CG_TOPIC_VERDICT), "");
    assert_refused(game, CG_COMMAND_BET, "510", CG_INVALID_BET, "Bet no more than your balance.");
    ck_assert_str_eq(cg_game_sentence_at(game, CG_TOPIC_VERDICT, 0, NULL, NULL), "over_balance");
    cg_game_free(game);
}

TEST(the_table_shows_its_places_cards_and_figures)
{
    int64_t value;
    cg_game *game = new_game("high-or-low", "", "7S");
    play_moves(game, "begin 50");
    ck_assert_int_eq(cg_game_place_at(game, 1), CG_PLACE_RIGHT);
    ck_assert(!cg_game_place_at(game, 2) && !cg_game_place_at(game, 99));
    ck_assert_str_eq(cg_card_name(cg_game_get_card(game, CG_PLACE_LEFT, 0)), "7S");
    ck_assert_uint_eq(cg_game_get_card_count(game, CG_PLACE_RIGHT), 1);
    ck_assert_int_eq(cg_game_get_card(game, CG_PLACE_RIGHT, 0), CG_CARD_NONE);
    ck_assert_uint_eq(cg_game_get_card_count(game, CG_PLACE_PLAYER), 0);
    ck_assert_str_eq(cg_game_figure_at(game, 1, &value), "bet");
    ck_assert_int_eq(value, 50);
    ck_assert(!cg_game_figure_at(game, 2, &value) && !cg_game_figure_at(game, 99, NULL) &&
              value == 0);
    cg_game_free(game);

    game = new_game("stick-or-twist", "computer-cards 1", "7H 4C 8D");
    play_moves(game, "start");
    ck_assert_uint_eq(cg_game_get_card_count(game, CG_PLACE_COMPUTER), 1);
    ck_assert_str_eq(cg_card_name(cg_game_get_card(game, CG_PLACE_PLAYER, 1)), "8D");
    ck_assert_int_eq(cg_game_get_card(game, CG_PLACE_PLAYER, 2), CG_CARD_NONE);
    ck_assert_str_eq(cg_game_figure_at(game, 0, &value), "player_total");
    ck_assert_int_eq(value, 15);
    cg_game_free(game);
}

TEST(a_hint_gives_a_chance_for_each_move_in_menu_order)
{
    cg_command best;
    double chances[9];
    cg_game *game = new_game("high-or-low", "", "JS");
    assert_status(cg_game_hint(game, &best, chances, 9), CG_NOT_AVAILABLE);
    play_moves(game, "begin");
    assert_ok(cg_game_hint(game, &best, chances, 9));
    ck_assert_int_eq(best, CG_COMMAND_LOWER);
    for (int i = 0; i < 9; i++)
        require(chances[i] == (i == 2 ? 0.25 : i == 3 ? 0.75 : -1));
    cg_game_free(game);

    double stick;
    double twist;
    game = new_game("stick-or-twist", "", "7H 4C 8D 6S");
    play_moves(game, "start");
    assert_ok(cg_game_hint(game, NULL, chances, 4));
    assert_ok(cg_sticktwist_hint(cg_game_as_sticktwist(game), NULL, &stick, &twist));
    require(chances[2] == stick && chances[3] == twist);
    assert_status(cg_game_hint(game, NULL, NULL, 1), CG_INVALID_ARGUMENT);
    cg_game_free(game);
}

static const struct {
    const char *game, *cards, *moves, *clearing, *leaving;
} stops[] = {
    {"high-or-low", "", "", "", "phase_changed: exited"},
    {"high-or-low", "7S", "begin 100",
     "game_over: reset score_recorded: high_score table_cleared: balance=500 phase_changed: idle",
     "game_over: exit score_recorded: high_score phase_changed: exited"},
    {"stick-or-twist", "7H 4C 8D 6S", "start", "table_cleared: phase_changed: opening",
     "table_cleared: phase_changed: opening phase_changed: exited"},
    {"stick-or-twist", "7H 4C 8D 6S 2C", "start stick", "table_cleared: phase_changed: opening",
     "phase_changed: exited"},
};

TEST_EACH(a_table_can_be_cleared_or_left_from_any_phase, 2 * COUNT(stops))
{
    text_of log = {0};
    cg_scores *scores;
    cg_game *game = new_game(stops[_i / 2].game, "", stops[_i / 2].cards);
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_game_set_scores(game, scores));
    play_moves(game, stops[_i / 2].moves);
    assert_ok(cg_game_listen(game, log_event, &log, NULL));
    assert_ok(_i % 2 ? cg_game_leave(game, NULL) : cg_game_clear_table(game));
    assert_heard(log, _i % 2 ? stops[_i / 2].leaving : stops[_i / 2].clearing);
    text_of save = saved_game(game);
    cg_game_free(loaded_game(save.text));
    assert_ok(cg_game_leave(game, NULL));
    assert_status(cg_game_clear_table(game), CG_NOT_AVAILABLE);
    assert_text(said(game, CG_TOPIC_PROMPT), "You have left the table.");
    cg_game_free(game);
    cg_scores_free(scores);
}

static void meddle_and_free(const cg_event *event, void *game)
{
    require(cg_game_leave(game, NULL) == CG_IN_CALLBACK && cg_game_undo(game) == CG_IN_CALLBACK);
    require(cg_game_clear_table(game) == CG_IN_CALLBACK &&
            cg_game_replay_move(game, NULL) == CG_IN_CALLBACK);
    require(cg_game_set_option(game, "computer-cards", "1", NULL) == CG_IN_CALLBACK);
    require(cg_game_set_player(game, "Ada", NULL) == CG_IN_CALLBACK &&
            cg_game_set_practice(game, true) == CG_IN_CALLBACK);
    require(cg_game_keep_history(game, true) == CG_IN_CALLBACK &&
            cg_game_keep_in_file(game, "x", NULL) == CG_IN_CALLBACK);
    if (cg_event_get_kind(event) == CG_EVENT_TABLE_CLEARED)
        cg_game_free(game);
}

TEST(a_listener_cannot_change_a_game_that_is_being_left_but_may_free_it)
{
    cg_game *game = new_game("stick-or-twist", "", "7H 4C 8D 6S");
    play_moves(game, "start");
    assert_ok(cg_game_listen(game, meddle_and_free, game, NULL));
    assert_ok(cg_game_leave(game, NULL));
}

static const struct {
    const char *options, *cards, *moves, *key, *result;
    int64_t change;
    cg_outcome outcome;
    cg_reason reason;
} rounds[] = {
    {"balance 900", "7S KS", "begin 600 higher", "you_win", "You win $1,200.", 1200, CG_OUTCOME_WON,
     CG_REASON_NONE},
    {"", "7S KS", "begin 500 lower", "you_lose", "You lose $500.", -500, CG_OUTCOME_LOST,
     CG_REASON_BROKE},
    {"", "7S KS", "begin 500 lower exit", "you_lose", "You lose $500.", -500, CG_OUTCOME_LOST,
     CG_REASON_BROKE},
    {"min-bet 50", "7S KS", "begin 460 lower exit", "you_lose", "You lose $460.", -460,
     CG_OUTCOME_LOST, CG_REASON_BROKE},
    {"suits 4 ties push", "7S 7H", "begin 10 lower exit", "tie_pushed",
     "A tie: your balance stays as it is.", 0, CG_OUTCOME_PUSH, CG_REASON_EXIT},
    {"house-edge 1", "2S 7S", "begin 10 higher", "won_nothing",
     "Right, but that guess paid nothing.", 0, CG_OUTCOME_WON, CG_REASON_NONE},
    {"", "7S KS", "begin 10 higher next", NULL, "", 0, CG_OUTCOME_NONE, CG_REASON_NONE},
};

TEST_EACH(high_or_low_tells_its_last_round_and_why_it_ended_after_loading_too, COUNT(rounds))
{
    cg_game *played = new_game("high-or-low", rounds[_i].options, rounds[_i].cards);
    play_moves(played, rounds[_i].moves);
    text_of save = saved_game(played);
    cg_game *games[] = {played, loaded_game(save.text)};
    cg_command guess = strstr(rounds[_i].moves, "lower") ? CG_COMMAND_LOWER : CG_COMMAND_HIGHER;
    for (int i = 0; i < 2; i++) {
        const cg_highlow *game = cg_game_as_highlow(games[i]);
        int64_t amount;
        ck_assert_pstr_eq(cg_game_sentence_at(games[i], CG_TOPIC_RESULT, 0, &amount, NULL),
                          rounds[_i].key);
        ck_assert_int_eq(amount, rounds[_i].change < 0 ? -rounds[_i].change : rounds[_i].change);
        assert_text(said(games[i], CG_TOPIC_RESULT), rounds[_i].result);
        ck_assert_int_eq(cg_highlow_get_guess(game), rounds[_i].key ? guess : CG_COMMAND_NONE);
        ck_assert_int_eq(cg_highlow_get_outcome(game), rounds[_i].outcome);
        ck_assert_int_eq(cg_highlow_get_change(game), rounds[_i].change);
        ck_assert_int_eq(cg_game_get_reason(games[i]), rounds[_i].reason);
        cg_game_free(games[i]);
    }
}

TEST(a_game_is_saved_in_the_newest_version)
{
    cg_game *game = new_game("high-or-low", "suits 4 max-bet none", "7S KS");
    play_moves(game, "begin 100 higher 50");
    assert_text(
        saved_game(game),
        "cardgames high-or-low 3\nsuits 4\npayout 2\nties lose\nstarting-balance "
        "500\nphase guessing\n"
        "cards KS down\nbalance 700\nbet 50\nhigh-score 700\nwagered 100\nsource stacked\nend\n");
    cg_game_free(game);
}

static const struct {
    const char *game, *options, *cards, *moves, *option, *usual;
} leftovers[] = {
    {"high-or-low", "house-edge 3", "7S KS", "begin 10 higher next exit", "house-edge", "none"},
    {"high-or-low", "min-bet 50", "7S KS", "begin 460 lower", "min-bet", "10"},
    {"stick-or-twist", "computer-draws to-17", "7H KC 8D 9S", "start stick", "computer-draws",
     "once"},
};

TEST_EACH(a_table_left_by_house_rules_that_have_since_gone_still_loads, COUNT(leftovers))
{
    cg_game *game = new_game(leftovers[_i].game, leftovers[_i].options, leftovers[_i].cards);
    play_moves(game, leftovers[_i].moves);
    assert_ok(cg_game_set_option(game, leftovers[_i].option, leftovers[_i].usual, NULL));
    text_of save = saved_game(game);
    cg_game *loaded = loaded_game(save.text);
    assert_text(saved_game(loaded), save.text);
    ck_assert_int_eq(cg_game_get_reason(loaded), cg_game_get_reason(game));
    cg_game_free(game);
    cg_game_free(loaded);
}

static const char *const stored[] = {"formats/high-or-low-v1.txt", "formats/high-or-low-v2.txt",
                                     "formats/stick-or-twist-v1.txt",
                                     "formats/stick-or-twist-v2.txt"};

TEST_EACH(one_loader_takes_every_stored_game_as_an_editor_might_leave_it, COUNT(stored))
{
    text_of text = sample(stored[_i]);
    text_of changed = edited(text.text, "cardgames ", "\xEF\xBB\xBF\r\n \ncardgames\t");
    changed = edited(changed.text, "\nsource", " \r\n\r\nsource");
    cg_game *game = loaded_game(changed.text);
    ck_assert_ptr_nonnull(strstr(stored[_i], cg_game_get_name(game)));
    text_of expected = in_newest_version(text);
    if (_i == 1) /* its history tells what was wagered */
        expected = edited(expected.text, "source", "wagered 250\nsource");
    assert_text(saved_game(game), expected.text);
    cg_game_free(game);
    for (size_t length = 0; length + 1 < strlen(text.text); length++)
        require(cg_game_load(&game, text.text, length, NULL) == CG_BAD_FORMAT && !game);
}

static const struct {
    int sample;
    const char *old, *replacement, *complaint;
} faults[] = {
    {0, "high-or-low", "deck",
     "line 1: expected \"high-or-low\" or \"stick-or-twist\" but found \"deck\""},
    {1, "won 1\n", "won 1\nwagered 240\n", "line 45: the history does not lead to this table"},
    {1, "max-bet 200", "max-bet 10", "line 7: max-bet must be none, or"},
    {1, "house-edge 2.5\n", "", "line 10: that balance"},
    {1, "lower won 1", "higher won 1", "line 14: that guess does not lead"},
    {1, "lower won 1", "up won 1", "line 14: expected higher or lower"},
    {1, "lower won 1", "lower drew 1", "line 14: expected won, lost or push"},
    {1, "lower won 1", "lower won 2", "line 44: the history does not lead to this table"},
    {1, "station bar", "station b\x1B", "line 17: "},
    {1, "station bar", "station", "line 17: the rest of this line is missing"},
    {1, "id 1c", "id xc", "line 18: "},
    {1, "with practice 1", "with practice yes", "line 26: expected a number"},
    {1, "with station bar", "with station", "line 22: the rest of this line is missing"},
    {1, "bet 50", "bet 210", "line 43: Bet no more than the table's limit of $200."},
    {3, "set-after 1", "set-after 3", "line 14: the history does not lead to this table"},
};

TEST_EACH(a_bad_save_of_version_2_is_refused_with_its_line_and_cause, COUNT(faults))
{
    text_of text = sample(stored[faults[_i].sample]);
    text_of bad = edited(text.text, faults[_i].old, faults[_i].replacement);
    cg_game *game;
    cg_error *error;
    assert_status(cg_game_load(&game, bad.text, strlen(bad.text), &error), CG_BAD_FORMAT);
    assert_error_starts(error, faults[_i].complaint);
}

TEST(dollars_are_grouped_in_threes)
{
    char text[32];
    assert_ok(cg_format_dollars(0, text, sizeof text, NULL));
    ck_assert_str_eq(text, "$0");
    assert_ok(cg_format_dollars(1000020, text, sizeof text, NULL));
    ck_assert_str_eq(text, "$1,000,020");
    assert_ok(cg_format_dollars(INT64_MIN, text, sizeof text, NULL));
    ck_assert_str_eq(text, "-$9,223,372,036,854,775,808");
    assert_status(cg_format_dollars(1, NULL, 1, NULL), CG_INVALID_ARGUMENT);
}

TEST(null_is_refused_or_gives_a_neutral_value)
{
    cg_game *game;
    const cg_status statuses[] = {
        cg_game_new(NULL, "high-or-low"),
        cg_game_new(&game, NULL),
        cg_game_run(NULL, CG_COMMAND_EXIT, NULL, 0, NULL),
        cg_game_hint(NULL, NULL, NULL, 0),
        cg_game_clear_table(NULL),
        cg_game_leave(NULL, NULL),
        cg_game_set_player(NULL, NULL, NULL),
        cg_game_set_station(NULL, NULL, NULL),
        cg_game_set_practice(NULL, true),
        cg_game_load(NULL, "", 0, NULL),
        cg_game_load(&game, NULL, 0, NULL),
        cg_game_keep_in_file(NULL, "x", NULL),
        cg_game_resume(NULL, "x", NULL),
        cg_game_resume(&game, NULL, NULL),
        cg_game_set_option(NULL, "suits", "1", NULL),
        cg_game_get_option(NULL, "suits", NULL, 0, NULL),
        cg_game_get_rules(NULL, NULL, 0, NULL),
        cg_game_set_rules(NULL, "", NULL),
        cg_game_hold_scores(NULL, true),
        cg_game_release_file(NULL, NULL),
        cg_game_expected_change(NULL, CG_COMMAND_HIGHER, NULL),
        cg_game_set_fair(NULL, NULL),
        cg_game_set_phrase(NULL, "", NULL),
        cg_history_verify("", 0, NULL, NULL, NULL),
        cg_history_verify_hashed("", 0, "", NULL, NULL, 1, NULL),
        cg_history_check_record(NULL, NULL),
        cg_game_keep_history(NULL, true),
        cg_game_get_history(NULL, NULL, 0, NULL),
        cg_game_undo(NULL),
        cg_game_new_replay(NULL, "", 0, NULL),
        cg_game_new_replay(&game, NULL, 0, NULL),
        cg_game_replay_move(NULL, NULL),
        cg_game_say(NULL, CG_TOPIC_RULES, NULL, 0, NULL),
        cg_bet_validator_set_limits(NULL, 10, 0),
        cg_bet_validator_say(NULL, CG_VERDICT_VALID, NULL, 0, NULL),
        cg_highlow_stake_odds(NULL, CG_RANK_NONE, 0, NULL, NULL),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_msg(statuses[i] == CG_INVALID_ARGUMENT, "call %d", i);
    require(!cg_game_get_commitment(NULL) && !cg_game_get_phrase(NULL) && !cg_game_get_key(NULL));
    require(!cg_game_get_proof(NULL) && !*cg_proof_message(CG_PROOF_NONE));
    require(!cg_game_get_scores_path(NULL) && !cg_game_get_file(NULL));
    require(!cg_game_would_forfeit(NULL) && !*cg_game_get_hint_label(NULL));
    require(!*cg_game_get_name(NULL) && !*cg_game_get_title(NULL) && !cg_game_command_at(NULL, 0));
    require(!cg_game_is_legal(NULL, CG_COMMAND_EXIT) && !cg_game_get_phase(NULL) &&
            !cg_game_is_running(NULL));
    require(!cg_game_get_reason(NULL) && !cg_game_place_at(NULL, 0) &&
            !cg_game_figure_at(NULL, 0, NULL));
    require(cg_game_get_card(NULL, CG_PLACE_LEFT, 0) == CG_CARD_NONE && !cg_game_get_player(NULL));
    require(!cg_game_get_station(NULL) && !cg_game_is_practice(NULL) && !cg_game_can_undo(NULL));
    require(!cg_game_option_at(NULL, 0) && !*cg_option_get_name(NULL) &&
            !*cg_option_get_help(NULL));
    require(!*cg_option_get_default(NULL) && !*cg_option_get_allowed(NULL) &&
            !*cg_option_get_replaces(NULL));
    require(!cg_option_suggestion_at(NULL, 0) &&
            !cg_game_sentence_at(NULL, CG_TOPIC_RULES, 0, NULL, NULL));
    require(!cg_game_as_highlow(NULL) && !cg_sticktwist_as_game(NULL) &&
            !cg_highlow_get_pays(NULL, CG_COMMAND_LOWER));
    require(!cg_highlow_get_guess(NULL) && !cg_highlow_get_outcome(NULL) &&
            !cg_highlow_get_change(NULL));
}
