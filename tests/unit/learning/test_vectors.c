/* The vector paths give the scalar paths' results. Linked with --wrap=cgi_has_avx2. On a processor
 * without AVX2 both runs are scalar, and the stored figures still hold them to this one's. */
#include "highlow/simulator_avx2.h"
#include "platform/processor.h"
#include "suite.h"

#include <string.h>

static bool allows_vectors;

bool __real_cgi_has_avx2(void);
bool __wrap_cgi_has_avx2(void);
bool __wrap_cgi_has_avx2(void) { return allows_vectors && __real_cgi_has_avx2(); }

static uint64_t mix(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    return digest;
}

static const struct {
    const char *option;
    const char *value;
    int64_t stake;
    int rounds;
} tables[] = {
    {"suits", "1", 50, 100},      {"payout", "1", 500, 30},
    {"payout", "100", 10, 10000}, {"balance", "60", 50, 7},
    {"min-bet", "200", 50, 50},   {"max-bet", "20", 1000, 50},
    {"ties", "push", 50, 50},     {"balance", "8999999999000000", 50000, 100},
};

/* It plays two sets of blocks side by side, and some that are left over. */
static uint64_t simulated(int table)
{
    enum { MOST_GAMES = 200000, COLUMNS = 4 };
    static int64_t rows[COLUMNS][MOST_GAMES];
    uint64_t games = (uint64_t)(65536 / tables[table].rounds) * 35 / 2;
    cg_game *game;
    cg_simulation *settings;
    cg_result *result;
    assert_ok(cg_game_new(&game, "high-or-low"));
    assert_ok(cg_game_set_option(game, tables[table].option, tables[table].value, NULL));
    assert_ok(cg_simulation_new(&settings));
    assert_ok(cg_simulation_set_games(settings, games));
    assert_ok(cg_simulation_set_seed(settings, 3));
    assert_ok(cg_simulation_set_stake(settings, tables[table].stake));
    assert_ok(cg_simulation_set_rounds(settings, tables[table].rounds));
    assert_ok(cg_game_sample(game, settings, (int64_t *[]){rows[0], rows[1], rows[2], rows[3]},
                             COLUMNS, &result));
    static char text[8192];
    assert_ok(cg_result_save(result, text, sizeof text, NULL));
    uint64_t digest = mix(0, text, strlen(text));
    for (int column = 0; column < COLUMNS; column++)
        digest = mix(digest, rows[column], (size_t)games * sizeof **rows);
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_game_free(game);
    return digest;
}

TEST_EACH(high_or_low_gives_the_same_games_and_counts_side_by_side, COUNT(tables))
{
    allows_vectors = false;
    uint64_t scalar = simulated(_i);
    allows_vectors = true;
    ck_assert_uint_eq(simulated(_i), scalar);
}

#if CGI_BUILDS_AVX2
/* The inverse of cgi_random_word(), whose factors 9 and 5 have these inverses. */
static cgi_random about_to_give(uint64_t word)
{
    uint64_t second = cgi_rotate_left(word * 0x8E38E38E38E38E39U, 57) * 0xCCCCCCCCCCCCCCCDU;
    cgi_random random = {{1, second, 2, 3}};
    ck_assert_uint_eq(cgi_random_word(&(cgi_random){{1, second, 2, 3}}), word);
    return random;
}

TEST(a_word_is_doubtful_if_it_is_refused_or_its_low_bits_decide_the_card)
{
    const uint64_t edge = UINT64_MAX / 13;
    const uint64_t words[] = {0, edge / 2, edge, edge + 1, 5 * edge + 9, UINT64_MAX, edge / 3, 1};
    const int32_t doubtful[] = {-1, 0, -1, -1, -1, -1, 0, -1};
    cgi_random randoms[CGI_SIDE_BY_SIDE];
    for (int i = 0; i < CGI_SIDE_BY_SIDE; i++)
        randoms[i] = about_to_give(words[i]);
    if (__real_cgi_has_avx2()) {
        cgi_eight_games games;
        cgi_highlow_play_eight(randoms, randoms, 0, 1, &games);
        ck_assert_mem_eq(games.has_doubtful_card, doubtful, sizeof doubtful);
    }
}
#endif

/* With 200,000 words, hundreds are refused as biased. */
static uint64_t stepped(int twists_in_four)
{
    enum { HANDS = 200, STEPS = 1000 };
    int64_t actions[HANDS];
    int64_t observations[2 * HANDS];
    double rewards[HANDS];
    bool ended[HANDS];
    cg_game *game;
    cg_batch *batch;
    assert_ok(cg_game_new(&game, "stick-or-twist"));
    assert_ok(cg_batch_new(&batch, game, HANDS, 0, NULL));
    cgi_random random = cgi_random_from_seed(1);
    uint64_t digest = 0;
    for (int step = 0; step < STEPS; step++) {
        if (step % 400 == 0)
            assert_ok(cg_batch_reset(batch, (uint64_t)step, observations));
        digest = mix(digest, observations, sizeof observations);
        for (int i = 0; i < HANDS; i++)
            actions[i] = (int)cgi_random_below(&random, 4) < twists_in_four;
        require(cg_batch_step(batch, actions, observations, rewards, ended, NULL) == CG_OK);
        digest = mix(mix(digest, rewards, sizeof rewards), ended, sizeof ended);
    }
    cg_batch_free(batch);
    cg_game_free(game);
    return digest;
}

TEST_EACH(a_batch_of_stick_or_twist_steps_alike_on_every_processor, 6)
{
    static const uint64_t stored[] = {11512761399761809770U, 7133477480002955341U,
                                      10653034367341196513U};
    allows_vectors = _i % 2;
    ck_assert_uint_eq(stepped(_i / 2 * 2), stored[_i / 2]);
}
