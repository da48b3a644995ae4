/* This restates rules.h for the default options. A test holds it to the scalar step.
 *
 * Every hand goes through a deal, a twist and a stick, and masks keep the one that it is due. A
 * comparison gives such a mask: -1 in each lane where it holds, and otherwise 0. */
#include "sticktwist/batch_avx2.h"

#include "platform/processor.h"

#if CGI_BUILDS_AVX2

#include "core/random_avx2.h"

#include <string.h>

#define INLINE CGI_AVX2 CGI_ALWAYS_INLINE

typedef cgi_sixteen sixteen;
typedef uint16_t sixteen_unsigned __attribute__((vector_size(32)));
typedef int8_t bytes __attribute__((vector_size(32)));

enum { HANDS = 16, CARDS = 4, TARGET = CG_STICKTWIST_TARGET, NO_PLACE = 64 };

INLINE sixteen all(int number) { return (sixteen)_mm256_set1_epi16((int16_t)number); }

INLINE sixteen choose(sixteen mask, sixteen chosen, sixteen otherwise)
{
    return (mask & chosen) | (~mask & otherwise);
}

/* Packs sixteen 32-bit numbers, each below 65,536, into 16 bits each. */
INLINE __m256i narrow(__m256i first, __m256i second)
{
    return _mm256_permute4x64_epi64(_mm256_packus_epi32(first, second), _MM_SHUFFLE(3, 1, 2, 0));
}

INLINE sixteen load_twists(const int64_t *actions)
{
    const __m256i *four = (const void *)actions;
    __m256i first = narrow(_mm256_loadu_si256(four), _mm256_loadu_si256(four + 1));
    __m256i second = narrow(_mm256_loadu_si256(four + 2), _mm256_loadu_si256(four + 3));
    return -(sixteen)narrow(first, second);
}

/* Multiplies each word, in 16-bit halves, by the cards left and then by one fewer each time. False
 * if a word may be biased, which is when little of it remains. */
INLINE bool spell_places(const __m256i words[2], sixteen cards_left, sixteen places[CARDS])
{
    __m256i half = _mm256_set1_epi32(UINT16_MAX);
    __m256i low = narrow(words[0] & half, words[1] & half);
    __m256i high = narrow(_mm256_srli_epi32(words[0], 16), _mm256_srli_epi32(words[1], 16));
    CGI_UNROLL
    for (int card = 0; card < CARDS; card++) {
        __m256i factor = (__m256i)(cards_left - all(card));
        sixteen_unsigned carried = (sixteen_unsigned)_mm256_mulhi_epu16(low, factor);
        sixteen_unsigned sum = (sixteen_unsigned)_mm256_mullo_epi16(high, factor) + carried;
        places[card] = (sixteen)_mm256_mulhi_epu16(high, factor) - (sixteen)(sum < carried);
        low = _mm256_mullo_epi16(low, factor);
        high = (__m256i)sum;
    }
    return _mm256_movemask_epi8((__m256i)((sixteen_unsigned)high <= CGI_MOST_WAYS >> 16)) == 0;
}

CGI_AVX2 CGI_NEVER_INLINE void replace_biased_words(const cgi_batch_stream *stream, size_t first,
                                                    __m256i words[2], sixteen cards_left)
{
    uint32_t each[HANDS];
    memcpy(each, words, sizeof each);
    for (size_t i = 0; i < HANDS; i++)
        each[i] = cgi_unbiased_word(stream, first + i, each[i],
                                    cgi_ways_to_spell((uint32_t)cards_left[i]));
    memcpy(words, each, sizeof each);
}

/* Takes cards from the deck. Each of `cards` goes in as a card's rank among those left, counting
 * from the lowest, and comes out as its value. A hand that is not being dealt takes only two. */
INLINE void take_cards(cgi_sixteen_hands *hands, sixteen is_dealing, sixteen cards[CARDS])
{
    static const int16_t full_deck[] = {4 | 8 << 8, 12 | 16 << 8, 20 | 24 << 8, 28 | 32 << 8,
                                        48 | 52 << 8};
    bytes places[CARDS];
    bytes counted[CARDS] = {0};
    CGI_UNROLL
    for (int card = 0; card < CARDS; card++) {
        sixteen place = card < 2 ? cards[card] : cards[card] | (~is_dealing & NO_PLACE);
        places[card] = (bytes)(place | place << 8);
    }
    CGI_UNROLL
    for (int pair = 0; pair < CGI_VALUES / 2; pair++) {
        bytes left = (bytes)choose(is_dealing, all(full_deck[pair]), hands->cards_up_to[pair]);
        CGI_UNROLL
        for (int card = 0; card < CARDS; card++) {
            bytes is_counted = places[card] < left;
            left += is_counted;
            counted[card] += is_counted;
        }
        hands->cards_up_to[pair] = (sixteen)left;
    }
    CGI_UNROLL
    for (int card = 0; card < CARDS; card++) {
        cards[card] = (sixteen)_mm256_maddubs_epi16(_mm256_set1_epi8(1), (__m256i)counted[card]) +
                      (CGI_ACE_VALUE + 1);
    }
}

