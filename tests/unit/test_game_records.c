/* What a game puts in its record, and that it is counted once. */
#include "scores/repositories.h"
#include "tables.h"

#include <stdio.h>
#include <string.h>

/* A repository that notes each record, with all its fields. */
static struct {
    cg_status failure;
    cg_records *records;
} till;

static cg_status add(void *context, const cg_record *record, cg_error **error)
{
    (void)context;
    return till.failure ? cg_error_set(error, till.failure, "shut")
                        : cg_records_add(till.records, record);
}

static cg_status visit(void *context, cg_sink *sink, cg_error **error)
{
    (void)context, (void)sink, (void)error;
    return CG_OK;
}

static cg_game *at_the_till(cg_game *game)
{
    cg_scores *scores;
    require(till.records || cg_records_new(&till.records) == CG_OK);
    assert_ok(cg_scores_new_custom(&scores, &(cg_scores_backend){.add = add, .visit = visit},
                                   sizeof(cg_scores_backend), NULL));
    assert_ok(cg_game_set_scores(game, scores));
    cg_scores_free(scores);
    return game;
}

static const char *text_in(size_t index, cg_field field)
{
    return cg_record_get_text(cg_records_get(till.records, index), field);
}

static int64_t number_in(size_t index, cg_field field)
{
    return cg_record_get_number(cg_records_get(till.records, index), field);
}

static void note_player(const cg_event *event, void *name)
{
    if (cg_event_get_kind(event) == CG_EVENT_SCORE_RECORDED)
        snprintf(name, 65, "%s", cg_record_get_text(cg_event_get_record(event), CG_FIELD_PLAYER));
}

TEST(a_record_takes_its_fields_when_its_game_ends_and_keeps_them_through_a_save)
{
    char heard[65] = "";
    cg_game *game = at_the_till(new_game("high-or-low", "max-bet 200", "7S KS 2S 3S"));
    assert_ok(cg_game_keep_history(game, true));
    assert_ok(cg_game_set_station(game, "bar", NULL));
    assert_ok(cg_game_set_player(game, "Ada  Grün", NULL));
    till.failure = CG_BUSY;
    play_moves(game, "begin 100 higher 50 higher reset");
    text_of save = saved_game(game);
    cg_game_free(game);

    game = at_the_till(loaded_game(save.text));
    till.failure = CG_OK;
    assert_ok(cg_game_set_player(game, "Bo", NULL));
    assert_ok(cg_game_listen(game, note_player, heard, NULL));
    play_moves(game, "begin exit");
    ck_assert_str_eq(heard, "Bo");
    ck_assert_str_eq(text_in(0, CG_FIELD_PLAYER), "Ada  Grün");
    ck_assert_str_eq(text_in(0, CG_FIELD_RULES), "max-bet=200");
    ck_assert_str_eq(text_in(0, CG_FIELD_HISTORY),
                     "cardgames history 2\ngame high-or-low\nmax-bet 200\nbegin 7S\nbet "
                     "100\nhigher KS\nbet 50\nhigher 2S\nreset\nend\n");
    ck_assert_int_eq(number_in(0, CG_FIELD_STARTING_BALANCE), 500);
    ck_assert_int_eq(number_in(0, CG_FIELD_FINAL_BALANCE), 650);
    ck_assert_int_eq(number_in(0, CG_FIELD_WAGERED), 150);
    ck_assert_str_eq(text_in(1, CG_FIELD_STATION), "bar");
    ck_assert_str_ne(text_in(0, CG_FIELD_ID), text_in(1, CG_FIELD_ID));
    cg_game_free(game);

    const char *history = text_in(0, CG_FIELD_HISTORY);
    int moves = 0;
    assert_ok(cg_game_new_replay(&game, history, strlen(history), NULL));
    while (cg_game_replay_move(game, NULL) == CG_OK)
        moves++;
    ck_assert_int_eq(moves, 6);
    cg_game_free(game);
}

