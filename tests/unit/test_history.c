/* History, undo and replay. The properties hold for seeded random play of every listed game. */
#include "core/random.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYS = 150, MOST_MOVES = 24 };

/* Every state of one play, from the clear table on. */
typedef struct {
    cg_game *game;
    int moves;
    cg_command commands[MOST_MOVES];
    text_of states[MOST_MOVES + 1];
    text_of events[MOST_MOVES];
} story;

/* The save, less the mark that undoing leaves. */
static text_of state_of(const cg_game *game)
{
    text_of save = saved_game(game);
    return strstr(save.text, "practice-game\n") ? edited(save.text, "practice-game\n", "") : save;
}

static cg_game *random_game(cgi_random *random, unsigned source)
{
    unsigned games = 0;
    while (cg_game_name_at(games))
        games++;
    cg_game *game =
        new_game(cg_game_name_at(cgi_random_below(random, games ? games : 1)), "", NULL);
    const cg_option *option;
    for (size_t i = 0; (option = cg_game_option_at(game, i)) != NULL; i++) {
        const char *value = cg_option_suggestion_at(option, cgi_random_below(random, 3));
        require(!value ||
                cg_game_set_option(game, cg_option_get_name(option), value, NULL) == CG_OK);
    }
    cg_card stack[3 * 13];
    for (int i = 0; i < COUNT(stack); i++)
        stack[i] = CG_CARD_COUNT - 1 - i * 5 % 13; /* spades, which every deck has */
    require((source ? cg_game_set_cards(game, stack, COUNT(stack))
                    : cg_game_set_seed(game, cgi_random_word(random))) == CG_OK);
    require(cg_game_keep_history(game, true) == CG_OK);
    return game;
}

static bool try_a_move(story *told, cgi_random *random)
{
    static const char *const bets[] = {"10", "50", "100", "200", "500"};
    cg_command command = cg_game_command_at(told->game, cgi_random_below(random, 8));
    const char *bet = bets[cgi_random_below(random, COUNT(bets))];
    bool clears = command == CG_COMMAND_RESET || command == CG_COMMAND_PLAY_AGAIN;
    bool stops_early =
        command == CG_COMMAND_EXIT && (told->moves == 0 || cgi_random_below(random, 9));
    told->commands[told->moves] = command;
    return !clears && !stops_early && command != CG_COMMAND_SCORES &&
           cg_game_run(told->game, command, bet, strlen(bet), NULL) == CG_OK;
}

static story *random_story(uint64_t seed)
{
    cgi_random random = cgi_random_from_seed(seed);
    story *told = calloc(1, sizeof *told);
    text_of log = {0};
    cg_token token;
    require(told);
    told->game = random_game(&random, seed % 3 == 0);
    require(cg_game_listen(told->game, log_event, &log, &token) == CG_OK);
    told->states[0] = state_of(told->game);
    for (int tries = 0; tries < 200 && told->moves < MOST_MOVES; tries++, log.text[0] = 0) {
        if (try_a_move(told, &random)) {
            told->events[told->moves++] = log;
            told->states[told->moves] = state_of(told->game);
        }
    }
    require(told->moves > 0 && cg_game_unlisten(told->game, token) == CG_OK);
    return told;
}

static void undo_it_all(cg_game *game, const story *told)
{
    for (int move = told->moves; move-- > 0;) {
        require(cg_game_can_undo(game) && cg_game_undo(game) == CG_OK);
        text_of state = state_of(game);
        require(strcmp(state.text, told->states[move].text) == 0);
    }
    require(!cg_game_can_undo(game) && cg_game_undo(game) == CG_NOT_AVAILABLE);
    cg_game_free(game);
}

TEST(any_play_undone_gives_back_each_earlier_state_in_a_clone_or_after_a_save_too)
{
    for (uint64_t seed = 0; seed < PLAYS; seed++) {
        story *told = random_story(seed);
        cg_game *clone;
        require(cg_game_clone(&clone, told->game, CG_CLONE_SAME_SOURCE) == CG_OK);
        cg_game *loaded = loaded_game(told->states[told->moves].text);
        text_of histories[] = {history_of(told->game), history_of(loaded)};
        require(strcmp(histories[0].text, histories[1].text) == 0);
        undo_it_all(told->game, told);
        undo_it_all(clone, told);
        undo_it_all(loaded, told);
        free(told);
    }
}

