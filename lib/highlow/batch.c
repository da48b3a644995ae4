/* Games of High or Low, a round at a time in each. */
#include "analysis/staking.h"
#include "analysis/stepper.h"
#include "highlow/handle.h"

enum { GUESSES = 2, ACTION_WIDTH = 2, OBSERVATION_WIDTH = 3 };

static const cg_command guesses[GUESSES] = {CG_COMMAND_LOWER, CG_COMMAND_HIGHER};

typedef struct {
    int64_t balance;
    int16_t rounds_left;
    uint8_t left;
    bool ended;
} slot;

typedef struct {
    uint8_t right;
    uint8_t outcomes[GUESSES];
} drawn_card;

typedef struct {
    cg_batch any;
    cgi_highlow_rules rules;
    unsigned right_cards;
    cgi_price prices[CG_CARD_COUNT][GUESSES];
    drawn_card draws[CG_CARD_COUNT][CG_CARD_COUNT]; /* by the left card, then by the draw */
    slot slots[];
} highlow_batch;

static size_t size_for(size_t games) { return sizeof(highlow_batch) + games * sizeof(slot); }

static void prepare(cg_batch *any, const cg_game *game)
{
    highlow_batch *batch = (highlow_batch *)any;
    const cgi_highlow_rules *rules = &((const cg_highlow *)game)->rules;
    batch->rules = *rules;
    for (cg_card left = cgi_highlow_deck(rules).first; left < CG_CARD_COUNT; left++) {
        cgi_pile pile = cgi_highlow_right_cards(rules, left);
        batch->right_cards = pile.remaining;
        for (int guess = 0; guess < GUESSES; guess++) {
            batch->prices[left][guess] = cgi_highlow_price(rules, guesses[guess], left);
            for (unsigned draw = 0; draw < pile.remaining; draw++) {
                drawn_card *card = &batch->draws[left][draw];
                card->right = (uint8_t)cgi_pile_at(&pile, draw);
                card->outcomes[guess] =
                    (uint8_t)cgi_highlow_outcome(rules, guesses[guess], left, card->right);
            }
        }
    }
}

static inline slot begin(const highlow_batch *batch, cgi_random *random)
{
    cgi_pile deck = cgi_highlow_deck(&batch->rules);
    return (slot){.balance = cgi_highlow_opening_purse(&batch->rules).balance,
                  .rounds_left = (int16_t)batch->any.rounds,
                  .left = (uint8_t)cgi_pile_at(&deck, cgi_random_below(random, deck.remaining))};
}

static inline slot play_round(const highlow_batch *batch, slot game, int guess, int percent,
                              cgi_random *random)
{
    cgi_bet_limits limits = batch->rules.limits;
    const drawn_card *card = &batch->draws[game.left][cgi_random_below(random, batch->right_cards)];
    int64_t gain =
        cgi_highlow_gain((cg_outcome)card->outcomes[guess], batch->prices[game.left][guess],
                         cgi_percent_bet(limits, percent, game.balance));
    game.balance = cgi_highlow_settle((cgi_purse){.balance = game.balance}, gain).balance;
    game.left = card->right;
    game.rounds_left--;
    game.ended = game.rounds_left == 0 || cgi_highlow_ending(limits, game.balance);
    return game;
}

static inline void observe(slot game, int64_t *observation)
{
    observation[0] = cgi_rank_of(game.left) - CG_RANK_TWO;
    observation[1] = game.balance;
    observation[2] = game.rounds_left;
}

static void reset(cg_batch *any, int64_t *observations)
{
    highlow_batch *batch = (highlow_batch *)any;
    for (size_t i = 0; i < any->games; i++) {
        batch->slots[i] = begin(batch, &any->random);
        observe(batch->slots[i], &observations[i * OBSERVATION_WIDTH]);
    }
}

static void step(cg_batch *any, const int64_t *actions, cgi_step_results results)
{
    highlow_batch *batch = (highlow_batch *)any;
    cgi_random random = any->random; /* a copy can stay in registers */
    for (size_t i = 0; i < any->games; i++) {
        const int64_t *action = &actions[i * ACTION_WIDTH];
        slot before = batch->slots[i];
        slot after = before.ended
                         ? begin(batch, &random)
                         : play_round(batch, before, action[0] != 0, (int)action[1], &random);
        batch->slots[i] = after;
        observe(after, &results.observations[i * OBSERVATION_WIDTH]);
        results.rewards[i] = before.ended ? 0 : (double)(after.balance - before.balance);
        results.ended[i] = after.ended;
    }
    any->random = random;
}

const cgi_stepper cgi_highlow_stepper = {
    .action_width = ACTION_WIDTH,
    .action_parts = {{GUESSES - 1, "A guess is 0 (lower) or 1 (higher)"},
                     {100, "A stake is from 0 to 100 per cent"}},
    .observation_width = OBSERVATION_WIDTH,
    .size_for = size_for,
    .prepare = prepare,
    .reset = reset,
    .step = step,
};

int64_t cg_highlow_percent_bet(const cg_highlow *game, int percent)
{
    if (!game || percent < 0 || percent > 100)
        return 0;
    cgi_bet_limits limits = game->rules.limits;
    int64_t balance = game->table.purse.balance;
    return balance < limits.min_bet ? 0 : cgi_percent_bet(limits, percent, balance);
}
