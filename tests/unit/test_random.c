#include "sticktwist/quick_deal.h"
#include "tables.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

TEST(xoshiro256_star_star_gives_its_published_outputs)
{
    static const uint64_t outputs[] = {11520U,
                                       0U,
                                       1509978240U,
                                       1215971899390074240U,
                                       1216172134540287360U,
                                       607988272756665600U,
                                       16172922978634559625U,
                                       8476171486693032832U,
                                       10595114339597558777U,
                                       2904607092377533576U};
    cgi_random random = {{1, 2, 3, 4}};
    for (int i = 0; i < COUNT(outputs); i++)
        ck_assert_uint_eq(cgi_random_word(&random), outputs[i]);
}

TEST(splitmix64_gives_its_published_outputs)
{
    static const uint64_t outputs[] = {6457827717110365317U, 3203168211198807973U,
                                       9817491932198370423U, 4593380528125082431U,
                                       16408922859458223821U};
    uint64_t counter = 1234567;
    for (int i = 0; i < COUNT(outputs); i++)
        ck_assert_uint_eq(cgi_splitmix64(&counter), outputs[i]);
}

/* 2^64 mod 52 is 16, and no statistical test could see a bias that small. */
TEST(exactly_the_surplus_words_are_refused)
{
    unsigned number;
    ck_assert(!cgi_is_unbiased(15, 52));
    ck_assert(cgi_is_unbiased(16, 52));
    ck_assert(!cgi_scale_word(0, 52, &number));
    ck_assert(cgi_scale_word(UINT64_MAX, 52, &number));
    ck_assert_uint_eq(number, 51);
    /* This state's second word is 0, so the second draw takes two words. */
    cgi_random drawing = {{1, 2, 3, 4}};
    cgi_random counting = drawing;
    cgi_random batching = drawing;
    for (int i = 0; i < 2; i++) {
        cgi_random_below(&drawing, 52);
        cgi_word_for(&batching, 52);
    }
    for (int i = 0; i < 3; i++)
        cgi_random_word(&counting);
    ck_assert_mem_eq(&drawing, &counting, sizeof drawing);
    ck_assert_mem_eq(&batching, &counting, sizeof drawing);
}

TEST(the_portable_product_agrees_with_the_native_one)
{
    cgi_random random = cgi_random_from_seed(5);
    for (int i = 0; i < 10000; i++) {
        uint64_t a = i ? cgi_random_word(&random) : UINT64_MAX;
        uint64_t b = i ? cgi_random_word(&random) >> i % 64 : UINT64_MAX;
        uint64_t low[2];
        require(cgi_multiply(a, b, &low[0]) == cgi_multiply_by_halves(a, b, &low[1]));
        require(low[0] == low[1]);
    }
}

enum { SHUFFLES = 20000 };

/* How far the counts of each card in each place are from even, in standard deviations of their
 * chi-square statistic. */
static double unevenness(void (*shuffle)(void *state, cg_card *order), void *state)
{
    static int counts[CG_CARD_COUNT][CG_CARD_COUNT];
    memset(counts, 0, sizeof counts);
    for (int i = 0; i < SHUFFLES; i++) {
        cg_card order[CG_CARD_COUNT];
        shuffle(state, order);
        for (int place = 0; place < CG_CARD_COUNT; place++)
            counts[place][order[place]]++;
    }
    double expected = (double)SHUFFLES / CG_CARD_COUNT;
    double statistic = 0;
    for (int place = 0; place < CG_CARD_COUNT; place++) {
        for (int card = 0; card < CG_CARD_COUNT; card++)
            statistic += pow(counts[place][card] - expected, 2) / expected;
    }
    /* Each shuffle fills every row and column once, which scales the statistic by 52/51. */
    double freedom = 51 * 51;
    return (statistic * 51 / 52 - freedom) / sqrt(2 * freedom);
}

static void deal_the_deck(void *deck, cg_card *order)
{
    require(cg_deck_shuffle(deck) == CG_OK);
    for (int place = 0; place < CG_CARD_COUNT; place++)
        require(cg_deck_draw(deck, &order[place]) == CG_OK);
}

/* The classic mistake: swapping each card with any card, not with a later one. */
static void shuffle_badly(void *random, cg_card *order)
{
    for (cg_card card = 0; card < CG_CARD_COUNT; card++)
        order[card] = card;
    for (int place = 0; place < CG_CARD_COUNT; place++) {
        unsigned other = cgi_random_below(random, CG_CARD_COUNT);
        cg_card card = order[place];
        order[place] = order[other];
        order[other] = card;
    }
}

/* The limit is wide enough that the unseeded run fails by chance less than once in a billion. */
#define EVEN_ENOUGH 7

TEST_EACH(seeded_and_unseeded_draws_pass_a_chi_square_test, 2)
{
    cg_deck *deck;
    assert_ok(cg_deck_new(&deck));
    if (_i == 0)
        assert_ok(cg_deck_set_seed(deck, 2024));
    ck_assert_double_lt(fabs(unevenness(deal_the_deck, deck)), EVEN_ENOUGH);
    cg_deck_free(deck);
}

TEST(a_biased_shuffle_fails_the_same_test)
{
    cgi_random random = cgi_random_from_seed(2024);
    ck_assert_double_gt(unevenness(shuffle_badly, &random), EVEN_ENOUGH);
}

TEST(the_simulators_dealer_is_even_at_every_place_and_never_repeats_a_card)
{
    enum { DEALS = 100000, FIRST = 6 };
    static cgi_deal_tables deal_tables;
    static int counts[CGI_MOST_DEALT][CGI_VALUES];
    cgi_random random = cgi_random_from_seed(9);
    cgi_deal_tables_build(&deal_tables);
    for (int i = 0; i < DEALS; i++) {
        cgi_deal deal;
        int held[CGI_VALUES] = {0};
        cgi_deal_more(&deal_tables, &deal, 0, FIRST, &random);
        for (size_t dealt = FIRST; dealt < CGI_MOST_DEALT; dealt += 2)
            cgi_deal_more(&deal_tables, &deal, dealt, 2, &random);
        for (size_t card = 0; card < CGI_MOST_DEALT; card++) {
            size_t value = cgi_dealt_value(&deal_tables, &deal, card);
            counts[card][value]++;
            require(++held[value] <= (value + CGI_LEAST_VALUE == 10 ? 16 : 4));
        }
    }
    for (int card = 0; card < CGI_MOST_DEALT; card++) {
        double statistic = 0;
        for (int value = 0; value < CGI_VALUES; value++) {
            double expected = DEALS * (value + CGI_LEAST_VALUE == 10 ? 16 : 4) / 52.0;
            statistic += pow(counts[card][value] - expected, 2) / expected;
        }
        ck_assert_double_lt(statistic, 33.7); /* the 99.99th percentile, for 9 degrees of freedom */
    }
}
