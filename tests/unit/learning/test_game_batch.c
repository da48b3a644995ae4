#include "core/random.h"
#include "sticktwist/packed_deck.h"
#include "suite.h"

#include <math.h>
#include <string.h>

enum { GAMES = 150 }; /* two whole groups of hands, and part of a third */

static size_t allocations;
static bool refuses_memory;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        allocations++;                                                                             \
        return refuses_memory ? NULL : __real_##name arguments;                                    \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const char *const names[] = {"stick-or-twist", "high-or-low"};

typedef struct {
    int64_t actions[2 * GAMES];
    int64_t observations[3 * GAMES];
    double rewards[GAMES];
    bool ended[GAMES];
} arrays;

/* `options` is names and values in turn, up to a NULL. */
static cg_game *game_with(const char *name, const char *const *options)
{
    cg_game *game;
    assert_ok(cg_game_new(&game, name));
    for (; options && *options; options += 2)
        assert_ok(cg_game_set_option(game, options[0], options[1], NULL));
    return game;
}

static cg_batch *started(const cg_game *game, int rounds, uint64_t seed, arrays *io)
{
    cg_batch *batch;
    memset(io, 0, sizeof *io);
    assert_ok(cg_batch_new(&batch, game, GAMES, rounds, NULL));
    assert_ok(cg_batch_reset(batch, seed, io->observations));
    return batch;
}

static cg_status step(cg_batch *batch, arrays *io, cg_error **error)
{
    return cg_batch_step(batch, io->actions, io->observations, io->rewards, io->ended, error);
}

TEST(a_packed_deck_gives_each_value_as_often_as_it_is_left_down_to_the_last_card)
{
    cgi_random random = cgi_random_from_seed(1);
    for (int shuffle = 0; shuffle < 200; shuffle++) {
        cgi_packed_deck deck = cgi_packed_full();
        int left[CGI_VALUES] = {4, 16, 4, 4, 4, 4, 4, 4, 4, 4}; /* from the aces down */
        for (unsigned cards = CG_CARD_COUNT; cards > 0; cards--) {
            int found[CGI_VALUES] = {0};
            for (unsigned place = 0; place < cards; place++)
                found[cgi_packed_take(&(cgi_packed_deck){deck}, place)]++;
            require(memcmp(found, left, sizeof left) == 0);
            left[cgi_packed_take(&deck, cgi_random_below(&random, cards))]--;
        }
    }
}

TEST_EACH(hands_are_won_as_often_as_the_exact_odds_say_under_every_rule, 18)
{
    static const char *const draws[] = {"once", "to-17", "until-level"};
    static const char *const policies[] = {"stick-at-0", "stick-at-17", "stick-at-21"};
    static const int sticks_at[] = {0, 17, 21};
    cg_game *game =
        game_with(names[0], (const char *[]){"computer-cards", _i % 2 ? "1" : "2", "computer-draws",
                                             draws[_i / 2 % 3], NULL});
    cg_policy *policy;
    double chance;
    assert_ok(cg_policy_parse(&policy, policies[_i / 6]));
    assert_ok(cg_sticktwist_odds(cg_game_as_sticktwist(game), policy, &chance));

    arrays io;
    cg_batch *batch = started(game, 0, (uint64_t)_i, &io);
    double hands = 0;
    double wins = 0;
    for (int steps = 0; steps < 5000; steps++) {
        for (size_t i = 0; i < GAMES; i++)
            io.actions[i] = io.observations[2 * i] < sticks_at[_i / 6];
        require(step(batch, &io, NULL) == CG_OK);
        for (size_t i = 0; i < GAMES; i++) {
            require(fabs(io.rewards[i]) == io.ended[i]);
            hands += io.ended[i];
            wins += io.rewards[i] > 0;
        }
    }
    ck_assert_double_eq_tol(wins / hands, chance, 4 * sqrt(chance * (1 - chance) / hands));
    cg_batch_free(batch);
    cg_policy_free(policy);
    cg_game_free(game);
}

