#include "sticktwist/rules.h"
#include "tables.h"

#include <string.h>

static cg_sticktwist *game_in(cg_phase phase)
{
    cg_sticktwist *game = stacked_sticktwist("7H 4C 8D 6S 2H 3H");
    if (phase == CG_PHASE_EXITED)
        assert_ok(cg_sticktwist_exit(game));
    else if (phase != CG_PHASE_OPENING)
        assert_ok(cg_sticktwist_start(game));
    if (phase == CG_PHASE_OVER)
        assert_ok(cg_sticktwist_stick(game));
    ck_assert_int_eq(cg_sticktwist_get_phase(game), phase);
    return game;
}

enum { COMMANDS = 6 };

/* Where start, scores, stick, twist, play again and exit lead; NULL if they are not legal. */
static const struct {
    cg_phase phase;
    const char *leads_to[COMMANDS];
} phases[] = {
    {CG_PHASE_OPENING, {"playing", "opening", NULL, NULL, NULL, "exited"}},
    {CG_PHASE_PLAYING, {NULL, NULL, "over", "playing", NULL, NULL}},
    {CG_PHASE_OVER, {NULL, NULL, NULL, NULL, "opening", "exited"}},
    {CG_PHASE_EXITED, {NULL}},
};

TEST_EACH(each_command_is_legal_in_just_its_phases, COUNT(phases) * COMMANDS)
{
    const char *leads_to = phases[_i / COMMANDS].leads_to[_i % COMMANDS];
    cg_command command = cg_sticktwist_command_at((size_t)_i % COMMANDS);
    cg_sticktwist *game = game_in(phases[_i / COMMANDS].phase);
    text_of before = saved_sticktwist(game);
    text_of log = {0};
    cg_error *error;
    assert_ok(cg_sticktwist_listen(game, log_event, &log, NULL));
    ck_assert_str_ne(cg_sticktwist_get_prompt(game), "");
    ck_assert_int_eq(cg_sticktwist_is_legal(game, command), leads_to != NULL);
    assert_status(cg_sticktwist_run(game, command, &error), leads_to ? CG_OK : CG_NOT_AVAILABLE);
    ck_assert_int_eq(error == NULL, leads_to != NULL);
    text_of after = saved_sticktwist(game);
    if (leads_to) {
        ck_assert_str_eq(cg_phase_name(cg_sticktwist_get_phase(game)), leads_to);
    } else {
        ck_assert_str_eq(after.text, before.text);
        assert_heard(log, "");
    }
    cg_error_free(error);
    cg_sticktwist_free(game);
}

TEST(the_other_games_commands_are_not_commands_here)
{
    cg_sticktwist *game = game_in(CG_PHASE_OPENING);
    ck_assert(!cg_sticktwist_is_legal(game, CG_COMMAND_BEGIN));
    assert_status(cg_sticktwist_run(game, CG_COMMAND_BEGIN, NULL), CG_INVALID_ARGUMENT);
    ck_assert_int_eq(cg_sticktwist_command_at(COMMANDS), CG_COMMAND_NONE);
    cg_sticktwist_free(game);
}

/* Each hand uses all of its cards. In `moves`, t twists and s sticks. */
static const struct {
    const char *cards;
    const char *moves;
    int player;
    int computer;
    const char *ending;
    const char *prompt;
} hands[] = {
    {"AH 2C AD 3S", "", 22, 5, "computer bust", "The computer wins: you are bust, over 21."},
    {"AH AC AD AS", "", 22, 22, "computer bust", "both are over 21, but you went bust first"},
    {"AH AC AD KS", "", 22, 21, "computer bust", "you are bust"},
    {"2H AC 3D KS", "", 5, 21, "computer twenty_one", "The computer wins with 21."},
    {"AH AC QD KS", "", 21, 21, "computer twenty_one", "computer wins with 21"},
    {"AH 2C JD 3S", "", 21, 5, "player twenty_one", "You win with 21."},
    {"AH AC JD AS", "", 21, 22, "player twenty_one", "You win with 21."},
    {"2H AC 3D AS", "", 5, 22, "player bust", "You win: the computer is bust, over 21."},
    {"KH 9C 6D 6S QH JC", "t", 26, 25, "computer bust", "you went bust first"},
    {"KH 9C 5D 2S 6H 10C", "t", 21, 21, "computer twenty_one", "computer wins with 21"},
    {"KH 9C 5D 9S 3H 4C", "t", 18, 22, "player bust", "the computer is bust"},
    {"KH 9C 5D 9S 2H 2C", "ts", 17, 20, "computer showdown", "The computer wins with the higher"},
    {"KH 4C 5D 6S 4H", "s", 15, 14, "player showdown", "You win with the higher total."},
    {"KH 4C 5D 6S 5H", "s", 15, 15, "computer showdown", "The computer wins the tie."},
    {"KH 4C 5D 6S AH", "s", 15, 21, "computer showdown", "higher total"},
    {"2H KC 2D QS 2S", "s", 4, 22, "player bust", "the computer is bust"},
    {"2C KC 2D KD 2H 2S 3C 3D 3H 3S 4C", "tttttt", 20, 24, "player bust", "computer is bust"},
};

