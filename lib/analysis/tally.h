/* What simulated games add up to. It is all whole numbers, so the order of adding is of no account.
 */
#ifndef CGI_TALLY_H
#define CGI_TALLY_H

#include "core/uint256.h"

#include <cardgames/simulation.h>

/* High scores are counted by their first two digits: 10, 20 ... 100, 110 ... 990, 1,000, 1,100 and
 * so on, up to the bank limit. A result shows these fine bands joined into a few. */
enum { CGI_BANDS = 9 + 14 * 90, CGI_COUNT_SLOTS = CG_COUNT_ROUNDS_WON + 1 };

/* Sums over games. The products give the standard errors. */
typedef enum {
    CGI_SUM_HIGH,
    CGI_SUM_HIGH_SQUARED,
    CGI_SUM_FINAL,
    CGI_SUM_FINAL_SQUARED,
    CGI_SUM_ROUNDS_SQUARED,
    CGI_SUM_WON_SQUARED,
    CGI_SUM_ROUNDS_BY_WON,
    CGI_SUMS
} cgi_sum;

typedef struct {
    uint64_t counts[CGI_COUNT_SLOTS]; /* by cg_count */
    cgi_uint256 sums[CGI_SUMS];
    int64_t lowest; /* of the high scores; 0 until there is one */
    int64_t highest;
    uint64_t bands[CGI_BANDS];
} cgi_tally;

/* The least score of a band, which may be the one past the last. */
int64_t cgi_band_floor(size_t band);
int cgi_band_digits(size_t band); /* from 10 to 99 */
size_t cgi_band_of(int64_t score);

void cgi_tally_see_high_score(cgi_tally *tally, int64_t score);
void cgi_tally_add(cgi_tally *tally, const cgi_tally *other);

#endif
