/* This restates rules.h for one suit. A test holds it to the scalar simulator. */
#include "highlow/simulator_avx2.h"

#include "platform/processor.h"

#if CGI_BUILDS_AVX2

#include "core/random_avx2.h"

typedef int32_t eight __attribute__((vector_size(32)));
typedef uint32_t eight_unsigned __attribute__((vector_size(32)));

/* A draw uses a word's top 28 bits. The other bits would add less than MARGIN to the product. */
enum { USED_BITS = 28, MARGIN = 16, MIDDLE_CARD = CGI_RANKS / 2 };

/* Also keeps the least distance of any product from the edge between two cards. */
CGI_AVX2 CGI_ALWAYS_INLINE eight draw(cgi_four_randoms randoms[2], unsigned bound,
                                      __m256i *nearest_edge)
{
    __m256 first = (__m256)cgi_four_random_words(&randoms[0]);
    __m256 second = (__m256)cgi_four_random_words(&randoms[1]);
    eight_unsigned tops = (eight_unsigned)_mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1));
    eight_unsigned product = (tops >> (32 - USED_BITS)) * bound;
    *nearest_edge =
        _mm256_min_epu32(*nearest_edge, (__m256i)((product + MARGIN) & ((1 << USED_BITS) - 1)));
    return (eight)(product >> USED_BITS);
}

/* The shuffle in draw() leaves the games in the order 0 1 4 5 2 3 6 7. */
CGI_AVX2 static inline void store_in_order(int32_t *to, eight values)
{
    _mm256_storeu_si256((void *)to,
                        _mm256_permute4x64_epi64((__m256i)values, _MM_SHUFFLE(3, 1, 2, 0)));
}

/* A comparison gives -1 in each lane where it holds, and otherwise 0. */
CGI_AVX2 void cgi_highlow_play_eight(const cgi_random *before, cgi_random *after, int rounds,
                                     int payout, cgi_eight_games *games)
{
    cgi_four_randoms randoms[2] = {cgi_four_randoms_load(before),
                                   cgi_four_randoms_load(before + 4)};
    __m256i nearest_edge = _mm256_set1_epi32(INT32_MAX);
    eight left = draw(randoms, CGI_RANKS, &nearest_edge);
    eight rounds_lost = {0};
    eight gain = {0};
    eight highest = {0};
    eight lowest = {0};
    for (int round = 0; round < rounds; round++) {
        eight place = draw(randoms, CGI_RANKS - 1, &nearest_edge); /* among the other cards */
        eight is_lower = place < left;
        eight is_lost = is_lower ^ (left > MIDDLE_CARD);
        left = place + 1 + is_lower;
        rounds_lost -= is_lost;
        gain += is_lost | payout;
        highest = (eight)_mm256_max_epi32((__m256i)highest, (__m256i)gain);
        lowest = (eight)_mm256_min_epi32((__m256i)lowest, (__m256i)gain);
    }
    cgi_four_randoms_store(randoms[0], after);
    cgi_four_randoms_store(randoms[1], after + 4);
    store_in_order(games->rounds_lost, rounds_lost);
    store_in_order(games->highest_gain, highest);
    store_in_order(games->lowest_gain, lowest);
    store_in_order(games->has_doubtful_card, (eight)nearest_edge <= MARGIN);
}

#endif
