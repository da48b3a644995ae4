#include "tables.h"

#include <string.h>

static void play_round(cg_highlow *game, int64_t bet, cg_command guess)
{
    assert_ok(cg_highlow_bet(game, bet));
    assert_ok(cg_highlow_run(game, guess, NULL, 0));
}

static cg_highlow *game_in(cg_phase phase)
{
    cg_highlow *game = stacked_highlow("7S KS 2S");
    if (phase == CG_PHASE_EXITED)
        assert_ok(cg_highlow_exit(game));
    else if (phase != CG_PHASE_IDLE)
        assert_ok(cg_highlow_begin(game));
    if (phase == CG_PHASE_GUESSING)
        assert_ok(cg_highlow_bet(game, 100));
    if (phase == CG_PHASE_REVEALED || phase == CG_PHASE_OVER)
        play_round(game, phase == CG_PHASE_OVER ? 500 : 100, CG_COMMAND_LOWER);
    ck_assert_int_eq(cg_highlow_get_phase(game), phase);
    return game;
}

enum { COMMANDS = 7 };

/* Where begin, bet, higher, lower, next, reset and exit lead; NULL if they are not legal. */
static const struct {
    cg_phase phase;
    const char *leads_to[COMMANDS];
} phases[] = {
    {CG_PHASE_IDLE, {"betting", NULL, NULL, NULL, NULL, NULL, "exited"}},
    {CG_PHASE_BETTING, {NULL, "guessing", NULL, NULL, NULL, "idle", "exited"}},
    {CG_PHASE_GUESSING, {NULL, NULL, "revealed", "revealed", NULL, "idle", "exited"}},
    {CG_PHASE_REVEALED, {NULL, "guessing", NULL, NULL, "betting", "idle", "exited"}},
    {CG_PHASE_OVER, {NULL, NULL, NULL, NULL, NULL, "idle", "exited"}},
    {CG_PHASE_EXITED, {NULL}},
};

TEST_EACH(each_command_is_legal_in_just_its_phases, COUNT(phases) * COMMANDS)
{
    const char *leads_to = phases[_i / COMMANDS].leads_to[_i % COMMANDS];
    cg_command command = cg_highlow_command_at((size_t)_i % COMMANDS);
    cg_highlow *game = game_in(phases[_i / COMMANDS].phase);
    text_of before = saved_highlow(game);
    text_of log = {0};
    assert_ok(cg_highlow_listen(game, log_event, &log, NULL));
    ck_assert_str_ne(cg_highlow_get_prompt(game), "");
    ck_assert_int_eq(cg_highlow_is_legal(game, command), leads_to != NULL);
    assert_status(cg_highlow_run(game, command, "10", 2), leads_to ? CG_OK : CG_NOT_AVAILABLE);
    text_of after = saved_highlow(game);
    if (leads_to) {
        ck_assert_str_eq(cg_phase_name(cg_highlow_get_phase(game)), leads_to);
    } else {
        ck_assert_str_eq(after.text, before.text);
        assert_heard(log, "");
    }
    cg_highlow_free(game);
}

TEST(the_other_games_commands_are_not_commands_here)
{
    cg_highlow *game = game_in(CG_PHASE_IDLE);
    ck_assert(!cg_highlow_is_legal(game, CG_COMMAND_START));
    assert_status(cg_highlow_run(game, CG_COMMAND_START, NULL, 0), CG_INVALID_ARGUMENT);
    ck_assert_int_eq(cg_highlow_command_at(COMMANDS), CG_COMMAND_NONE);
    cg_highlow_free(game);
}