TEST_EACH(each_row_of_the_check_and_of_the_showdown_names_its_winner, COUNT(hands))
{
    cg_sticktwist *game = stacked_sticktwist(hands[_i].cards);
    assert_ok(cg_sticktwist_start(game));
    for (const char *move = hands[_i].moves; *move; move++)
        assert_ok(*move == 't' ? cg_sticktwist_twist(game) : cg_sticktwist_stick(game));
    ck_assert_int_eq(cg_sticktwist_get_total(game, CG_SIDE_PLAYER), hands[_i].player);
    ck_assert_int_eq(cg_sticktwist_get_total(game, CG_SIDE_COMPUTER), hands[_i].computer);
    text_of ending = edited("who why", "who", cg_side_name(cg_sticktwist_get_winner(game)));
    ending = edited(ending.text, "why", cg_reason_name(cg_sticktwist_get_reason(game)));
    ck_assert_str_eq(ending.text, hands[_i].ending);
    ck_assert_ptr_nonnull(strstr(cg_sticktwist_get_prompt(game), hands[_i].prompt));
    cg_sticktwist_free(game);
}

TEST(a_whole_game_tells_its_story_in_order)
{
    cg_sticktwist *game = stacked_sticktwist("7H 4C 8D 6S 2H 3H 2D");
    text_of log = {0};
    assert_ok(cg_sticktwist_listen(game, log_event, &log, NULL));
    assert_ok(cg_sticktwist_start(game));
    assert_heard(
        log,
        "game_started: card_dealt: player 7H total=7 card_dealt: computer 4C total=4 "
        "card_dealt: player 8D total=15 card_dealt: computer 6S total=10 phase_changed: playing");
    assert_ok(cg_sticktwist_twist(game));
    assert_heard(log, "card_dealt: player 2H total=17 card_dealt: computer 3H total=13");
    assert_ok(cg_sticktwist_stick(game));
    assert_heard(log,
                 "card_dealt: computer 2D total=15 game_over: player showdown phase_changed: over");
    assert_ok(cg_sticktwist_play_again(game));
    assert_ok(cg_sticktwist_scores(game, NULL));
    assert_heard(log, "table_cleared: phase_changed: opening wins_reported: player=1");
    ck_assert_int_eq(cg_sticktwist_get_card(game, CG_SIDE_PLAYER, 0), CG_CARD_NONE);
    cg_sticktwist_free(game);
}

TEST(with_a_repository_the_scores_are_its_real_games)
{
    cg_sticktwist *game = stacked_sticktwist("AH 2C JD 3S");
    cg_scores *scores;
    text_of log = {0};
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_scores_add_win(scores, CG_SIDE_COMPUTER, NULL));
    assert_ok(cg_sticktwist_set_scores(game, scores));
    cg_scores_free(scores);
    assert_ok(cg_sticktwist_listen(game, log_event, &log, NULL));
    assert_ok(cg_sticktwist_start(game));
    assert_ok(cg_sticktwist_play_again(game));
    assert_ok(cg_sticktwist_scores(game, NULL));
    ck_assert_str_eq(strstr(log.text, "game_over"),
                     "game_over: player twenty_one score_recorded: win phase_changed: over "
                     "table_cleared: phase_changed: opening wins_reported: computer=1");
    ck_assert_uint_eq(cg_sticktwist_get_wins(game, CG_SIDE_COMPUTER), 0);
    cg_sticktwist_free(game);
}

