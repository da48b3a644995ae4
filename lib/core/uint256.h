/* Exact unsigned arithmetic past 64 bits, for sums of scores and of their squares. */
#ifndef CGI_UINT256_H
#define CGI_UINT256_H

#include "platform/compiler.h"

#include <stdbool.h>
#include <stdint.h>

/* The full product, for compilers with no 128-bit type. */
static inline uint64_t cgi_multiply_by_halves(uint64_t a, uint64_t b, uint64_t *low)
{
    uint64_t bottom = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t first = (a >> 32) * (b & UINT32_MAX) + (bottom >> 32);
    uint64_t second = (a & UINT32_MAX) * (b >> 32) + (first & UINT32_MAX);
    *low = a * b;
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

/* Returns the high word of the product. */
static inline uint64_t cgi_multiply(uint64_t a, uint64_t b, uint64_t *low)
{
#ifdef CGI_HAS_UINT128
    cgi_uint128 product = (cgi_uint128)a * b;
    *low = (uint64_t)product;
    return (uint64_t)(product >> 64);
#else
    return cgi_multiply_by_halves(a, b, low);
#endif
}

enum { CGI_UINT256_WORDS = 4 };

typedef struct {
    uint64_t words[CGI_UINT256_WORDS]; /* least significant first */
} cgi_uint256;

static inline void cgi_uint256_add_at(cgi_uint256 *sum, int word, uint64_t value)
{
    for (; value != 0 && word < CGI_UINT256_WORDS; word++) {
        sum->words[word] += value;
        value = sum->words[word] < value;
    }
}

static inline void cgi_uint256_add_product(cgi_uint256 *sum, uint64_t a, uint64_t b)
{
    uint64_t low;
    cgi_uint256_add_at(sum, 1, cgi_multiply(a, b, &low));
    cgi_uint256_add_at(sum, 0, low);
}

void cgi_uint256_add(cgi_uint256 *sum, const cgi_uint256 *other);
cgi_uint256 cgi_uint256_multiply(const cgi_uint256 *a, const cgi_uint256 *b);

/* The nearest double to a - b, or 0 if b is the greater. */
double cgi_uint256_excess(const cgi_uint256 *a, const cgi_uint256 *b);

/* The nearest double to sum / count, for a count from 1 to 2^63. */
double cgi_uint256_mean(const cgi_uint256 *sum, uint64_t count);

#endif
