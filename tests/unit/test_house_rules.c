/* Table limits, paying by the odds, and the stronger computer. */
#include "core/uint256.h"
#include "highlow/rules.h"
#include "tables.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *bet;
    cg_verdict verdict;
    const char *advice;
} bets[] = {
    {"", CG_VERDICT_EMPTY, "Type an amount to bet, such as 50."},
    {"0", CG_VERDICT_NOT_POSITIVE, "Bet at least 50."},
    {"1510", CG_VERDICT_OVER_BALANCE, "Bet no more than your balance."},
    {"1005", CG_VERDICT_NOT_MULTIPLE, "Bet a multiple of 10, such as 50."},
    {"45", CG_VERDICT_NOT_MULTIPLE, "Bet a multiple of 10, such as 50."},
    {"1010", CG_VERDICT_OVER_LIMIT, "Bet no more than the table's limit of $1,000."},
    {"40", CG_VERDICT_UNDER_MINIMUM, "Bet at least the table's minimum of $50."},
    {"50", CG_VERDICT_VALID, "That bet can be placed."},
    {"1000", CG_VERDICT_VALID, "That bet can be placed."},
};

TEST_EACH(the_game_and_the_validator_judge_a_bet_by_the_limits, COUNT(bets))
{
    cg_bet_validator *validator;
    cg_verdict verdict;
    char advice[128];
    const char *bet = bets[_i].bet;
    assert_ok(cg_bet_validator_new(&validator));
    assert_ok(cg_bet_validator_set_limits(validator, 50, 1000));
    cg_status status =
        cg_bet_validator_check_text(validator, bet, strlen(bet), 1500, &verdict, NULL);
    ck_assert_int_eq(verdict, bets[_i].verdict);
    assert_ok(cg_bet_validator_say(validator, verdict, advice, sizeof advice, NULL));
    ck_assert_str_eq(advice, bets[_i].advice);
    cg_bet_validator_free(validator);

    cg_game *game = new_game("high-or-low", "balance 1500 min-bet 50 max-bet 1000", "7S");
    play_moves(game, "begin");
    assert_status(cg_game_run(game, CG_COMMAND_BET, bet, strlen(bet), NULL), status);
    assert_text(said(game, CG_TOPIC_VERDICT), status == CG_OK ? "" : advice);
    cg_game_free(game);
}

TEST(the_validator_refuses_limits_that_no_table_has)
{
    cg_bet_validator *validator;
    assert_ok(cg_bet_validator_new(&validator));
    assert_status(cg_bet_validator_set_limits(validator, 0, 0), CG_INVALID_ARGUMENT);
    assert_status(cg_bet_validator_set_limits(validator, 20, 10), CG_INVALID_ARGUMENT);
    assert_status(cg_bet_validator_set_limits(validator, 10, 25), CG_INVALID_ARGUMENT);
    assert_ok(cg_bet_validator_set_limits(validator, 20, 20));
    assert_ok(cg_bet_validator_set_limits(validator, 20, 0));
    assert_ok(cg_bet_validator_check(validator, CG_BANK_LIMIT, CG_BANK_LIMIT, NULL));
    cg_bet_validator_free(validator);
}

TEST(a_game_is_broke_below_the_minimum_and_the_rest_stays_the_players)
{
    cg_game *game = new_game("high-or-low", "balance 140 min-bet 50", "7S 8S 9S 5S KS");
    play_moves(game, "begin");
    ck_assert_str_eq(cg_game_get_prompt(game), "Place your bet: a multiple of $10, at least $50.");
    play_moves(game, "90 lower");
    ck_assert(cg_game_is_running(game));
    play_moves(game, "reset begin 100 higher");
    ck_assert_int_eq(cg_game_get_reason(game), CG_REASON_BROKE);
    ck_assert_int_eq(cg_highlow_get_balance(cg_game_as_highlow(game)), 40);
    ck_assert_str_eq(cg_game_get_prompt(game), "Game over: your balance is below the minimum bet.");
    cg_game_free(game);
}

