/* Eight games at once, with one suit, a fixed payout and a stake that the balance always covers. */
#ifndef CGI_HIGHLOW_SIMULATOR_AVX2_H
#define CGI_HIGHLOW_SIMULATOR_AVX2_H

#include "analysis/runner.h"

/* Gains are counted in stakes, from 0 at the start. */
typedef struct {
    int32_t rounds_lost[CGI_SIDE_BY_SIDE];
    int32_t highest_gain[CGI_SIDE_BY_SIDE];
    int32_t lowest_gain[CGI_SIDE_BY_SIDE];
    int32_t has_doubtful_card[CGI_SIDE_BY_SIDE]; /* the scalar draw may have given another */
} cgi_eight_games;

/* Plays all `rounds` of a game from each generator, and writes the generators' states to `after`.
 */
void cgi_highlow_play_eight(const cgi_random *before, cgi_random *after, int rounds, int payout,
                            cgi_eight_games *games);

#endif