TEST(a_bad_name_is_refused_and_null_removes_one)
{
    cg_game *game = new_game("stick-or-twist", "", NULL);
    assert_ok(cg_game_set_player(game, "Ada", NULL));
    assert_status(cg_game_set_player(game, "Bo\n", NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_game_set_station(game, "", NULL), CG_INVALID_ARGUMENT);
    assert_ok(cg_game_set_player(game, cg_game_get_player(game), NULL));
    ck_assert_str_eq(cg_game_get_player(game), "Ada");
    assert_ok(cg_game_set_player(game, NULL, NULL));
    ck_assert(!cg_game_get_player(game) && !cg_game_get_station(game));
    cg_game_free(game);
}

TEST(the_stored_save_is_recorded_under_its_own_id_with_the_bets_in_its_history)
{
    text_of save = sample("formats/high-or-low-v2.txt");
    cg_game *game = at_the_till(loaded_game(save.text));
    assert_ok(cg_game_leave(game, NULL));
    ck_assert_str_eq(text_in(0, CG_FIELD_ID), "985cf599dd2d184cb27406f2f6004cf2");
    ck_assert_str_eq(text_in(1, CG_FIELD_ID), "1c8fe06c8db45b5e29a19b4edfdbf54a");
    ck_assert_int_eq(number_in(1, CG_FIELD_WAGERED), 250);
    cg_game_free(game);
}

TEST_EACH(a_game_is_practice_if_at_any_point_it_was_seeded_undone_or_said_to_be, 4)
{
    cg_game *game = new_game("high-or-low", "", NULL);
    assert_ok(cg_game_keep_history(game, _i == 2));
    play_moves(game, "begin 10");
    require(_i != 1 || cg_game_set_seed(game, 1) == CG_OK);
    require(_i != 2 || cg_game_undo(game) == CG_OK);
    assert_ok(cg_game_set_practice(game, _i == 3));
    assert_ok(cg_game_set_practice(game, false));
    assert_ok(cg_game_set_unseeded(game));
    text_of save = saved_game(game);
    cg_game_free(game);
    game = at_the_till(loaded_game(save.text));
    ck_assert_int_eq(cg_game_is_practice(game), _i > 0);
    play_moves(game, "reset begin exit");
    ck_assert_int_eq(number_in(0, CG_FIELD_PRACTICE), _i > 0);
    ck_assert_int_eq(number_in(1, CG_FIELD_PRACTICE), 0);
    cg_game_free(game);
}

TEST(only_settled_bets_are_wagered_and_their_sum_stops_at_the_bank_limit)
{
    cg_game *game = at_the_till(new_game("high-or-low", "suits 4 ties push", "7S 7H 2C 7S 7H 7S"));
    play_moves(game, "begin 100 higher 20 higher 400 reset");
    ck_assert_int_eq(number_in(0, CG_FIELD_WAGERED), 120);
    assert_ok(cg_game_set_option(game, "balance", "5000000000000000", NULL));
    play_moves(game, "begin 5000000000000000 higher 5000000000000000 higher exit");
    ck_assert_int_eq(number_in(1, CG_FIELD_WAGERED), CG_BANK_LIMIT);
    cg_game_free(game);
}

TEST(a_game_from_an_old_save_with_no_history_does_not_claim_to_know_what_was_wagered)
{
    text_of save = sample("formats/high-or-low-v1.txt");
    cg_game *game = at_the_till(loaded_game(save.text));
    play_moves(game, "lower reset begin 10 lower exit");
    ck_assert(!cg_record_has(cg_records_get(till.records, 1), CG_FIELD_WAGERED));
    ck_assert_int_eq(number_in(2, CG_FIELD_WAGERED), 10);
    cg_game_free(game);
}

static cg_game *recorded_in(cg_scores *scores, cg_game *game)
{
    assert_ok(cg_game_set_scores(game, scores));
    return game;
}

TEST_EACH(a_game_saved_before_it_had_a_repository_is_one_record_however_often_it_ends,
          FILE_KINDS + 1)
{
    cg_scores *scores = open_kind(_i);
    cg_game *game = new_game("high-or-low", "", NULL);
    play_moves(game, "begin");
    text_of save = saved_game(game);
    for (int copy = 0; copy < 4; copy++) {
        text_of log = {0};
        cg_game *ended = recorded_in(scores, copy < 3 ? loaded_game(save.text) : game);
        assert_ok(cg_game_listen(ended, log_event, &log, NULL));
        play_moves(ended, copy == 0 ? "exit" : "100 higher exit");
        ck_assert_ptr_nonnull(strstr(log.text, copy == 0 ? "score_recorded: high_score phase"
                                                         : "score_recorded: high_score repeat"));
        cg_game_free(ended);
    }
    assert_holds(scores, "500");
    cg_scores_free(scores);
}

TEST(each_game_at_a_table_and_each_clone_has_an_id_of_its_own)
{
    cg_game *clone;
    cg_game *game = new_game("high-or-low", "", NULL);
    play_moves(game, "begin");
    text_of first = saved_game(game);
    play_moves(game, "reset begin");
    assert_ok(cg_game_clone(&clone, at_the_till(game), CG_CLONE_SAME_SOURCE));
    cg_game *games[] = {game, clone, loaded_game(first.text)};
    for (int i = 0; i < 3; i++) {
        play_moves(at_the_till(games[i]), "exit");
        cg_game_free(games[i]);
    }
    for (size_t i = 0; i < 3; i++)
        ck_assert_str_ne(text_in(i, CG_FIELD_ID), text_in((i + 1) % 3, CG_FIELD_ID));
}

/* A real hand of 20 against 20, which the player loses unless the computer goes bust. */
static cg_game *real_hand(void)
{
    return loaded_game("cardgames stick-or-twist 3\ncomputer-cards 2\nphase playing\n"
                       "player KH QH\ncomputer KC QC\nwins 0 0\nsource unseeded\n"
                       "history\nstart KH KC QH QC\nend\n");
}

TEST(a_stale_save_cannot_turn_a_loss_into_a_win)
{
    cg_scores *scores = open_kind(TEXT);
    cg_game *game = recorded_in(scores, real_hand());
    text_of save = saved_game(game);
    play_moves(game, "twist");
    cg_game_free(game);
    game = recorded_in(scores, loaded_game(save.text));
    play_moves(game, "stick");
    ck_assert_int_eq(cg_sticktwist_get_winner(cg_game_as_sticktwist(game)), CG_SIDE_PLAYER);
    assert_holds(scores, "computer");
    cg_game_free(game);
    cg_scores_free(scores);
}

TEST_EACH(leaving_a_recorded_real_hand_is_a_win_for_the_computer_that_replays, 2)
{
    text_of log = {0};
    cg_game *game = at_the_till(real_hand());
    assert_ok(cg_game_listen(game, log_event, &log, NULL));
    assert_status(cg_game_run(game, CG_COMMAND_FORFEIT, NULL, 0, NULL), CG_INVALID_ARGUMENT);
    ck_assert(cg_game_would_forfeit(game));
    assert_ok(_i ? cg_game_leave(game, NULL) : cg_game_clear_table(game));
    text_of expected =
        edited("game_over: computer forfeit score_recorded: win phase_changed: over *", "*",
               _i ? "phase_changed: exited" : "table_cleared: phase_changed: opening");
    assert_heard(log, expected.text);
    ck_assert(!cg_game_would_forfeit(game));
    cg_game_free(game);
    ck_assert_int_eq(cg_record_get_value(cg_records_get(till.records, 0)), CG_SIDE_COMPUTER);
    assert_ok(cg_history_check_record(cg_records_get(till.records, 0), NULL));

    cg_command move;
    const char *history = text_in(0, CG_FIELD_HISTORY);
    assert_ok(cg_game_new_replay(&game, history, strlen(history), NULL));
    assert_ok(cg_game_replay_move(game, NULL));
    assert_ok(cg_game_replay_move(game, &move));
    ck_assert_int_eq(move, CG_COMMAND_FORFEIT);
    assert_text(said(game, CG_TOPIC_RESULT), "The computer wins: you left the hand unfinished.");
    assert_ok(cg_game_undo(game));
    ck_assert(cg_game_is_running(game));
    cg_game_free(game);
}

TEST_EACH(a_hand_that_is_practice_unrecorded_or_only_freed_counts_for_nobody, 3)
{
    cg_game *game = at_the_till(real_hand());
    assert_ok(cg_game_set_practice(game, _i == 0));
    require(_i != 1 || cg_game_set_scores(game, NULL) == CG_OK);
    ck_assert_int_eq(cg_game_would_forfeit(game), _i == 2);
    require(_i == 2 || cg_game_leave(game, NULL) == CG_OK);
    ck_assert_uint_eq(cg_sticktwist_get_wins(cg_game_as_sticktwist(game), CG_SIDE_COMPUTER), 0);
    cg_game_free(game);
    ck_assert_uint_eq(cg_records_get_count(till.records), 0);
}

static void free_at_the_end(const cg_event *event, void *game)
{
    if (cg_event_get_kind(event) == CG_EVENT_GAME_OVER)
        cg_game_free(game);
}

TEST_EACH(a_listener_may_free_a_game_that_is_being_forfeited, 2)
{
    cg_game *game = at_the_till(real_hand());
    assert_ok(cg_game_listen(game, free_at_the_end, game, NULL));
    assert_ok(_i ? cg_game_leave(game, NULL) : cg_game_clear_table(game));
    ck_assert_uint_eq(cg_records_get_count(till.records), 1);
}

TEST(a_bot_that_quits_its_hands_has_a_record_for_each)
{
    cg_game *game = at_the_till(new_game("stick-or-twist", "", NULL));
    for (int hand = 0; hand < 50; hand++) {
        play_moves(game, "start");
        assert_ok(cg_game_clear_table(game));
    }
    ck_assert_uint_eq(cg_records_get_count(till.records), 50);
    cg_game_free(game);
}

TEST_EACH(scores_counts_the_named_players_games_or_everyones, FILE_KINDS + 1)
{
    static const char *const players[] = {"Ada", "ada", "Bo", NULL};
    static const struct {
        const char *player, *sentence;
    } answers[] = {{"ADA", "Your wins: 2. Computer's wins: 0."},
                   {"Newcomer", "Your wins: 0. Computer's wins: 0."},
                   {NULL, "Your wins: 3. Computer's wins: 1."}};
    cg_scores *scores = open_kind(_i);
    for (int i = 0; i < COUNT(players); i++) {
        cg_game *game = recorded_in(scores, real_hand());
        assert_ok(cg_game_set_player(game, players[i], NULL));
        play_moves(game, i == 2 ? "twist" : "stick");
        cg_game_free(game);
    }
    cg_game *game = recorded_in(scores, new_game("stick-or-twist", "", NULL));
    assert_text(said(game, CG_TOPIC_SCORES), "");
    for (int i = 0; i < COUNT(answers); i++) {
        assert_ok(cg_game_set_player(game, answers[i].player, NULL));
        play_moves(game, "scores");
        assert_text(said(game, CG_TOPIC_SCORES), answers[i].sentence);
    }
    cg_game_free(game);
    cg_scores_free(scores);
}

TEST(a_held_score_is_in_the_save_and_is_stored_only_when_asked)
{
    text_of log = {0};
    cg_game *game = at_the_till(real_hand());
    assert_ok(cg_game_hold_scores(game, true));
    assert_ok(cg_game_listen(game, log_event, &log, NULL));
    assert_ok(cg_game_clear_table(game));
    ck_assert_ptr_null(strstr(log.text, "score_"));
    text_of save = saved_game(game);
    cg_game_free(game);
    ck_assert_uint_eq(cg_records_get_count(till.records), 0);
    game = at_the_till(loaded_game(save.text));
    assert_ok(cg_game_store_scores(game, NULL));
    ck_assert_uint_eq(cg_records_get_count(till.records), 1);
    cg_game_free(game);
}

static const struct {
    const char *game, *old, *replacement, *complaint;
} forgeries[] = {
    {"high-or-low", "unsaved 700", "unsaved 7000",
     "The record has $7,000 as its high score, but its moves give $700."},
    {"high-or-low", "final_balance 650", "final_balance 5740",
     "The record has $5,740 as its final balance, but its moves give $650."},
    {"high-or-low", "starting_balance 500", "starting_balance 400",
     "The record has $400 as its starting"},
    {"high-or-low", "wagered 150", "wagered 50", "The record has $50 as its amount wagered"},
    {"high-or-low", "with rules max-bet=200\n", "",
     "The record has the defaults as its rules, but its moves give max-bet=200."},
    {"high-or-low", "with history reset\n", "", "The record's moves stop before the game ends."},
    {"high-or-low", "history bet 100", "history bet 300", "line 5: Bet no more than"},
    {"stick-or-twist", "unsaved computer", "unsaved player",
     "The record has player as its winner, but its moves give computer."},
    {"stick-or-twist", "stick-or-twist\nwith history start 7H 4C 8D 6S\nwith history stick 5S",
     "high-or-low\nwith history begin 7S\nwith history exit", "The record has win as its kind"},
};

static cg_status check_saved_record(const char *save, cg_error **error)
{
    cg_game *game = loaded_game(save);
    cg_status status = cg_history_check_record(cg_records_get(cg_game_get_unsaved(game), 0), error);
    cg_game_free(game);
    return status;
}

TEST_EACH(a_record_whose_figures_are_not_what_its_moves_give_is_found_out, COUNT(forgeries))
{
    bool has_stakes = strcmp(forgeries[_i].game, "high-or-low") == 0;
    cg_game *game = at_the_till(new_game(forgeries[_i].game, has_stakes ? "max-bet 200" : "",
                                         has_stakes ? "7S KS 2S" : "7H 4C 8D 6S 5S"));
    assert_ok(cg_game_hold_scores(game, true));
    assert_ok(cg_game_keep_history(game, true));
    play_moves(game, has_stakes ? "begin 100 higher 50 higher reset" : "start stick");
    text_of save = saved_game(game);
    cg_game_free(game);
    assert_ok(check_saved_record(save.text, NULL));
    cg_error *error;
    save = edited(save.text, forgeries[_i].old, forgeries[_i].replacement);
    assert_status(check_saved_record(save.text, &error), CG_BAD_FORMAT);
    assert_error_starts(error, forgeries[_i].complaint);
}

TEST(a_stored_record_is_checked_in_the_figures_that_it_has)
{
    text_of save = sample("formats/high-or-low-v2.txt");
    assert_ok(check_saved_record(save.text, NULL));
    save = sample("formats/high-or-low-v1.txt");
    assert_status(check_saved_record(save.text, NULL), CG_NOT_AVAILABLE);
}