TEST(equal_limits_make_a_table_with_one_stake)
{
    cg_game *game = new_game("high-or-low", "min-bet 50 max-bet 50", "7S KS");
    play_moves(game, "begin");
    assert_status(cg_game_run(game, CG_COMMAND_BET, "40", 2, NULL), CG_INVALID_BET);
    assert_status(cg_game_run(game, CG_COMMAND_BET, "60", 2, NULL), CG_INVALID_BET);
    play_moves(game, "50 higher");
    ck_assert_int_eq(cg_highlow_get_balance(cg_game_as_highlow(game)), 600);
    cg_game_free(game);
}

TEST(the_words_follow_the_options)
{
    cg_game *game =
        new_game("high-or-low", "suits 4 min-bet 20 max-bet 2000 house-edge 2.25", "5S");
    assert_text(said(game, CG_TOPIC_RULES),
                "You start with $500. Bet a multiple of $10, then guess whether the right card is "
                "higher or lower than the left one. "
                "Aces are high. A right guess is paid by its odds, less 2.25% for the house and "
                "rounded down; a wrong one loses the "
                "bet. A tie loses too. The minimum bet is $20. The maximum bet is $2,000.");
    play_moves(game, "begin");
    ck_assert_str_eq(cg_highlow_get_prompt(cg_game_as_highlow(game)),
                     "Place your bet: a multiple of $10, from $20 to $2,000.");
    assert_text(said(game, CG_TOPIC_PAYS), "");
    play_moves(game, "100");
    assert_text(said(game, CG_TOPIC_PAYS), "Higher wins $38; Lower wins $315.");
    cg_game_free(game);
    game = new_game("stick-or-twist", "computer-draws to-17", NULL);
    ck_assert_str_eq(cg_game_sentence_at(game, CG_TOPIC_RULES, 5, NULL, NULL), "draws_to_17");
    assert_ok(cg_game_set_option(game, "computer-draws", "until-level", NULL));
    ck_assert_str_eq(cg_game_sentence_at(game, CG_TOPIC_RULES, 5, NULL, NULL), "draws_until_level");
    cg_game_free(game);
}

static const struct {
    const char *options, *cards;
    int64_t higher, lower;
} prices[] = {
    {"suits 4 house-edge 2", "2H AS", 4, 0},
    {"suits 4 house-edge 2", "5H AS", 38, 316},
    {"suits 4 house-edge 2", "8H AS", 108, 108},
    {"suits 4 house-edge 2", "KH AS", 1149, 13},
    {"suits 4 ties push house-edge 0", "8H AS", 100, 100},
    {"payout 3", "2S AS", 300, 300},
    {"balance 8999999999999950", "2S AS", 50, 50},
};

TEST_EACH(a_guess_wins_what_the_table_said_that_it_would, COUNT(prices))
{
    cg_game *game = new_game("high-or-low", prices[_i].options, prices[_i].cards);
    const cg_highlow *table = cg_game_as_highlow(game);
    play_moves(game, "begin 100");
    ck_assert_int_eq(cg_highlow_get_pays(table, CG_COMMAND_HIGHER), prices[_i].higher);
    ck_assert_int_eq(cg_highlow_get_pays(table, CG_COMMAND_LOWER), prices[_i].lower);
    ck_assert_int_eq(cg_highlow_get_pays(table, CG_COMMAND_EXIT), 0);
    play_moves(game, "higher");
    ck_assert_int_eq(cg_highlow_get_change(table), prices[_i].higher);
    ck_assert_int_eq(cg_highlow_get_pays(table, CG_COMMAND_HIGHER), 0);
    cg_game_free(game);
}