/* With replacement, two aces would come 30% more often. */
TEST(the_deal_is_without_replacement_and_a_hand_that_it_decides_ends_at_the_first_step)
{
    cg_game *game = game_with(names[0], NULL);
    arrays io;
    cg_batch *batch = started(game, 0, 0, &io);
    enum { SEEDS = 2000 };
    double deals = (double)SEEDS * GAMES;
    double aces = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        require(cg_batch_reset(batch, seed, io.observations) == CG_OK);
        arrays dealt = io;
        for (size_t i = 0; i < GAMES; i++)
            io.actions[i] = (int64_t)(seed % 2);
        require(step(batch, &io, NULL) == CG_OK);
        for (size_t i = 0; i < GAMES; i++) {
            if (dealt.observations[2 * i + 1] != 22)
                continue;
            aces++;
            require(io.ended[i] && io.observations[2 * i] == dealt.observations[2 * i] &&
                    io.observations[2 * i + 1] == 22);
        }
    }
    ck_assert_double_eq_tol(aces, deals / 221, 4 * sqrt(deals / 221));
    cg_batch_free(batch);
    cg_game_free(game);
}

static const char *const tables[][9] = {
    {NULL},
    {"suits", "4", "ties", "push", "payout", "1", NULL},
    {"suits", "4", "house-edge", "2.5", "min-bet", "50", "max-bet", "200", NULL},
    {"payout", "100", "balance", "100000000000000", NULL},
};

static cg_card card_of(int64_t rank, cg_suit suit)
{
    return cg_card_make((cg_rank)(rank + CG_RANK_TWO), suit);
}

TEST_EACH(high_or_low_pays_and_ends_as_a_game_handle_does_with_the_same_cards, COUNT(tables))
{
    enum { ROUNDS = 6, WATCHED = GAMES - 1 };
    cg_game *game = game_with(names[1], tables[_i]);
    cg_highlow *table = cg_game_as_highlow(game);
    cg_suit suits[] = {CG_SUIT_SPADES,
                       cg_highlow_get_suits(table) == 4 ? CG_SUIT_HEARTS : CG_SUIT_SPADES};
    arrays io;
    cg_batch *batch = started(game, ROUNDS, 1, &io);
    cgi_random random = cgi_random_from_seed(2);
    int64_t *action = &io.actions[(size_t)2 * WATCHED];
    const int64_t *seen = &io.observations[(size_t)3 * WATCHED];
    for (int games = 0; games < 300; games++) {
        require(cg_game_clear_table(game) == CG_OK);
        require(seen[1] == cg_highlow_get_balance(table) && seen[2] == ROUNDS);
        require(!io.ended[WATCHED] && io.rewards[WATCHED] == 0);
        require(cg_game_set_cards(game, (cg_card[]){card_of(seen[0], suits[0])}, 1) == CG_OK);
        require(cg_highlow_begin(table) == CG_OK);
        for (int round = 1; !io.ended[WATCHED]; round++) {
            action[0] = cgi_random_below(&random, 2);
            action[1] = (int64_t)cgi_random_below(&random, 5) * 25;
            require(step(batch, &io, NULL) == CG_OK);
            cg_card right = card_of(seen[0], suits[round % 2]);
            require(cg_game_set_cards(game, &right, 1) == CG_OK);
            require(cg_highlow_bet(table, cg_highlow_percent_bet(table, (int)action[1])) == CG_OK);
            require((action[0] ? cg_highlow_higher : cg_highlow_lower)(table) == CG_OK);
            require(seen[1] == cg_highlow_get_balance(table) && seen[2] == ROUNDS - round);
            require(io.rewards[WATCHED] == (double)cg_highlow_get_change(table));
            require(io.ended[WATCHED] == (round == ROUNDS || !cg_game_is_running(game)));
        }
        require(step(batch, &io, NULL) == CG_OK);
    }
    cg_batch_free(batch);
    cg_game_free(game);
}

TEST(a_percentage_is_rounded_down_to_a_bet_within_the_limits)
{
    cg_game *game = game_with(names[1], tables[2]);
    cg_highlow *table = cg_game_as_highlow(game);
    static const int bets[][2] = {{0, 50}, {25, 120}, {100, 200}, {-1, 0}, {101, 0}};
    for (int i = 0; i < COUNT(bets); i++)
        ck_assert_int_eq(cg_highlow_percent_bet(table, bets[i][0]), bets[i][1]);
    ck_assert_int_eq(cg_highlow_percent_bet(NULL, 10), 0);
    cg_game_free(game);
}

static bool same_results(const arrays *a, const arrays *b)
{
    return memcmp(a->observations, b->observations, sizeof a->observations) == 0 &&
           memcmp(a->ended, b->ended, sizeof a->ended) == 0;
}

