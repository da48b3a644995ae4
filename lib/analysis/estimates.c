/* A result's estimates and their standard errors. */
#include "analysis/result.h"
#include "core/optional_out.h"

#include <math.h>

typedef struct {
    double value;
    double error;
} estimated;

static estimated share(uint64_t count, uint64_t games)
{
    double value = (double)count / (double)games;
    return (estimated){value, sqrt(value * (1 - value) / (double)games)};
}

static cgi_uint256 times(uint64_t a, uint64_t b, const cgi_uint256 *sum)
{
    cgi_uint256 factor = {0};
    cgi_uint256_add_product(&factor, a, b);
    return cgi_uint256_multiply(&factor, sum);
}

/* The spread is found in whole numbers: near the bank limit, doubles would cancel it away. */
static estimated mean(const cgi_uint256 *sum, const cgi_uint256 *squares, uint64_t games)
{
    cgi_uint256 scaled = times(games, 1, squares);
    cgi_uint256 squared = cgi_uint256_multiply(sum, sum);
    double count = (double)games;
    return (estimated){cgi_uint256_mean(sum, games),
                       sqrt(cgi_uint256_excess(&scaled, &squared) / count) / count};
}

/* A game's rounds are not independent, so this is a ratio over games, by the delta method: the
 * variance is the sum of (won - rate * rounds)^2, over the square of all rounds. */
static estimated round_win_rate(const cgi_tally *tally)
{
    uint64_t rounds = tally->counts[CG_COUNT_ROUNDS];
    uint64_t won = tally->counts[CG_COUNT_ROUNDS_WON];
    cgi_uint256 squares = times(rounds, rounds, &tally->sums[CGI_SUM_WON_SQUARED]);
    cgi_uint256 more = times(won, won, &tally->sums[CGI_SUM_ROUNDS_SQUARED]);
    cgi_uint256 cross = times(rounds, won, &tally->sums[CGI_SUM_ROUNDS_BY_WON]);
    cgi_uint256 twice = times(2, 1, &cross);
    cgi_uint256_add(&squares, &more);
    double all = (double)rounds;
    return (estimated){(double)won / all, sqrt(cgi_uint256_excess(&squares, &twice)) / all / all};
}

static estimated estimate_with_stakes(const cgi_tally *tally, cg_estimate estimate)
{
    uint64_t games = tally->counts[CG_COUNT_GAMES];
    switch (estimate) {
    case CG_ESTIMATE_BROKE_RATE:
        return share(tally->counts[CG_COUNT_BROKE], games);
    case CG_ESTIMATE_BANK_LIMIT_RATE:
        return share(tally->counts[CG_COUNT_BANK_LIMIT], games);
    case CG_ESTIMATE_MEAN_HIGH_SCORE:
        return mean(&tally->sums[CGI_SUM_HIGH], &tally->sums[CGI_SUM_HIGH_SQUARED], games);
    case CG_ESTIMATE_MEAN_FINAL_BALANCE:
        return mean(&tally->sums[CGI_SUM_FINAL], &tally->sums[CGI_SUM_FINAL_SQUARED], games);
    default:
        return round_win_rate(tally);
    }
}

cg_status cg_result_get_estimate(const cg_result *result, cg_estimate estimate, double *value,
                                 double *standard_error)
{
    if (!result || estimate < CG_ESTIMATE_WIN_RATE || estimate > CG_ESTIMATE_MEAN_FINAL_BALANCE)
        return CG_INVALID_ARGUMENT;
    if (!result->setup.type->stakes && estimate != CG_ESTIMATE_WIN_RATE)
        return CG_NOT_AVAILABLE;
    const cgi_tally *tally = &result->tally;
    estimated found = result->setup.type->stakes ? estimate_with_stakes(tally, estimate)
                                                 : share(tally->counts[CG_COUNT_PLAYER_WINS],
                                                         tally->counts[CG_COUNT_GAMES]);
    CGI_SET_IF_WANTED(value, found.value);
    CGI_SET_IF_WANTED(standard_error, found.error);
    return CG_OK;
}

/* From finest to coarsest: the steps in the first two digits at which bands can break. */
enum { ONE_TWO_FIVE = 0, POWERS_OF_TEN = 100 };
static const int band_steps[] = {1, 2, 5, 10, ONE_TWO_FIVE, POWERS_OF_TEN};

/* The first fine band of the next joined band, or the one past `last`. */
static size_t next_break(size_t band, size_t last, int step)
{
    while (++band <= last) {
        int digits = cgi_band_digits(band);
        if (digits == 10 ||
            (step == ONE_TWO_FIVE ? digits == 20 || digits == 50 : digits % step == 0))
            break;
    }
    return band;
}

static size_t skip_bands(size_t band, size_t last, int step, size_t count)
{
    for (; count > 0 && band <= last; count--)
        band = next_break(band, last, step);
    return band;
}

cg_status cg_result_get_band(const cg_result *result, size_t index, int64_t *lowest,
                             int64_t *highest, uint64_t *games, double *standard_error)
{
    enum { MOST_BANDS = 20 };
    if (!result)
        return CG_INVALID_ARGUMENT;
    const cgi_tally *tally = &result->tally;
    size_t first = cgi_band_of(tally->lowest);
    size_t last = cgi_band_of(tally->highest);
    const int *step = band_steps;
    while (*step != POWERS_OF_TEN && skip_bands(first, last, *step, MOST_BANDS) <= last)
        step++;
    size_t start = skip_bands(first, last, *step, index);
    if (!result->setup.type->stakes || start > last)
        return CG_NOT_AVAILABLE;

    int64_t least_gap = result->setup.type->stakes(&result->setup.rules).step;
    size_t end = next_break(start, last, *step);
    uint64_t count = 0;
    for (size_t band = start; band < end; band++)
        count += tally->bands[band];
    CGI_SET_IF_WANTED(lowest, cgi_greater(cgi_band_floor(start), tally->lowest));
    CGI_SET_IF_WANTED(highest, end > last ? tally->highest : cgi_band_floor(end) - least_gap);
    CGI_SET_IF_WANTED(games, count);
    CGI_SET_IF_WANTED(standard_error, share(count, tally->counts[CG_COUNT_GAMES]).error);
    return CG_OK;
}