/* The win must be the formula's, worked out in 128 bits, and must not favour the player. */
static void check_price(const cgi_highlow_rules *rules, cg_command guess, cg_card left)
{
    static const int64_t stakes[] = {
        10, 20, 70, 100, 990, 123450, 18085043209510, CG_BANK_LIMIT - 10, CG_BANK_LIMIT};
    cgi_chances chances = cgi_highlow_chances(rules, guess, left);
    cgi_price price = cgi_highlow_price(rules, guess, left);
    int64_t share = (int64_t)chances.losses * 10000 - rules->house_edge * chances.cards;
    uint64_t per = (uint64_t)chances.wins * 10000;
    for (int i = 0; i < COUNT(stakes); i++) {
        int64_t won = cgi_winnings(price, stakes[i]);
        require(won >= 0 && won * chances.wins <= stakes[i] * chances.losses);
        require(
            cgi_highlow_settle((cgi_purse){CG_BANK_LIMIT - 1, CG_BANK_LIMIT - 1}, won).balance ==
            CG_BANK_LIMIT - (won == 0));
        if (share <= 0 || per == 0) {
            require(won == 0);
            continue;
        }
        uint64_t low[2];
        uint64_t high[] = {cgi_multiply((uint64_t)stakes[i], (uint64_t)share, &low[0]),
                           cgi_multiply((uint64_t)won, per, &low[1])};
        require(high[0] - high[1] == (low[0] < low[1]) && low[0] - low[1] < per);
    }
}

TEST_EACH(under_an_edge_no_bet_favours_the_player_and_nothing_overflows, 4)
{
    cgi_highlow_rules rules = {.suits = _i % 2 ? 4 : 1,
                               .ties = _i / 2 ? CG_TIES_PUSH : CG_TIES_LOSE};
    for (int step = 0; step <= 200; step++) {
        /* Each hundredth up to 1%, and then every half. */
        rules.house_edge = step < 100 ? step : (step - 100) * 50;
        for (cg_card left = cgi_highlow_deck(&rules).first; left < CG_CARD_COUNT; left++) {
            check_price(&rules, CG_COMMAND_HIGHER, left);
            check_price(&rules, CG_COMMAND_LOWER, left);
        }
    }
}

static cg_result *simulate(const cg_game *game, cg_simulation *settings, uint64_t games)
{
    cg_result *result;
    assert_ok(cg_simulation_set_games(settings, games));
    assert_ok(cg_simulation_set_seed(settings, 11));
    assert_ok(cg_game_simulate(game, settings, &result));
    cg_simulation_free(settings);
    return result;
}

static const struct {
    const char *options;
    int64_t stake;
    double expected_return;
} edges[] = {
    {"balance 1000000000 suits 4 house-edge 2", 10, -0.0624434389},
    {"balance 1000000000 suits 4 house-edge 2", 100, -0.0237104072},
    {"balance 1000000000 suits 4 house-edge 2", 10000, -0.0200193062},
    {"balance 1000000000 house-edge 2", 100, -0.0197435897},
};

TEST_EACH(the_exact_edge_the_simulator_and_play_agree, COUNT(edges))
{
    enum { ROUNDS = 40000 };
    cg_game *game = new_game("high-or-low", edges[_i].options, NULL);
    cg_highlow *table = cg_game_as_highlow(game);
    double stake = (double)edges[_i].stake;
    double exact;
    assert_ok(cg_highlow_stake_odds(table, CG_RANK_NONE, edges[_i].stake, NULL, &exact));
    ck_assert_double_eq_tol(exact, edges[_i].expected_return, 1e-9);

    cg_simulation *settings;
    double mean;
    double error;
    assert_ok(cg_simulation_new(&settings));
    assert_ok(cg_simulation_set_stake(settings, edges[_i].stake));
    cg_result *result = simulate(game, settings, 20000);
    assert_ok(cg_result_get_estimate(result, CG_ESTIMATE_MEAN_FINAL_BALANCE, &mean, &error));
    ck_assert_double_eq_tol(mean - 1e9, exact * stake * 100, 4 * error);
    cg_result_free(result);

    double squares = 0;
    assert_ok(cg_game_set_seed(game, 5));
    play_moves(game, "begin");
    for (int round = 0; round < ROUNDS; round++) {
        require(cg_highlow_bet(table, edges[_i].stake) == CG_OK);
        bool low_card = cg_card_rank(cg_highlow_get_left(table)) <= CG_RANK_EIGHT;
        require(cg_game_run(game, low_card ? CG_COMMAND_HIGHER : CG_COMMAND_LOWER, NULL, 0, NULL) ==
                CG_OK);
        squares += pow((double)cg_highlow_get_change(table) - exact * stake, 2);
    }
    ck_assert_double_eq_tol((double)cg_highlow_get_balance(table) - 1e9, exact * stake * ROUNDS,
                            4 * sqrt(squares));
    cg_game_free(game);
}