TEST(a_replay_gives_the_same_events_forwards_and_again_after_stepping_back)
{
    for (uint64_t seed = 0; seed < PLAYS; seed++) {
        story *told = random_story(seed);
        text_of history = history_of(told->game);
        text_of log = {0};
        cg_game *replay;
        cg_command command;
        require(cg_game_new_replay(&replay, history.text, strlen(history.text), NULL) == CG_OK);
        require(cg_game_listen(replay, log_event, &log, NULL) == CG_OK);
        for (int step = 0; step < 2 * told->moves; step++) {
            require(step % 2 == 0 || cg_game_undo(replay) == CG_OK);
            log.text[0] = 0;
            require(cg_game_replay_move(replay, &command) == CG_OK &&
                    command == told->commands[step / 2]);
            require(strcmp(log.text, told->events[step / 2].text) == 0);
        }
        require(cg_game_replay_move(replay, &command) == CG_NOT_AVAILABLE && !command);
        text_of again = history_of(replay);
        require(strcmp(again.text, history.text) == 0);
        cg_game_free(replay);
        cg_game_free(told->game);
        free(told);
    }
}

static cg_game *with_history(const char *name, const char *cards, const char *moves)
{
    cg_game *game = new_game(name, "", cards);
    assert_ok(cg_game_keep_history(game, true));
    play_moves(game, moves);
    return game;
}

TEST(undoing_a_last_move_takes_back_its_win_and_tells_the_listeners)
{
    text_of log = {0};
    cg_game *game = with_history("stick-or-twist", "KH 4C QD 6S 2C 9H", "scores start stick");
    assert_text(history_of(game),
                "cardgames history 2\ngame stick-or-twist\nstart KH 4C QD 6S\nstick 2C\nend\n");
    assert_ok(cg_game_listen(game, log_event, &log, NULL));
    ck_assert_uint_eq(cg_sticktwist_get_wins(cg_game_as_sticktwist(game), CG_SIDE_PLAYER), 1);
    assert_ok(cg_game_undo(game));
    assert_heard(log, "move_undone: phase_changed: playing");
    ck_assert_uint_eq(cg_sticktwist_get_wins(cg_game_as_sticktwist(game), CG_SIDE_PLAYER), 0);
    cg_game_free(game);
}

TEST(undo_needs_a_history_and_no_repository)
{
    cg_scores *scores;
    cg_game *game = new_game("high-or-low", "", "7S 8S");
    play_moves(game, "begin");
    assert_status(cg_game_undo(game), CG_NOT_AVAILABLE);
    assert_ok(cg_game_keep_history(game, true));
    play_moves(game, "10");
    assert_status(cg_game_get_history(game, NULL, 0, NULL), CG_NOT_AVAILABLE);
    text_of save = saved_game(game);
    cg_game_free(game);
    game = loaded_game(save.text);
    assert_status(cg_game_undo(game), CG_NOT_AVAILABLE);
    play_moves(game, "reset begin");
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_game_set_scores(game, scores));
    assert_status(cg_game_undo(game), CG_NOT_AVAILABLE);
    assert_ok(cg_game_set_scores(game, NULL));
    ck_assert(cg_game_can_undo(game));
    assert_ok(cg_game_keep_history(game, false));
    ck_assert(!cg_game_can_undo(game));
    cg_game_free(game);
    cg_scores_free(scores);
}

TEST(a_history_ends_when_the_table_is_cleared_or_an_option_changes)
{
    cg_game *game = with_history("high-or-low", "7S 8S 2S", "begin reset");
    assert_text(history_of(game), "cardgames history 2\ngame high-or-low\nend\n");
    play_moves(game, "begin 500 higher");
    assert_ok(cg_game_set_option(game, "suits", "1", NULL));
    ck_assert(cg_game_can_undo(game));
    assert_ok(cg_game_set_option(game, "suits", "4", NULL));
    assert_status(cg_game_get_history(game, NULL, 0, NULL), CG_NOT_AVAILABLE);
    play_moves(game, "reset exit");
    ck_assert(!cg_game_can_undo(game));
    text_of save = saved_game(game);
    cg_game_free(loaded_game(save.text));
    cg_game_free(game);
}

TEST(undo_rewinds_only_the_source_that_dealt_the_cards)
{
    cg_game *game = with_history("high-or-low", "7S", "begin 10");
    card_list later = cards_of("KS 2S");
    assert_ok(cg_game_set_cards(game, later.cards, later.count));
    play_moves(game, "higher");
    text_of save = saved_game(game);
    cg_game_free(game);
    game = loaded_game(save.text);
    for (int i = 0; i < 3; i++)
        assert_ok(cg_game_undo(game));
    save = saved_game(game);
    ck_assert_ptr_nonnull(strstr(save.text, "source stacked KS 2S\nhistory\nend"));
    cg_game_free(game);
}

