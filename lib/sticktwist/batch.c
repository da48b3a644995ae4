/* Hands of Stick or Twist, a move at a time in each.
 *
 * The rules are run once, into a table. A step sorts each group of hands into those to deal, to
 * twist and to stick, and gives each sort its own loop, with no branch that depends on a card. So a
 * deal always takes four cards and a twist two. One that the rules do not call for is burnt unseen,
 * which leaves every later card exactly as likely as it was. */
#include "analysis/stepper.h"
#include "platform/processor.h"
#include "sticktwist/batch_avx2.h"
#include "sticktwist/handle.h"
#include "sticktwist/packed_deck.h"
#include "sticktwist/quick_deal.h"

enum { GROUP_HANDS = CGI_GROUP_HANDS, STICK = 0, TWIST = 1, OBSERVATION_WIDTH = 2 };

/* A position, and where each card or move leads from it: to itself, if none is due. */
typedef struct {
    uint16_t after_card[CGI_VALUES]; /* from the highest value down */
    uint16_t after_move[2];
    uint8_t player;
    uint8_t computer;
    bool is_over;
    bool is_built;
    float reward;
} state_row;

/* A finished hand has a step of its own for each winner. */
enum { STATES = (CGI_STEP_DONE + 2) * CGI_TOTALS * CGI_TOTALS };

typedef struct {
    cgi_packed_deck deck;
    uint32_t state;
    uint32_t cards_left;
} hand;

/* A group is always stepped by the scalar code or always by AVX2. Zeros mean "deal next". */
typedef union {
    struct {
        uint64_t playing; /* a bit for each hand */
        hand hands[GROUP_HANDS];
    };
    cgi_sixteen_hands in_vectors[GROUP_HANDS / 16];
} hand_group;

typedef struct {
    cg_batch any;
    cgi_batch_stream stream;
    bool uses_vectors;           /* for its whole groups */
    uint32_t words[GROUP_HANDS]; /* of the group that the scalar step is serving */
    uint32_t ways[CG_CARD_COUNT + 1];
    state_row rows[STATES];
    hand after_pair[CGI_PAIRS];
    uint8_t pairs[CGI_PAIR_WAYS]; /* the values of each way to deal the first two cards */
    hand_group groups[];
} sticktwist_batch;

static size_t size_for(size_t games)
{
    return sizeof(sticktwist_batch) + (games + GROUP_HANDS - 1) / GROUP_HANDS * sizeof(hand_group);
}

/* Builds the row of a position, and of all that can follow it. */
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than a hand is long
static uint16_t state_of(state_row *rows, const cgi_sticktwist_rules *rules, cgi_position at)
{
    bool is_over = at.step == CGI_STEP_DONE;
    bool is_won = at.winner == CG_SIDE_PLAYER;
    uint16_t state =
        (uint16_t)((((int)at.step + is_won) * CGI_TOTALS + at.player) * CGI_TOTALS + at.computer);
    state_row *row = &rows[state];
    if (row->is_built)
        return state;
    *row = (state_row){.after_move = {state, state},
                       .player = (uint8_t)at.player,
                       .computer = (uint8_t)at.computer,
                       .is_over = is_over,
                       .is_built = true,
                       .reward = (float)(is_won ? 1 : -is_over)};
    for (int below = 0; below < CGI_VALUES; below++) {
        row->after_card[below] =
            cgi_side_to_draw(at) == CG_SIDE_NONE
                ? state
                : state_of(rows, rules, cgi_after_card(rules, at, CGI_ACE_VALUE - below));
    }
    if (at.step == CGI_STEP_DECIDE) {
        row->after_move[STICK] = state_of(rows, rules, cgi_after_move(rules, at, CG_COMMAND_STICK));
        row->after_move[TWIST] = state_of(rows, rules, cgi_after_move(rules, at, CG_COMMAND_TWIST));
    }
    return state;
}

static inline size_t take(const sticktwist_batch *batch, hand *held, uint64_t place)
{
    size_t below = cgi_packed_take(&held->deck, place);
    held->state = batch->rows[held->state].after_card[below];
    held->cards_left--;
    return below;
}