/* Widens each of the 32 bytes to 64 bits. */
INLINE void store_wide(int64_t *to, __m256i narrow_numbers)
{
    __m256i halves[] = {_mm256_permute4x64_epi64(narrow_numbers, _MM_SHUFFLE(1, 0, 1, 0)),
                        _mm256_permute4x64_epi64(narrow_numbers, _MM_SHUFFLE(3, 2, 3, 2))};
    CGI_UNROLL
    for (int i = 0; i < 8; i++) {
        int64_t from = -256 + 4 * (i % 4); /* a shuffle gives 0 for each negative byte */
        __m256i spread = _mm256_setr_epi64x(from, from + 1, from + 2, from + 3);
        _mm256_storeu_si256((__m256i *)to + i, _mm256_shuffle_epi8(halves[i / 4], spread));
    }
}

INLINE void store_results(const cgi_sixteen_hands *hands, sixteen reward, sixteen has_ended,
                          const cgi_step_results *results, size_t first)
{
    store_wide(&results->observations[2 * first], (__m256i)(hands->player | hands->computer << 8));
    int16_t rewards[HANDS];
    _mm256_storeu_si256((void *)rewards, (__m256i)reward);
    CGI_UNROLL
    for (size_t i = 0; i < HANDS; i += 4) {
        __m128i four = _mm_cvtepi16_epi32(_mm_loadl_epi64((const void *)&rewards[i]));
        _mm256_storeu_pd(&results->rewards[first + i], _mm256_cvtepi32_pd(four));
    }
    __m256i ones = (__m256i)-has_ended;
    _mm_storeu_si128(
        (void *)&results->ended[first],
        _mm_packs_epi16(_mm256_castsi256_si128(ones), _mm256_extracti128_si256(ones, 1)));
}

INLINE sixteen is_decided(sixteen player, sixteen computer)
{
    return (player >= TARGET) | (computer >= TARGET);
}

CGI_AVX2 void cgi_sticktwist_step_group(cgi_sixteen_hands *group, cgi_batch_stream *stream,
                                        const int64_t *actions, const cgi_step_results *results)
{
    cgi_four_randoms randoms;
    for (int row = 0; row < CGI_RANDOM_WORDS; row++)
        randoms.state[row] = (cgi_four_words)_mm256_loadu_si256((void *)stream->states[row]);
    for (size_t first = 0; first < CGI_GROUP_HANDS; first += HANDS) {
        cgi_sixteen_hands *hands = &group[first / HANDS];
        sixteen is_dealing = ~hands->is_playing;
        sixteen cards_left =
            choose(is_dealing, all(CG_CARD_COUNT), hands->cards_up_to[CGI_VALUES / 2 - 1] >> 8);
        __m256i words[2];
        words[0] = (__m256i)cgi_four_random_words(&randoms);
        words[1] = (__m256i)cgi_four_random_words(&randoms);
        sixteen cards[CARDS];
        if (CGI_UNLIKELY(!spell_places(words, cards_left, cards))) {
            replace_biased_words(stream, first, words, cards_left);
            spell_places(words, cards_left, cards);
        }
        take_cards(hands, is_dealing, cards);

        sixteen is_moving = hands->is_playing & ~is_decided(hands->player, hands->computer);
        sixteen twists = is_moving & load_twists(&actions[first]);
        sixteen sticks = is_moving & ~twists;
        sixteen player = hands->player + (twists & cards[0]);
        sixteen answers = twists & (hands->computer <= player);
        sixteen computer = hands->computer + (answers & cards[1]) + (sticks & cards[0]);
        hands->player = choose(is_dealing, cards[0] + cards[2], player);
        hands->computer = choose(is_dealing, cards[1] + cards[3], computer);

        sixteen has_ended = hands->is_playing & (sticks | is_decided(player, computer));
        sixteen is_won = (player <= TARGET) & ((computer > TARGET) | (computer < player));
        hands->is_playing = ~has_ended;
        store_results(hands, has_ended & (~is_won | 1), has_ended, results, first);
    }
    for (int row = 0; row < CGI_RANDOM_WORDS; row++)
        _mm256_storeu_si256((void *)stream->states[row], (__m256i)randoms.state[row]);
}

#endif