TEST(past_the_limit_a_game_goes_on_with_no_history)
{
    cg_game *game = new_game("high-or-low", "balance 10000000", NULL);
    assert_ok(cg_game_set_seed(game, 1));
    assert_ok(cg_game_keep_history(game, true));
    play_moves(game, "begin");
    for (int moves = 2; moves < CG_HISTORY_MAX_MOVES; moves += 2)
        play_moves(game, "10 higher");
    play_moves(game, "10");
    size_t size;
    assert_status(cg_game_get_history(game, NULL, 0, &size), CG_BUFFER_TOO_SMALL);
    char *text = malloc(size + 16);
    cg_game *replay;
    cg_error *error;
    assert_ok(cg_game_get_history(game, text, size, NULL));
    assert_ok(cg_game_new_replay(&replay, text, size, NULL));
    cg_game_free(replay);
    memcpy(text + size - sizeof "end\n", "exit\nend\n", sizeof "exit\nend\n");
    assert_status(cg_game_new_replay(&replay, text, strlen(text), &error), CG_BAD_FORMAT);
    ck_assert_str_eq(cg_error_get_message(error), "line 100004: a history holds no more moves");
    cg_error_free(error);
    free(text);

    play_moves(game, "higher 10");
    assert_status(cg_game_get_history(game, NULL, 0, NULL), CG_NOT_AVAILABLE);
    play_moves(game, "reset begin");
    ck_assert(cg_game_can_undo(game));
    cg_game_free(game);
}

static cg_game *stored_replay(void)
{
    cg_game *game;
    text_of history = sample("formats/history-v1.txt");
    assert_ok(cg_game_new_replay(&game, history.text, strlen(history.text), NULL));
    return game;
}

TEST(the_stored_history_replays_and_records_nothing)
{
    cg_scores *scores;
    cg_game *game = stored_replay();
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_game_set_scores(game, scores));
    assert_status(cg_game_replay_move(game, NULL), CG_NOT_AVAILABLE);
    assert_ok(cg_game_set_scores(game, NULL));
    while (cg_game_replay_move(game, NULL) == CG_OK) {
    }
    ck_assert_int_eq(cg_highlow_get_balance(cg_game_as_highlow(game)), 611);
    cg_game_free(game);
    cg_scores_free(scores);
}

TEST(another_move_ends_a_replay)
{
    cg_game *game = stored_replay();
    assert_ok(cg_game_replay_move(game, NULL));
    play_moves(game, "100");
    assert_status(cg_game_replay_move(game, NULL), CG_NOT_AVAILABLE);
    cg_game_free(game);
}

static const struct {
    const char *old, *replacement, *message;
} edits[] = {
    {"history 1", "history 3", "line 1: this was saved by a later version of libcardgames"},
    {"high-or-low", "snap", "line 2: expected \"high-or-low\" or"},
    {"suits 4", "suits 3", "line 3: suits must be 1 or 4, not \"3\""},
    {"begin 6S", "exit", "line 7: no game has started"},
    {"begin 6S", "begin", "line 7: that move deals more cards"},
    {"begin 6S", "begin 6S 7S", "line 7: that move deals fewer cards"},
    {"\nbet 200", "\nbet 210", "line 8: Bet no more than the table's limit of $200."},
    {"\nbet 200", "", "line 8: Higher is not available now."},
    {"higher AS", "higher 6S", "line 9: a card there is on the table already"},
    {"next", "forfeit", "line 10: expected a move or \"end\" but found \"forfeit\""},
    {"next", "twist", "line 10: expected a move or \"end\" but found \"twist\""},
    {"next", "reset\nbegin 2S", "line 11: the history ended when the table was cleared"},
    {"end\n", "", "line 13: expected a move or \"end\" but found nothing"},
};

TEST_EACH(an_impossible_history_is_refused_by_line, COUNT(edits))
{
    text_of history = sample("formats/history-v1.txt");
    history = edited(history.text, edits[_i].old, edits[_i].replacement);
    cg_game *game;
    cg_error *error;
    assert_status(cg_game_new_replay(&game, history.text, strlen(history.text), &error),
                  CG_BAD_FORMAT);
    ck_assert_ptr_null(game);
    assert_error_starts(error, edits[_i].message);
}
