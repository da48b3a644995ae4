#include "core/uint256.h"

void cgi_uint256_add(cgi_uint256 *sum, const cgi_uint256 *other)
{
    for (int word = 0; word < CGI_UINT256_WORDS; word++)
        cgi_uint256_add_at(sum, word, other->words[word]);
}

cgi_uint256 cgi_uint256_multiply(const cgi_uint256 *a, const cgi_uint256 *b)
{
    cgi_uint256 product = {0};
    for (int i = 0; i < CGI_UINT256_WORDS; i++) {
        for (int j = 0; i + j < CGI_UINT256_WORDS; j++) {
            uint64_t low;
            cgi_uint256_add_at(&product, i + j + 1, cgi_multiply(a->words[i], b->words[j], &low));
            cgi_uint256_add_at(&product, i + j, low);
        }
    }
    return product;
}

static double to_double(const cgi_uint256 *value)
{
    double result = 0;
    for (int word = CGI_UINT256_WORDS - 1; word >= 0; word--)
        result = result * 0x1p64 + (double)value->words[word];
    return result;
}

double cgi_uint256_excess(const cgi_uint256 *a, const cgi_uint256 *b)
{
    cgi_uint256 difference;
    bool borrow = false;
    for (int word = 0; word < CGI_UINT256_WORDS; word++) {
        difference.words[word] = a->words[word] - b->words[word] - borrow;
        borrow = a->words[word] < b->words[word] || (borrow && a->words[word] == b->words[word]);
    }
    return borrow ? 0 : to_double(&difference);
}

/* Long division: rounding the sum first could put the mean above the highest score. */
double cgi_uint256_mean(const cgi_uint256 *sum, uint64_t count)
{
    cgi_uint256 quotient = {0};
    uint64_t remainder = 0;
    for (int bit = 64 * CGI_UINT256_WORDS - 1; bit >= 0; bit--) {
        remainder = remainder << 1 | (sum->words[bit / 64] >> bit % 64 & 1);
        if (remainder >= count) {
            remainder -= count;
            quotient.words[bit / 64] |= UINT64_C(1) << bit % 64;
        }
    }
    return to_double(&quotient) + (double)remainder / (double)count;
}