static void prepare(cg_batch *any, const cg_game *game)
{
    sticktwist_batch *batch = (sticktwist_batch *)any;
    const cgi_sticktwist_rules *rules = &((const cg_sticktwist *)game)->rules;
    batch->uses_vectors =
        rules->computer_cards == 2 && rules->computer_draws == CGI_DRAWS_ONCE && cgi_has_avx2();
    hand empty = {.deck = cgi_packed_full(),
                  .state = state_of(batch->rows, rules, (cgi_position){0}),
                  .cards_left = CG_CARD_COUNT};
    for (uint32_t cards = 0; cards <= CG_CARD_COUNT; cards++)
        batch->ways[cards] = cgi_ways_to_spell(cards);
    for (unsigned way = 0; way < CGI_PAIR_WAYS; way++) {
        hand held = empty;
        size_t first = take(batch, &held, way / (CG_CARD_COUNT - 1));
        size_t pair = first * CGI_VALUES + take(batch, &held, way % (CG_CARD_COUNT - 1));
        batch->pairs[way] = (uint8_t)pair;
        batch->after_pair[pair] = held;
    }
}

/* The hand's word is in the top half, as cgi_multiply() wants it. */
static inline uint64_t word_for(const sticktwist_batch *batch, size_t index, uint32_t cards_left)
{
    uint32_t word = batch->words[index];
    uint32_t ways = batch->ways[cards_left];
    if (CGI_UNLIKELY(word * ways < CGI_MOST_WAYS))
        word = cgi_unbiased_word(&batch->stream, index, word, ways);
    return (uint64_t)word << 32;
}

static inline hand take_two(const sticktwist_batch *batch, hand held, uint64_t word)
{
    take(batch, &held, cgi_multiply(word, held.cards_left, &word));
    take(batch, &held, cgi_multiply(word, held.cards_left, &word));
    return held;
}

static inline hand deal(const sticktwist_batch *batch, size_t index)
{
    uint64_t word = word_for(batch, index, CG_CARD_COUNT);
    hand held = batch->after_pair[batch->pairs[cgi_multiply(word, CGI_PAIR_WAYS, &word)]];
    held.cards_left = CG_CARD_COUNT - CGI_PAIR_CARDS; /* unchanged, but now known to the compiler */
    return take_two(batch, held, word);
}

static inline hand twist(const sticktwist_batch *batch, hand held, size_t index)
{
    held.state = batch->rows[held.state].after_move[TWIST];
    return take_two(batch, held, word_for(batch, index, held.cards_left));
}

static inline hand stick(const sticktwist_batch *batch, hand held, size_t index)
{
    held.state = batch->rows[held.state].after_move[STICK];
    uint64_t word = word_for(batch, index, held.cards_left);
    take(batch, &held, cgi_multiply(word, held.cards_left, &word));
    return held;
}

static inline const state_row *observe(const sticktwist_batch *batch, hand held,
                                       int64_t *observations, size_t index)
{
    const state_row *row = &batch->rows[held.state];
    observations[index * OBSERVATION_WIDTH] = row->player;
    observations[index * OBSERVATION_WIDTH + 1] = row->computer;
    return row;
}

/* Each of these steps the hands whose bits are set in `chosen`. `results` points at the group's
 * first hand. */
CGI_NEVER_INLINE void deal_each(sticktwist_batch *batch, hand_group *group, uint64_t chosen,
                                cgi_step_results results)
{
    for (; chosen != 0; chosen &= chosen - 1) {
        size_t i = (unsigned)cgi_lowest_bit(chosen);
        hand held = group->hands[i] = deal(batch, i);
        observe(batch, held, results.observations, i);
        results.rewards[i] = 0;
        results.ended[i] = false;
    }
}

CGI_NEVER_INLINE void twist_each(sticktwist_batch *batch, hand_group *group, uint64_t chosen,
                                 cgi_step_results results)
{
    uint64_t ended = 0;
    for (; chosen != 0; chosen &= chosen - 1) {
        size_t i = (unsigned)cgi_lowest_bit(chosen);
        hand held = group->hands[i] = twist(batch, group->hands[i], i);
        const state_row *row = observe(batch, held, results.observations, i);
        results.rewards[i] = row->reward;
        results.ended[i] = row->is_over;
        ended |= (uint64_t)row->is_over << i;
    }
    group->playing &= ~ended;
}

/* Returns the hands in which house rules have the computer draw on. */
CGI_NEVER_INLINE uint64_t stick_each(sticktwist_batch *batch, hand_group *group, uint64_t chosen,
                                     cgi_step_results results)
{
    uint64_t unfinished = 0;
    group->playing &= ~chosen;
    for (; chosen != 0; chosen &= chosen - 1) {
        size_t i = (unsigned)cgi_lowest_bit(chosen);
        hand held = group->hands[i] = stick(batch, group->hands[i], i);
        const state_row *row = observe(batch, held, results.observations, i);
        results.rewards[i] = row->reward;
        results.ended[i] = true;
        unfinished |= (uint64_t)!row->is_over << i;
    }
    return unfinished;
}

