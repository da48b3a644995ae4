/* Whole games of High or Low, in bulk. */
#include "analysis/runner.h"
#include "core/names.h"
#include "highlow/handle.h"
#include "highlow/simulator_avx2.h"
#include "platform/processor.h"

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

typedef struct {
    cgi_purse purse;
    uint64_t rounds;
    uint64_t won;
} game_result;

static void count_game(const highlow_tables *tables, game_result result, const cgi_block *block,
                       uint64_t game, cgi_tally *tally)
{
    cgi_purse purse = result.purse;
    cg_reason ending = cgi_highlow_ending(tables->rules.limits, purse.balance);
    uint64_t rounds = result.rounds;
    uint64_t won = result.won;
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
    if (block->columns) {
        const int64_t row[] = {(int64_t)rounds, (int64_t)won, purse.high_score, purse.balance};
        cgi_put_row(block, game, row, CGI_COUNT(row));
    }
}

/* It is inlined so that each way of paying and of staking gets a loop of its own. */
CGI_ALWAYS_INLINE game_result play_game(const highlow_tables *tables, bool by_odds, bool is_flat,
                                        cgi_random *random)
{
    cgi_bet_limits limits = tables->rules.limits;
    int64_t flat_stake = tables->staking.amount;
    cgi_purse purse = cgi_highlow_opening_purse(&tables->rules);
    cg_card left = cgi_pile_at(&tables->deck, cgi_random_below(random, tables->deck.remaining));
    int rounds = 0;
    uint64_t won = 0;
    for (; rounds < tables->staking.rounds && !cgi_highlow_ending(limits, purse.balance);
         rounds++) {
        round_result round = tables->rounds[left][cgi_random_below(random, tables->right_cards)];
        int64_t bet = is_flat ? cgi_nearest_bet(limits, flat_stake, purse.balance)
                              : cgi_percent_bet(limits, tables->percents[left], purse.balance);
        int64_t gain = by_odds
                           ? cgi_highlow_gain((cg_outcome)round.outcome, tables->prices[left], bet)
                           : bet * round.gain;
        purse = cgi_highlow_settle(purse, gain);
        won += round.won;
        left = round.right;
    }
    return (game_result){purse, (uint64_t)rounds, won};
}

CGI_ALWAYS_INLINE void play_games(const highlow_tables *tables, bool by_odds, bool is_flat,
                                  const cgi_block *block, cgi_tally *tally)
{
    cgi_random random = block->random;
    for (uint64_t game = 0; game < block->games; game++)
        count_game(tables, play_game(tables, by_odds, is_flat, &random), block, game, tally);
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

#if CGI_BUILDS_AVX2
static int64_t flat_bet(const highlow_tables *tables)
{
    return cgi_nearest_bet(tables->rules.limits, tables->staking.amount, CG_BANK_LIMIT);
}

/* The balance must start at the bet or more, and be unable to reach the bank limit. */
static bool can_play_side_by_side(const highlow_tables *tables)
{
    const cgi_highlow_rules *rules = &tables->rules;
    int64_t room = CG_BANK_LIMIT - rules->starting_balance;
    return rules->suits == 1 && rules->house_edge == CGI_NO_EDGE && tables->staking.amount != 0 &&
           flat_bet(tables) <= rules->starting_balance &&
           flat_bet(tables) < room / rules->payout / tables->staking.rounds && cgi_has_avx2();
}

/* A game with a doubtful card, or whose balance fell below the bet, is played again by the rules.
 */
static void play_side_by_side(const void *shared, const cgi_block *blocks, cgi_tally *tally)
{
    const highlow_tables *tables = shared;
    int64_t bet = flat_bet(tables);
    int64_t start = tables->rules.starting_balance;
    int rounds = tables->staking.rounds;
    cgi_random randoms[2][CGI_SIDE_BY_SIDE];
    for (int i = 0; i < CGI_SIDE_BY_SIDE; i++)
        randoms[0][i] = blocks[i].random;
    for (uint64_t game = 0; game < blocks->games; game++) {
        const cgi_random *before = randoms[game % 2];
        cgi_random *after = randoms[1 - game % 2];
        cgi_eight_games games;
        cgi_highlow_play_eight(before, after, rounds, (int)tables->rules.payout, &games);
        for (int i = 0; i < CGI_SIDE_BY_SIDE; i++) {
            int64_t won = rounds - games.rounds_lost[i];
            int64_t gain = won * tables->rules.payout - games.rounds_lost[i];
            game_result result = {{start + bet * gain, start + bet * games.highest_gain[i]},
                                  (uint64_t)rounds,
                                  (uint64_t)won};
            if (games.has_doubtful_card[i] || start + bet * games.lowest_gain[i] < bet) {
                after[i] = before[i];
                result = play_game(tables, false, true, &after[i]);
            }
            count_game(tables, result, &blocks[i], game, tally);
        }
    }
}
#endif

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
#if CGI_BUILDS_AVX2
    if (can_play_side_by_side(&tables))
        job.play_side_by_side = play_side_by_side;
#endif
    return cgi_run(&job, settings, result);
}
