/* Four of random.h's generators, stepped side by side. */
#ifndef CGI_RANDOM_AVX2_H
#define CGI_RANDOM_AVX2_H

#include "core/random.h"
#include "platform/processor.h"

#include <immintrin.h>

typedef uint64_t cgi_four_words __attribute__((vector_size(32)));

typedef struct {
    cgi_four_words state[CGI_RANDOM_WORDS];
} cgi_four_randoms;

CGI_AVX2 static inline cgi_four_randoms cgi_four_randoms_load(const cgi_random randoms[4])
{
    cgi_four_randoms four;
    for (int word = 0; word < CGI_RANDOM_WORDS; word++)
        four.state[word] = (cgi_four_words){randoms[0].state[word], randoms[1].state[word],
                                            randoms[2].state[word], randoms[3].state[word]};
    return four;
}

CGI_AVX2 static inline void cgi_four_randoms_store(cgi_four_randoms four, cgi_random randoms[4])
{
    for (int lane = 0; lane < 4; lane++) {
        randoms[lane] = (cgi_random){
            {four.state[0][lane], four.state[1][lane], four.state[2][lane], four.state[3][lane]}};
    }
}

CGI_AVX2 CGI_ALWAYS_INLINE cgi_four_words cgi_four_random_words(cgi_four_randoms *four)
{
    cgi_four_words a = four->state[0];
    cgi_four_words b = four->state[1];
    cgi_four_words c = four->state[2] ^ a;
    cgi_four_words d = four->state[3] ^ b;
    *four = (cgi_four_randoms){{a ^ d, b ^ c, c ^ b << 17, d << 45 | d >> 19}};
    cgi_four_words times_five = b + (b << 2);
    cgi_four_words rotated = times_five << 7 | times_five >> 57;
    return rotated + (rotated << 3);
}

#endif
