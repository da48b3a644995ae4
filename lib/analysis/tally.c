#include "analysis/tally.h"

enum { BANDS_BELOW_100 = 9, BANDS_IN_A_POWER = 90 };

int cgi_band_digits(size_t band)
{
    return 10 +
           (int)(band < BANDS_BELOW_100 ? 10 * band : (band - BANDS_BELOW_100) % BANDS_IN_A_POWER);
}

int64_t cgi_band_floor(size_t band)
{
    int64_t floor = cgi_band_digits(band);
    for (size_t power = BANDS_BELOW_100; power <= band; power += BANDS_IN_A_POWER)
        floor *= 10;
    return floor;
}

size_t cgi_band_of(int64_t score)
{
    if (score < 100)
        return score < 10 ? 0 : (size_t)score / 10 - 1;
    size_t band = BANDS_BELOW_100;
    for (; score >= 1000; score /= 10)
        band += BANDS_IN_A_POWER;
    return band + (size_t)score / 10 - 10;
}

void cgi_tally_see_high_score(cgi_tally *tally, int64_t score)
{
    if (tally->lowest == 0 || score < tally->lowest)
        tally->lowest = score;
    if (score > tally->highest)
        tally->highest = score;
}

void cgi_tally_add(cgi_tally *tally, const cgi_tally *other)
{
    for (int count = 0; count < CGI_COUNT_SLOTS; count++)
        tally->counts[count] += other->counts[count];
    for (int sum = 0; sum < CGI_SUMS; sum++)
        cgi_uint256_add(&tally->sums[sum], &other->sums[sum]);
    for (int band = 0; band < CGI_BANDS; band++)
        tally->bands[band] += other->bands[band];
    if (other->lowest != 0) {
        cgi_tally_see_high_score(tally, other->lowest);
        cgi_tally_see_high_score(tally, other->highest);
    }
}
