/* Whole games of High or Low, in bulk. */
#include "analysis/runner.h"
#include "highlow/guesses.h"
#include "highlow/handle.h"

enum { BLOCK_ROUNDS = 65536 };

typedef struct {
    uint8_t right;
    int8_t gain;
} round_result;

typedef struct {
    cgi_highlow_rules rules;
    cgi_staking staking;
    cgi_pile deck;
    unsigned right_cards;
    round_result rounds[CG_CARD_COUNT][CG_CARD_COUNT]; /* by the left card, then by the draw */
} highlow_tables;

static void build(highlow_tables *tables)
{
    const cgi_highlow_rules *rules = &tables->rules;
    tables->deck = cgi_pile_full(rules->suits);
    for (cg_card left = tables->deck.first; left < CG_CARD_COUNT; left++) {
        cg_command guess = cgi_highlow_best_guess(rules, left);
        cgi_pile pile = cgi_highlow_right_cards(rules, left);
        tables->right_cards = pile.remaining;
        for (unsigned draw = 0; draw < pile.remaining; draw++) {
            cg_card right = cgi_pile_at(&pile, draw);
            int gain = cgi_highlow_gain(rules, cgi_highlow_outcome(rules, guess, left, right));
            tables->rounds[left][draw] = (round_result){(uint8_t)right, (int8_t)gain};
        }
    }
}

static int64_t stake(cgi_staking staking, int64_t balance)
{
    if (staking.percent == 0)
        return cgi_lesser(staking.amount, balance);
    return cgi_greater(balance * staking.percent / 100 / CG_BET_STEP, 1) * CG_BET_STEP;
}

static void count_game(cgi_tally *tally, cgi_purse purse, uint64_t rounds, uint64_t won)
{
    uint64_t high = (uint64_t)purse.high_score;
    uint64_t final = (uint64_t)purse.balance;
    cg_reason ending = cgi_highlow_ending(purse.balance);
    tally->counts[CG_COUNT_BROKE] += ending == CG_REASON_BROKE;
    tally->counts[CG_COUNT_BANK_LIMIT] += ending == CG_REASON_BANK_LIMIT;
    tally->counts[CG_COUNT_ROUNDS] += rounds;
    tally->counts[CG_COUNT_ROUNDS_WON] += won;
    cgi_uint256_add_product(&tally->sums[CGI_SUM_HIGH], high, 1);
    cgi_uint256_add_product(&tally->sums[CGI_SUM_HIGH_SQUARED], high, high);
    cgi_uint256_add_product(&tally->sums[CGI_SUM_FINAL], final, 1);
    cgi_uint256_add_product(&tally->sums[CGI_SUM_FINAL_SQUARED], final, final);
    cgi_uint256_add_product(&tally->sums[CGI_SUM_ROUNDS_SQUARED], rounds, rounds);
    cgi_uint256_add_product(&tally->sums[CGI_SUM_WON_SQUARED], won, won);
    cgi_uint256_add_product(&tally->sums[CGI_SUM_ROUNDS_BY_WON], rounds, won);
    cgi_tally_see_high_score(tally, purse.high_score);
    tally->bands[cgi_band_of(purse.high_score)]++;
}

static void play(const void *shared, cgi_random random, uint64_t games, cgi_tally *tally)
{
    const highlow_tables *tables = shared;
    for (; games > 0; games--) {
        cgi_purse purse = cgi_highlow_opening_purse(&tables->rules);
        cg_card left =
            cgi_pile_at(&tables->deck, cgi_random_below(&random, tables->deck.remaining));
        int rounds = 0;
        uint64_t won = 0;
        for (; rounds < tables->staking.rounds && !cgi_highlow_ending(purse.balance); rounds++) {
            round_result round =
                tables->rounds[left][cgi_random_below(&random, tables->right_cards)];
            purse = cgi_highlow_settle(purse, stake(tables->staking, purse.balance), round.gain);
            won += round.gain > 0;
            left = round.right;
        }
        count_game(tally, purse, (uint64_t)rounds, won);
    }
}

cg_status cg_highlow_simulate(const cg_highlow *game, const cg_simulation *simulation,
                              cg_result **result)
{
    if (result)
        *result = NULL;
    if (!game || !result)
        return CG_INVALID_ARGUMENT;
    cg_simulation settings = cgi_simulation_or_defaults(simulation);
    highlow_tables tables = {.rules = game->rules, .staking = settings.staking};
    build(&tables);
    cgi_job job = {
        .setup = {.is_highlow = true, .rules = game->rules, .staking = settings.staking},
        .block_games = (uint64_t)(BLOCK_ROUNDS / settings.staking.rounds),
        .tables = &tables,
        .play = play,
    };
    return cgi_run(&job, &settings, result);
}