TEST(the_odds_bring_the_stake_within_the_limits)
{
    int64_t bet;
    double returns[3];
    cg_game *game = new_game("high-or-low", "suits 4 min-bet 100 max-bet 200 house-edge 2", NULL);
    const cg_highlow *table = cg_game_as_highlow(game);
    assert_ok(cg_highlow_stake_odds(table, CG_RANK_NONE, 1000, &bet, NULL));
    ck_assert_int_eq(bet, 200);
    assert_ok(cg_highlow_stake_odds(table, CG_RANK_FIVE, 0, &bet, &returns[0]));
    ck_assert_int_eq(bet, 100);
    assert_ok(cg_highlow_rank_odds(table, CG_RANK_FIVE, NULL, NULL, NULL, &returns[1]));
    assert_ok(cg_highlow_odds(table, NULL, &returns[2]));
    ck_assert_double_eq_tol(returns[0], (36 * 0.38 - 15) / 51, 1e-12);
    ck_assert_double_eq(returns[1], returns[0]);
    ck_assert_double_eq_tol(returns[2], -0.0237104072, 1e-9);
    assert_status(cg_highlow_stake_odds(table, CG_RANK_NONE, 15, NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_highlow_stake_odds(table, (cg_rank)1, 10, NULL, NULL), CG_INVALID_ARGUMENT);
    cg_game_free(game);
}

static const struct {
    const char *options;
    int percent;
    int64_t highest; /* after one round, won */
} stakes[] = {{"max-bet 20", 0, 540},
              {"min-bet 100", 0, 700},
              {"max-bet 200", 100, 900},
              {"min-bet 100", 1, 700},
              {"balance 30", 0, 90}};

TEST_EACH(the_simulator_brings_each_stake_within_the_limits_and_the_balance, COUNT(stakes))
{
    cg_simulation *settings;
    int64_t highest = 0;
    cg_game *game = new_game("high-or-low", stakes[_i].options, NULL);
    assert_ok(cg_simulation_new(&settings));
    assert_ok(cg_simulation_set_rounds(settings, 1));
    require(!stakes[_i].percent ||
            cg_simulation_set_stake_percent(settings, stakes[_i].percent) == CG_OK);
    cg_result *result = simulate(game, settings, 100);
    for (size_t band = 0; cg_result_get_band(result, band, NULL, &highest, NULL, NULL) == CG_OK;
         band++) {
    }
    ck_assert_int_eq(highest, stakes[_i].highest);
    cg_result_free(result);
    cg_game_free(game);
}

TEST(a_stake_is_cut_to_a_valid_bet_when_the_balance_is_odd)
{
    ck_assert_int_eq(cgi_nearest_bet((cgi_bet_limits){20, 200}, 50, 47), 40);
    ck_assert_int_eq(cgi_nearest_bet((cgi_bet_limits){20, 200}, 50, 51), 50);
}

TEST(the_stored_result_under_house_rules_is_what_its_seed_still_gives)
{
    cg_simulation *settings = settings_for(1000, 1);
    text_of stored = sample("formats/result-high-or-low-v2.txt");
    cg_game *game = new_game("high-or-low", "suits 4 min-bet 20 max-bet 200 house-edge 2.5", NULL);
    cg_result *results[2];
    assert_ok(cg_simulation_set_rounds(settings, 5));
    assert_ok(cg_game_simulate(game, settings, &results[0]));
    assert_ok(cg_result_load(&results[1], stored.text, strlen(stored.text), NULL));
    for (int i = 0; i < 2; i++) {
        text_of save;
        int64_t highest;
        assert_ok(cg_result_save(results[i], save.text, sizeof save.text, NULL));
        ck_assert_str_eq(save.text, stored.text);
        assert_ok(cg_result_get_band(results[i], 0, NULL, &highest, NULL, NULL));
        ck_assert_int_eq(highest, 519); /* no whole dollar falls between two bands */
        cg_result_free(results[i]);
    }
    cg_simulation_free(settings);
    cg_game_free(game);
}

TEST(a_result_with_odd_dollars_but_no_edge_is_refused)
{
    cg_result *result;
    text_of text = sample("formats/result-high-or-low-v2.txt");
    text = edited(text.text, "house-edge 2.5\n", "");
    assert_status(cg_result_load(&result, text.text, strlen(text.text), NULL), CG_BAD_FORMAT);
}

static const struct {
    const char *options, *cards, *heard;
} sticks[] = {
    {"computer-draws to-17", "KH KC 9D 7S", "game_over: player showdown"},
    {"computer-draws to-17", "KH KC 2D 6S 2C",
     "card_dealt: computer 2C total=18 game_over: computer showdown"},
    {"computer-draws to-17", "KH 9C 9D 5S 2C KD",
     "card_dealt: computer 2C total=16 card_dealt: computer KD total=26 game_over: player bust"},
    {"computer-draws until-level", "KH KC 2D 2S", "game_over: computer showdown"},
    {"computer-draws until-level", "KH KC 9D 8S 3C",
     "card_dealt: computer 3C total=21 game_over: computer showdown"},
};

TEST_EACH(after_a_stick_the_computer_draws_as_the_option_says, COUNT(sticks))
{
    text_of log = {0};
    cg_game *game = new_game("stick-or-twist", sticks[_i].options, sticks[_i].cards);
    play_moves(game, "start");
    assert_ok(cg_game_listen(game, log_event, &log, NULL));
    play_moves(game, "stick");
    assert_text(edited(log.text, " phase_changed: over", ""), sticks[_i].heard);
    cg_game_free(game);
}

TEST(the_longest_stick_fills_the_hand_and_keeps_all_its_events)
{
    cg_scores *scores;
    cg_game *game = new_game("stick-or-twist", "computer-cards 1 computer-draws until-level",
                             "KH 2C QD 2D 2H 2S 3C 3D 3H 3S");
    assert_ok(cg_scores_new_memory(&scores));
    assert_ok(cg_game_set_scores(game, scores));
    assert_ok(cg_game_keep_history(game, true));
    play_moves(game, "start stick");
    ck_assert_uint_eq(cg_game_get_card_count(game, CG_PLACE_COMPUTER), CG_STICKTWIST_MAX_CARDS);
    text_of save = saved_game(game);
    cg_game_free(loaded_game(save.text));
    cg_game_free(game);
    cg_scores_free(scores);
}

static const struct {
    const char *options, *policy;
    double chance;
} computers[] = {
    {"computer-draws once", "best", 0.6964369941},
    {"computer-draws once", "stick-at-17", 0.5580981583},
    {"computer-draws to-17", "best", 0.5140350190},
    {"computer-draws to-17", "stick-at-17", 0.4364215933},
    {"computer-draws until-level", "best", 0.4559622505},
    {"computer-draws until-level", "stick-at-17", 0.4226007537},
};

static void play_by_chart(cg_sticktwist *table, const cg_policy *chart)
{
    require(cg_sticktwist_start(table) == CG_OK);
    while (cg_sticktwist_get_phase(table) == CG_PHASE_PLAYING) {
        cg_choice choice =
            cg_policy_get_choice(chart, cg_sticktwist_get_total(table, CG_SIDE_PLAYER),
                                 cg_sticktwist_get_total(table, CG_SIDE_COMPUTER));
        cg_command move = choice == CG_CHOICE_STICK ? CG_COMMAND_STICK : CG_COMMAND_TWIST;
        require(choice != CG_CHOICE_BEST || cg_sticktwist_hint(table, &move, NULL, NULL) == CG_OK);
        require(cg_sticktwist_run(table, move, NULL) == CG_OK);
    }
    require(cg_sticktwist_play_again(table) == CG_OK);
}

TEST_EACH(the_exact_chance_the_simulator_and_play_agree_for_each_computer, COUNT(computers))
{
    enum { PLAYED = 10000, SIMULATED = 500000 };
    cg_game *game = new_game("stick-or-twist", computers[_i].options, NULL);
    cg_sticktwist *table = cg_game_as_sticktwist(game);
    cg_policy *policy;
    cg_policy *chart;
    cg_simulation *settings;
    double exact;
    assert_ok(cg_policy_parse(&policy, computers[_i].policy));
    assert_ok(cg_sticktwist_odds(table, policy, &exact));
    ck_assert_double_eq_tol(exact, computers[_i].chance, 1e-9);
    double spread = sqrt(exact * (1 - exact));

    assert_ok(cg_simulation_new(&settings));
    assert_ok(cg_simulation_set_policy(settings, policy));
    cg_result *result = simulate(game, settings, SIMULATED);
    ck_assert_double_eq_tol((double)cg_result_get_count(result, CG_COUNT_PLAYER_WINS) / SIMULATED,
                            exact, 4 * spread / sqrt(SIMULATED));

    assert_ok(cg_sticktwist_chart(table, policy, &chart));
    assert_ok(cg_game_set_seed(game, 3));
    for (int i = 0; i < PLAYED; i++)
        play_by_chart(table, chart);
    ck_assert_double_eq_tol((double)cg_sticktwist_get_wins(table, CG_SIDE_PLAYER) / PLAYED, exact,
                            4 * spread / sqrt(PLAYED));
    cg_result_free(result);
    cg_policy_free(policy);
    cg_policy_free(chart);
    cg_game_free(game);
}

TEST(equal_limits_are_told_as_one_bet)
{
    cg_game *game = new_game("high-or-low", "min-bet 50 max-bet 50", "7S");
    play_moves(game, "begin");
    assert_text(said(game, CG_TOPIC_PROMPT), "Place your bet: every bet here is $50.");
    text_of rules = said(game, CG_TOPIC_RULES);
    ck_assert_pstr_eq(strstr(rules.text, "loses the bet."), "loses the bet. Every bet is $50.");
    cg_game_free(game);
}

TEST(rounding_can_make_the_likelier_guess_lose_more)
{
    cg_command likelier;
    double higher;
    double lower;
    cg_game *game = new_game("high-or-low", "suits 4 house-edge 2", "3S");
    play_moves(game, "begin");
    assert_status(cg_game_expected_change(game, CG_COMMAND_HIGHER, &higher), CG_NOT_AVAILABLE);
    play_moves(game, "10");
    assert_ok(cg_game_hint(game, &likelier, NULL, 0));
    assert_ok(cg_game_expected_change(game, CG_COMMAND_HIGHER, &higher));
    assert_ok(cg_game_expected_change(game, CG_COMMAND_LOWER, &lower));
    ck_assert_int_eq(likelier, CG_COMMAND_HIGHER);
    ck_assert_double_eq_tol(higher, -0.51, 0.005);
    ck_assert_double_eq_tol(lower, -0.27, 0.005);
    ck_assert_str_eq(cg_game_get_hint_label(game), "Likelier");
    assert_status(cg_game_expected_change(game, CG_COMMAND_RESET, &lower), CG_NOT_AVAILABLE);
    cg_game_free(game);

    game = new_game("stick-or-twist", "", "7H 4C 8D 6S");
    play_moves(game, "start");
    assert_status(cg_game_expected_change(game, CG_COMMAND_TWIST, &lower), CG_NOT_AVAILABLE);
    ck_assert_str_eq(cg_game_get_hint_label(game), "Better");
    cg_game_free(game);
}