TEST(a_whole_game_tells_its_story_in_order_and_records_its_highest_balance)
{
    cg_highlow *game = stacked_highlow("7S KS 2S 5S");
    cg_scores *scores;
    text_of log = {0};
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_highlow_set_scores(game, scores));
    assert_ok(cg_highlow_listen(game, log_event, &log, NULL));

    assert_ok(cg_highlow_begin(game));
    assert_heard(log, "game_started: balance=500 card_dealt: left 7S phase_changed: betting");
    assert_status(cg_highlow_bet_text(game, "15", 2), CG_INVALID_BET);
    assert_heard(log, "bet_rejected: not_multiple");
    assert_ok(cg_highlow_bet(game, 100));
    assert_heard(log, "bet_placed: amount=100 phase_changed: guessing");
    ck_assert_int_eq(cg_highlow_get_balance(game), 500);
    assert_ok(cg_highlow_higher(game));
    assert_heard(log, "card_dealt: right KS bet_settled: higher won amount=100 change=200 "
                      "balance=700 phase_changed: revealed");
    assert_status(cg_highlow_bet(game, 710), CG_INVALID_BET);
    assert_heard(log, "bet_rejected: over_balance");
    play_round(game, 300, CG_COMMAND_HIGHER);
    assert_heard(
        log, "card_moved: KS bet_placed: amount=300 phase_changed: guessing card_dealt: right 2S "
             "bet_settled: higher lost amount=300 change=-300 balance=400 phase_changed: revealed");
    assert_ok(cg_highlow_next(game));
    assert_ok(cg_highlow_bet(game, 400));
    assert_heard(
        log,
        "card_moved: 2S phase_changed: betting bet_placed: amount=400 phase_changed: guessing");
    assert_ok(cg_highlow_lower(game));
    assert_heard(log, "card_dealt: right 5S bet_settled: lower lost amount=400 change=-400 "
                      "game_over: broke score_recorded: high_score phase_changed: over");
    ck_assert_str_eq(cg_highlow_get_prompt(game), "Game over: you are out of money.");
    assert_ok(cg_highlow_reset(game));
    assert_heard(log, "table_cleared: balance=500 phase_changed: idle");

    cg_summary *summary;
    int64_t highest;
    assert_ok(cg_scores_summarize(scores, &summary, NULL));
    assert_ok(cg_summary_get_high_scores(summary, &highest, NULL, NULL));
    ck_assert_uint_eq(cg_summary_get_high_score_count(summary), 1);
    ck_assert_int_eq(highest, 700);
    cg_summary_free(summary);
    cg_scores_free(scores);
    cg_highlow_free(game);
}

TEST_EACH(reset_and_exit_end_a_running_game_and_void_its_bet, 2)
{
    cg_highlow *game = game_in(CG_PHASE_GUESSING);
    text_of log = {0};
    assert_ok(cg_highlow_listen(game, log_event, &log, NULL));
    assert_ok(_i ? cg_highlow_exit(game) : cg_highlow_reset(game));
    assert_heard(log, _i ? "game_over: exit phase_changed: exited"
                         : "game_over: reset table_cleared: balance=500 phase_changed: idle");
    ck_assert_int_eq(cg_highlow_get_bet(game), 0);
    ck_assert_int_eq(cg_highlow_get_balance(game), 500);
    ck_assert_str_eq(cg_card_name(cg_highlow_get_left(game)), _i ? "7S" : "");
    cg_highlow_free(game);
}

static const struct {
    const char *cards;
    cg_command guess;
    cg_ties ties;
    int payout;
    int64_t balance;
} rounds[] = {
    {"7H 8C", CG_COMMAND_HIGHER, CG_TIES_LOSE, 2, 700},
    {"7H 8C", CG_COMMAND_LOWER, CG_TIES_LOSE, 2, 400},
    {"7C 6S", CG_COMMAND_LOWER, CG_TIES_LOSE, 1, 600},
    {"7C 6S", CG_COMMAND_HIGHER, CG_TIES_PUSH, 2, 400},
    {"7H 7S", CG_COMMAND_HIGHER, CG_TIES_LOSE, 2, 400},
    {"7H 7C", CG_COMMAND_LOWER, CG_TIES_LOSE, 2, 400},
    {"7H 7S", CG_COMMAND_HIGHER, CG_TIES_PUSH, 2, 500},
    {"7H 7C", CG_COMMAND_LOWER, CG_TIES_PUSH, 2, 500},
    {"KD AD", CG_COMMAND_HIGHER, CG_TIES_PUSH, 100, 10500},
};

TEST_EACH(a_bet_of_100_is_settled_by_rank_payout_and_ties, COUNT(rounds))
{
    cg_highlow *game = stacked_highlow(rounds[_i].cards);
    assert_ok(cg_highlow_set_suits(game, 4));
    assert_ok(cg_highlow_set_ties(game, rounds[_i].ties));
    assert_ok(cg_highlow_set_payout(game, rounds[_i].payout));
    assert_ok(cg_highlow_begin(game));
    play_round(game, 100, rounds[_i].guess);
    ck_assert_int_eq(cg_highlow_get_balance(game), rounds[_i].balance);
    cg_highlow_free(game);
}

