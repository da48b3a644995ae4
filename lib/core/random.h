/* The seeded generator. Seeded deals depend on every bit of this: see docs/seeds.md. */
#ifndef CGI_RANDOM_H
#define CGI_RANDOM_H

#include "core/uint256.h"

#define CGI_SPLITMIX_STEP UINT64_C(0x9E3779B97F4A7C15)

enum { CGI_RANDOM_WORDS = 4 };

typedef struct {
    uint64_t state[CGI_RANDOM_WORDS];
} cgi_random;

static inline uint64_t cgi_splitmix64(uint64_t *counter)
{
    uint64_t mixed = *counter += CGI_SPLITMIX_STEP;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

static inline cgi_random cgi_random_from_seed(uint64_t seed)
{
    cgi_random random;
    for (int word = 0; word < CGI_RANDOM_WORDS; word++)
        random.state[word] = cgi_splitmix64(&seed);
    return random;
}

static inline uint64_t cgi_rotate_left(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

/* One step of xoshiro256**. */
static inline uint64_t cgi_random_word(cgi_random *random)
{
    uint64_t a = random->state[0];
    uint64_t b = random->state[1];
    uint64_t c = random->state[2] ^ a;
    uint64_t d = random->state[3] ^ b;
    *random = (cgi_random){{a ^ d, b ^ c, c ^ b << 17, cgi_rotate_left(d, 45)}};
    return cgi_rotate_left(b * 5, 7) * 9;
}

static inline void cgi_random_step_back(cgi_random *random)
{
    const uint64_t *now = random->state;
    uint64_t d = cgi_rotate_left(now[3], 64 - 45);
    uint64_t a = now[0] ^ d;
    uint64_t mixed = now[1] ^ now[2]; /* b ^ b << 17 */
    uint64_t b = mixed ^ mixed << 17 ^ mixed << 34 ^ mixed << 51;
    *random = (cgi_random){{a, b, now[1] ^ b ^ a, d ^ b}};
}

/* Whether a word whose product with `bound` has this low half may be used. Refusing the first
 * 2^64 mod `bound` of them leaves each result with the same number of words. */
static inline bool cgi_is_unbiased(uint64_t low, uint64_t bound)
{
    return low >= bound || low >= (0 - bound) % bound;
}

/* Turns a word into a number below `bound`. False means that another word is needed. */
static inline bool cgi_scale_word(uint64_t word, unsigned bound, unsigned *number)
{
    uint64_t low;
    *number = (unsigned)cgi_multiply(word, bound, &low);
    return cgi_is_unbiased(low, bound);
}

static inline unsigned cgi_random_below(cgi_random *random, unsigned bound)
{
    unsigned number;
    while (!cgi_scale_word(cgi_random_word(random), bound, &number)) {
    }
    return number;
}

#endif
