/* Whole games of High or Low, in bulk. */
#include "analysis/runner.h"
#include "core/names.h"
#include "highlow/handle.h"

enum { BLOCK_ROUNDS = 65536 };

typedef struct {
    uint8_t right;
    uint8_t outcome;
    int8_t gain; /* on each dollar, under a fixed payout */
    bool won;
} round_result;

typedef struct {
    cgi_highlow_rules rules;
    cgi_staking staking;
    cgi_pile deck;
    unsigned right_cards;
    cgi_price prices[CG_CARD_COUNT];
    uint8_t percents[CG_CARD_COUNT];
    round_result rounds[CG_CARD_COUNT][CG_CARD_COUNT]; /* by the left card, then by the draw */
} highlow_tables;

static void build(highlow_tables *tables)
{
    const cgi_highlow_rules *rules = &tables->rules;
    tables->deck = cgi_highlow_deck(rules);
    for (cg_card left = tables->deck.first; left < CG_CARD_COUNT; left++) {
        cg_command guess = cgi_highlow_best_guess(rules, left);
        cgi_price price = tables->prices[left] = cgi_highlow_price(rules, guess, left);
        tables->percents[left] =
            cgi_stakes_by_rank(&tables->staking)
                ? tables->staking.rank_percents[cgi_rank_of(left) - CG_RANK_TWO]
                : (uint8_t)tables->staking.percent;
        cgi_pile pile = cgi_highlow_right_cards(rules, left);
        tables->right_cards = pile.remaining;
        for (unsigned draw = 0; draw < pile.remaining; draw++) {
            cg_card right = cgi_pile_at(&pile, draw);
            cg_outcome outcome = cgi_highlow_outcome(rules, guess, left, right);
            tables->rounds[left][draw] = (round_result){(uint8_t)right, (uint8_t)outcome,
                                                        (int8_t)cgi_highlow_gain(outcome, price, 1),
                                                        outcome == CG_OUTCOME_WON};
        }
    }
}

static void count_game(cgi_tally *tally, cgi_purse purse, cg_reason ending, uint64_t rounds,
                       uint64_t won)
{
    uint64_t high = (uint64_t)purse.high_score;
    uint64_t final = (uint64_t)purse.balance;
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

/* It is inlined so that each way of paying and of staking gets a loop of its own. */
CGI_ALWAYS_INLINE void play_games(const highlow_tables *tables, bool by_odds, bool is_flat,
                                  const cgi_block *block, cgi_tally *tally)
{
    cgi_random random = block->random;
    cgi_bet_limits limits = tables->rules.limits;
    int64_t flat_stake = tables->staking.amount;
    for (uint64_t game = 0; game < block->games; game++) {
        cgi_purse purse = cgi_highlow_opening_purse(&tables->rules);
        cg_card left =
            cgi_pile_at(&tables->deck, cgi_random_below(&random, tables->deck.remaining));
        int rounds = 0;
        uint64_t won = 0;
        for (; rounds < tables->staking.rounds && !cgi_highlow_ending(limits, purse.balance);
             rounds++) {
            round_result round =
                tables->rounds[left][cgi_random_below(&random, tables->right_cards)];
            int64_t bet = is_flat ? cgi_nearest_bet(limits, flat_stake, purse.balance)
                                  : cgi_percent_bet(limits, tables->percents[left], purse.balance);
            int64_t gain =
                by_odds ? cgi_highlow_gain((cg_outcome)round.outcome, tables->prices[left], bet)
                        : bet * round.gain;
            purse = cgi_highlow_settle(purse, gain);
            won += round.won;
            left = round.right;
        }
        count_game(tally, purse, cgi_highlow_ending(limits, purse.balance), (uint64_t)rounds, won);
        if (block->columns) {
            const int64_t row[] = {rounds, (int64_t)won, purse.high_score, purse.balance};
            cgi_put_row(block, game, row, CGI_COUNT(row));
        }
    }
}

static void play(const void *shared, const cgi_block *block, cgi_tally *tally)
{
    const highlow_tables *tables = shared;
    bool is_flat = tables->staking.amount != 0;
    if (tables->rules.house_edge != CGI_NO_EDGE)
        play_games(tables, true, is_flat, block, tally);
    else if (is_flat)
        play_games(tables, false, true, block, tally);
    else
        play_games(tables, false, false, block, tally);
}

const char *const cgi_highlow_columns[] = {"rounds", "rounds_won", "high_score", "final_balance",
                                           NULL};

cg_status cgi_highlow_simulate(const cg_game *game, const cg_simulation *settings,
                               cg_result **result)
{
    highlow_tables tables = {.rules = ((const cg_highlow *)game)->rules,
                             .staking = settings->staking};
    build(&tables);
    cgi_job job = {
        .setup = {.type = game->type, .rules = cgi_game_rules(game), .staking = settings->staking},
        .block_games = (uint64_t)(BLOCK_ROUNDS / settings->staking.rounds),
        .tables = &tables,
        .play = play,
    };
    return cgi_run(&job, settings, result);
}