TEST_EACH(a_twist_that_cannot_be_answered_takes_back_the_players_card, 2)
{
    cg_sticktwist *game = stacked_sticktwist(_i ? "7H 4C 8D 6S 2H" : "7H 4C 8D 6S 2H 2H");
    assert_ok(cg_sticktwist_start(game));
    text_of before = saved_sticktwist(game);
    assert_status(cg_sticktwist_twist(game), _i ? CG_NO_MORE_CARDS : CG_CARD_UNAVAILABLE);
    text_of after = saved_sticktwist(game);
    ck_assert_str_eq(after.text, before.text);
    assert_ok(cg_sticktwist_stick(game));
    ck_assert_str_eq(cg_card_name(cg_sticktwist_get_card(game, CG_SIDE_COMPUTER, 2)), "2H");
    cg_sticktwist_free(game);
}

TEST(the_computer_can_start_with_one_card)
{
    cg_sticktwist *game = stacked_sticktwist("7H KC 8D");
    text_of rules;
    assert_status(cg_sticktwist_set_computer_opening_cards(game, 0), CG_INVALID_ARGUMENT);
    assert_status(cg_sticktwist_set_computer_opening_cards(game, 3), CG_INVALID_ARGUMENT);
    assert_ok(cg_sticktwist_set_computer_opening_cards(game, 1));
    assert_ok(cg_sticktwist_start(game));
    ck_assert_uint_eq(cg_sticktwist_get_card_count(game, CG_SIDE_COMPUTER), 1);
    assert_status(cg_sticktwist_set_computer_opening_cards(game, 2), CG_NOT_AVAILABLE);
    ck_assert_int_eq(cg_sticktwist_get_computer_opening_cards(game), 1);
    assert_ok(cg_sticktwist_describe(game, rules.text, sizeof rules.text, NULL));
    ck_assert_ptr_nonnull(strstr(rules.text, "starts with one card"));
    assert_ok(cg_sticktwist_set_unseeded(game));
    ck_assert_int_eq(cg_sticktwist_get_source(game), CG_SOURCE_UNSEEDED);
    cg_sticktwist_free(game);
}

typedef struct {
    cgi_sticktwist_rules rules;
    int left[CGI_ACE_VALUE + 1];
    int held[3];
    int most[3];
} search;

/* The length of a hand that took the lowest cards left for as long as it could draw. */
static int longest_possible(const search *found, cg_side side, int total)
{
    int length = found->held[side];
    for (int value = CGI_LEAST_VALUE; total < CG_STICKTWIST_TARGET; value++) {
        for (int i = 0; i < found->left[value] && total < CG_STICKTWIST_TARGET; i++, length++)
            total += value;
    }
    return length;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void find_longest(search *found, cgi_position at)
{
    if (at.step == CGI_STEP_DECIDE) {
        find_longest(found, cgi_after_move(&found->rules, at, CG_COMMAND_STICK));
        at = cgi_after_move(&found->rules, at, CG_COMMAND_TWIST);
    }
    cg_side side = cgi_side_to_draw(at);
    if (side == CG_SIDE_NONE)
        return;
    bool hopeless = true;
    for (cg_side hand = CG_SIDE_PLAYER; hand <= CG_SIDE_COMPUTER; hand++)
        hopeless &= longest_possible(found, hand, cgi_total_of(at, hand)) <= found->most[hand];
    if (hopeless)
        return;
    if (++found->held[side] > found->most[side])
        found->most[side] = found->held[side];
    for (int value = CGI_LEAST_VALUE; value <= CGI_ACE_VALUE; value++) {
        if (found->left[value]-- > 0)
            find_longest(found, cgi_after_card(&found->rules, at, value));
        found->left[value]++;
    }
    found->held[side]--;
}

TEST_EACH(no_game_at_all_has_a_longer_hand_than_the_limit, 2 * CGI_DRAWING_RULES)
{
    /* Only hands that could beat these records are followed. */
    search found = {.rules = {_i % 2 + 1, _i / 2},
                    .most = {0, CG_STICKTWIST_MAX_CARDS - 1, CG_STICKTWIST_MAX_CARDS}};
    for (cg_card card = 0; card < CG_CARD_COUNT; card++)
        found.left[cg_sticktwist_card_value(card)]++;
    find_longest(&found, (cgi_position){0});
    ck_assert_int_eq(found.most[CG_SIDE_PLAYER], CG_STICKTWIST_MAX_CARDS);
    ck_assert_int_eq(found.most[CG_SIDE_COMPUTER], CG_STICKTWIST_MAX_CARDS);
}
