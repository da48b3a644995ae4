/* How a game with stakes is played in bulk. */
#ifndef CGI_STAKING_H
#define CGI_STAKING_H

#include "core/bet_rules.h"
#include "core/card.h"

#define CGI_USUAL_STAKE 50

/* The stake is `amount`, or else `percent`, or else by rank. The ways not in use are zeros. */
typedef struct {
    int64_t amount;
    int percent;
    uint8_t rank_percents[CGI_RANKS]; /* from the two */
    int rounds;
} cgi_staking;

static inline bool cgi_stakes_by_rank(const cgi_staking *staking)
{
    return staking->amount == 0 && staking->percent == 0;
}

/* For a balance that covers the minimum. Rounding in one division keeps the simulator quick. */
static inline int64_t cgi_percent_bet(cgi_bet_limits limits, int percent, int64_t balance)
{
    int64_t steps = (int64_t)((uint64_t)(balance * percent) / (UINT64_C(100) * CG_BET_STEP));
    return cgi_nearest_bet(limits, steps * CG_BET_STEP, balance);
}

#endif