/* Gives each a card, and returns those that need another. */
CGI_NEVER_INLINE uint64_t draw_on_each(sticktwist_batch *batch, hand_group *group, uint64_t chosen,
                                       cgi_step_results results)
{
    uint64_t unfinished = 0;
    for (; chosen != 0; chosen &= chosen - 1) {
        size_t i = (unsigned)cgi_lowest_bit(chosen);
        hand *held = &group->hands[i];
        take(batch, held, cgi_random_below(&batch->any.random, held->cards_left));
        const state_row *row = observe(batch, *held, results.observations, i);
        results.rewards[i] = row->reward;
        unfinished |= (uint64_t)!row->is_over << i;
    }
    return unfinished;
}

static inline uint64_t twists_in(const int64_t *actions, size_t hands)
{
    uint64_t twists = 0;
    CGI_UNROLL
    for (size_t i = hands; i > 0; i--)
        twists = 2 * twists + (uint64_t)actions[i - 1];
    return twists;
}

static void put_generator(cgi_batch_stream *stream, size_t column, cgi_random random)
{
    for (size_t row = 0; row < CGI_RANDOM_WORDS; row++)
        stream->states[row][column] = random.state[row];
}

static void draw_words(sticktwist_batch *batch, size_t hands)
{
    enum { HANDS_A_TURN = 2 * CGI_STREAM_GENERATORS };
    const cgi_batch_stream *stream = &batch->stream;
    for (size_t column = 0; column < CGI_STREAM_GENERATORS; column++) {
        cgi_random random = {{stream->states[0][column], stream->states[1][column],
                              stream->states[2][column], stream->states[3][column]}};
        for (size_t first = 0; first < hands; first += HANDS_A_TURN) {
            uint64_t word = cgi_random_word(&random);
            batch->words[first + 2 * column] = (uint32_t)word;
            batch->words[first + 2 * column + 1] = (uint32_t)(word >> 32);
        }
        put_generator(&batch->stream, column, random);
    }
}

/* `actions` and `results` start at the hand `first`. */
static void step_group(sticktwist_batch *batch, size_t first, const int64_t *actions,
                       cgi_step_results results)
{
    size_t hands = batch->any.games - first < GROUP_HANDS ? batch->any.games - first : GROUP_HANDS;
    hand_group *group = &batch->groups[first / GROUP_HANDS];
    batch->stream.spare_seed = cgi_random_word(&batch->any.random);
#if CGI_BUILDS_AVX2
    if (batch->uses_vectors && hands == GROUP_HANDS) {
        cgi_sticktwist_step_group(group->in_vectors, &batch->stream, actions, &results);
        return;
    }
#endif
    draw_words(batch, hands);
    uint64_t playing = group->playing;
    uint64_t twists = twists_in(actions, hands);
    group->playing = hands < GROUP_HANDS ? (UINT64_C(1) << hands) - 1 : UINT64_MAX;
    deal_each(batch, group, group->playing & ~playing, results);
    uint64_t unfinished = stick_each(batch, group, playing & ~twists, results);
    while (unfinished != 0)
        unfinished = draw_on_each(batch, group, unfinished, results);
    twist_each(batch, group, playing & twists, results);
}

static void reset(cg_batch *any, int64_t *observations)
{
    static const int64_t actions[GROUP_HANDS];
    double rewards[GROUP_HANDS];
    bool ended[GROUP_HANDS];
    sticktwist_batch *batch = (sticktwist_batch *)any;
    for (size_t column = 0; column < CGI_STREAM_GENERATORS; column++)
        put_generator(&batch->stream, column, cgi_random_from_seed(cgi_random_word(&any->random)));
    for (size_t first = 0; first < any->games; first += GROUP_HANDS) {
        memset(&batch->groups[first / GROUP_HANDS], 0, sizeof *batch->groups);
        step_group(batch, first, actions,
                   (cgi_step_results){&observations[first * OBSERVATION_WIDTH], rewards, ended});
    }
}

static void step(cg_batch *any, const int64_t *actions, cgi_step_results all)
{
    for (size_t first = 0; first < any->games; first += GROUP_HANDS) {
        step_group((sticktwist_batch *)any, first, &actions[first],
                   (cgi_step_results){&all.observations[first * OBSERVATION_WIDTH],
                                      &all.rewards[first], &all.ended[first]});
    }
}

const cgi_stepper cgi_sticktwist_stepper = {
    .action_width = 1,
    .action_parts = {{TWIST, "An action is 0 (stick) or 1 (twist)"}},
    .observation_width = OBSERVATION_WIDTH,
    .size_for = size_for,
    .prepare = prepare,
    .reset = reset,
    .step = step,
};