TEST(the_greatest_win_stops_at_the_bank_limit_and_ends_the_game)
{
    cg_highlow *game = stacked_highlow("2S 3S");
    text_of log = {0};
    assert_ok(cg_highlow_set_starting_balance(game, CG_BANK_LIMIT - 10));
    assert_ok(cg_highlow_set_payout(game, 100));
    assert_ok(cg_highlow_begin(game));
    assert_ok(cg_highlow_bet(game, CG_BANK_LIMIT - 10));
    assert_ok(cg_highlow_listen(game, log_event, &log, NULL));
    assert_ok(cg_highlow_higher(game));
    assert_heard(log,
                 "card_dealt: right 3S bet_settled: higher won amount=8999999999999990 change=10 "
                 "balance=9000000000000000 game_over: bank_limit phase_changed: over");
    ck_assert_ptr_nonnull(strstr(cg_highlow_get_prompt(game), "bank limit"));
    cg_highlow_free(game);
}

TEST(the_right_card_may_be_any_card_of_the_deck_but_the_left_one)
{
    cg_highlow *game = stacked_highlow("7S KS 7S 7S");
    assert_ok(cg_highlow_begin(game));
    play_round(game, 10, CG_COMMAND_HIGHER);
    play_round(game, 10, CG_COMMAND_LOWER);
    assert_ok(cg_highlow_bet(game, 10));
    assert_status(cg_highlow_higher(game), CG_CARD_UNAVAILABLE);
    assert_ok(cg_highlow_reset(game));
    assert_ok(cg_highlow_begin(game));
    assert_ok(cg_highlow_reset(game));
    assert_status(cg_highlow_begin(game), CG_NO_MORE_CARDS);
    assert_ok(cg_highlow_set_cards(game, cards_of("AH").cards, 1));
    assert_status(cg_highlow_begin(game), CG_CARD_UNAVAILABLE);
    assert_ok(cg_highlow_set_unseeded(game));
    assert_ok(cg_highlow_begin(game));
    cg_highlow_free(game);
}

TEST(options_take_their_whole_range_and_nothing_else)
{
    cg_highlow *game = game_in(CG_PHASE_IDLE);
    assert_status(cg_highlow_set_suits(game, 2), CG_INVALID_ARGUMENT);
    assert_status(cg_highlow_set_payout(game, 0), CG_INVALID_ARGUMENT);
    assert_status(cg_highlow_set_payout(game, 101), CG_INVALID_ARGUMENT);
    assert_status(cg_highlow_set_ties(game, CG_TIES_NONE), CG_INVALID_ARGUMENT);
    static const int64_t balances[] = {0, -10, 15, CG_BANK_LIMIT, CG_BANK_LIMIT + 10};
    for (int i = 0; i < COUNT(balances); i++)
        assert_status(cg_highlow_set_starting_balance(game, balances[i]), CG_INVALID_ARGUMENT);
    ck_assert_int_eq(cg_highlow_get_suits(game), 1);
    ck_assert_int_eq(cg_highlow_get_payout(game), 2);
    ck_assert_int_eq(cg_highlow_get_ties(game), CG_TIES_LOSE);
    ck_assert_int_eq(cg_highlow_get_starting_balance(game), 500);
    assert_ok(cg_highlow_set_starting_balance(game, 10));
    ck_assert_int_eq(cg_highlow_get_balance(game), 10);
    cg_highlow_free(game);
}

TEST_EACH(rules_are_fixed_while_a_game_runs_but_the_source_is_not, COUNT(phases))
{
    cg_highlow *game = game_in(phases[_i].phase);
    bool running = _i >= 1 && _i <= 3;
    assert_status(cg_highlow_set_payout(game, 3), running ? CG_NOT_AVAILABLE : CG_OK);
    assert_ok(cg_highlow_set_seed(game, 1));
    ck_assert_int_eq(cg_highlow_get_source(game), CG_SOURCE_SEEDED);
    cg_highlow_free(game);
}

static void assert_described(const cg_highlow *game, const char *words)
{
    text_of rules;
    assert_ok(cg_highlow_describe(game, rules.text, sizeof rules.text, NULL));
    ck_assert_msg(strstr(rules.text, words), "%s", rules.text);
}

TEST(the_description_follows_the_options)
{
    cg_highlow *game = game_in(CG_PHASE_IDLE);
    assert_described(game, "wins double your bet");
    cg_highlow_set_starting_balance(game, 1000050);
    assert_described(game, "start with $1,000,050.");
    cg_highlow_set_payout(game, 1);
    assert_described(game, "as much as you bet");
    cg_highlow_set_payout(game, 3);
    assert_described(game, "3 times your bet");
    cg_highlow_set_suits(game, 4);
    assert_described(game, "A tie loses");
    cg_highlow_set_ties(game, CG_TIES_PUSH);
    assert_described(game, "A tie leaves");
    cg_highlow_free(game);
}
