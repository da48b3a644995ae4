/* The arithmetic of a summary, for whichever records count in it. */
#ifndef CGI_FIGURES_H
#define CGI_FIGURES_H

#include "core/side.h"
#include "core/uint256.h"
#include "scores/scan.h"

/* What some games came to. Zeros stand for no games. */
typedef struct {
    uint64_t count[CG_RECORD_WIN + 1]; /* by kind */
    uint64_t wins[CGI_SIDE_SLOTS];
    int64_t highest;
    int64_t lowest;
    cgi_uint256 sum;
} cgi_results;

typedef struct {
    uint64_t games;
    cgi_uint256 starting;
    cgi_uint256 final;
    cgi_uint256 wagered;
} cgi_money;

/* Each of these takes one offer of a scan, whose `sums` may be NULL. */
static inline void cgi_results_add(cgi_results *results, const cg_record *record, uint64_t copies,
                                   const cgi_sums *sums)
{
    bool is_first = results->count[record->kind] == 0;
    results->count[record->kind] += copies;
    if (record->kind == CG_RECORD_WIN) {
        results->wins[record->value] += copies;
        return;
    }
    int64_t highest = sums ? sums->highest : record->value;
    if (highest > results->highest)
        results->highest = highest;
    if (is_first || record->value < results->lowest)
        results->lowest = record->value;
    if (sums)
        cgi_uint256_add(&results->sum, &sums->scores);
    else
        cgi_uint256_add_product(&results->sum, (uint64_t)record->value, copies);
}

static inline void cgi_money_add(cgi_money *money, const cg_record *record, uint64_t copies,
                                 const cgi_sums *sums)
{
    money->games += copies;
    if (sums) {
        cgi_uint256_add(&money->starting, &sums->starting);
        cgi_uint256_add(&money->final, &sums->final);
        cgi_uint256_add(&money->wagered, &sums->wagered);
        return;
    }
    cgi_uint256_add_product(&money->starting, (uint64_t)record->starting_balance, copies);
    cgi_uint256_add_product(&money->final, (uint64_t)record->final_balance, copies);
    cgi_uint256_add_product(&money->wagered, (uint64_t)record->wagered, copies);
}

/* Whether `in` less `out` fits. No sum reaches 2^127, so two words hold it in two's complement. */
static inline bool cgi_subtract(const cgi_uint256 *in, const cgi_uint256 *out, int64_t *difference)
{
    uint64_t low = in->words[0] - out->words[0];
    uint64_t high = in->words[1] - out->words[1] - (in->words[0] < out->words[0]);
    *difference = (int64_t)low;
    return high == (low > INT64_MAX ? UINT64_MAX : 0);
}

#endif