TEST_EACH(a_seed_repeats_its_run_and_a_step_allocates_nothing, COUNT(names))
{
    cg_game *game = game_with(names[_i], NULL);
    arrays io[3];
    cg_batch *batches[] = {started(game, 5, 7, &io[0]), started(game, 5, 8, &io[1]),
                           started(game, 5, 8, &io[2])};
    cg_game_free(game);
    assert_ok(step(batches[1], &io[1], NULL));
    assert_ok(cg_batch_reset(batches[1], 7, io[1].observations));
    size_t before = allocations;
    for (int steps = 0; steps < 50; steps++) {
        for (int i = 0; i < COUNT(io); i++)
            require(step(batches[i], &io[i], NULL) == CG_OK);
        require(same_results(&io[0], &io[1]) && !same_results(&io[0], &io[2]));
    }
    require(before > 0 && allocations == before);
    for (int i = 0; i < COUNT(io); i++)
        cg_batch_free(batches[i]);
}

static const struct {
    int game;
    size_t at;
    int64_t number;
    const char *message;
} bad_actions[] = {
    {0, GAMES - 1, 2, "An action is 0 (stick) or 1 (twist), but game 149 has 2."},
    {0, 0, -1, "An action is 0 (stick) or 1 (twist), but game 0 has -1."},
    {1, 6, 2, "A guess is 0 (lower) or 1 (higher), but game 3 has 2."},
    {1, 2 * GAMES - 1, 101, "A stake is from 0 to 100 per cent, but game 149 has 101."},
    {1, 1, INT64_C(1) << 32, "A stake is from 0 to 100 per cent, but game 0 has 4294967296."},
};

TEST_EACH(a_bad_action_is_named_and_changes_nothing, COUNT(bad_actions))
{
    cg_game *game = game_with(names[bad_actions[_i].game], NULL);
    arrays io;
    arrays twin_io;
    cg_batch *batch = started(game, 5, 1, &io);
    cg_batch *twin = started(game, 5, 1, &twin_io);
    cg_error *error = NULL;
    io.actions[bad_actions[_i].at] = bad_actions[_i].number;
    assert_status(step(batch, &io, &error), CG_INVALID_ARGUMENT);
    ck_assert_str_eq(cg_error_get_message(error), bad_actions[_i].message);
    ck_assert(same_results(&io, &twin_io));
    io.actions[bad_actions[_i].at] = 0;
    assert_ok(step(batch, &io, NULL));
    assert_ok(step(twin, &twin_io, NULL));
    ck_assert(same_results(&io, &twin_io));
    cg_error_free(error);
    cg_batch_free(batch);
    cg_batch_free(twin);
    cg_game_free(game);
}

TEST(a_batch_tells_its_shape_and_refuses_misuse)
{
    cg_game *game = game_with(names[1], NULL);
    cg_batch *batch;
    assert_status(cg_batch_new(&batch, game, 0, 1, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_batch_new(&batch, game, CG_BATCH_MAX_GAMES + 1, 1, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_batch_new(&batch, game, 1, 0, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_batch_new(&batch, game, 1, CG_SIMULATION_MAX_ROUNDS + 1, NULL),
                  CG_INVALID_ARGUMENT);
    assert_status(cg_batch_new(&batch, NULL, 1, 1, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_batch_new(NULL, game, 1, 1, NULL), CG_INVALID_ARGUMENT);
    refuses_memory = true;
    cg_status status = cg_batch_new(&batch, game, 1, 1, NULL);
    refuses_memory = false;
    assert_status(status, CG_OUT_OF_MEMORY);
    ck_assert_ptr_null(batch);

    arrays io = {0};
    size_t shape[3];
    assert_ok(cg_batch_new(&batch, game, GAMES, 1, NULL));
    assert_ok(cg_batch_get_shape(batch, &shape[0], &shape[1], &shape[2]));
    ck_assert(shape[0] == GAMES && shape[1] == 2 && shape[2] == 3);
    assert_status(step(batch, &io, NULL), CG_NOT_AVAILABLE);
    assert_status(step(NULL, &io, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_batch_reset(batch, 1, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_batch_get_shape(NULL, NULL, NULL, NULL), CG_INVALID_ARGUMENT);
    cg_batch_free(batch);
    cg_batch_free(NULL);
    cg_game_free(game);
}
