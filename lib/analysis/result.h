/* The inside of a result. */
#ifndef CGI_RESULT_H
#define CGI_RESULT_H

#include "analysis/policy.h"
#include "analysis/staking.h"
#include "analysis/tally.h"
#include "game/type.h"

/* What was played, and how: by `staking` if the game has stakes, and else by `policy`. The unused
 * one is all zeros. */
typedef struct {
    const cgi_game_type *type;
    cgi_rules rules;
    cgi_staking staking;
    cg_policy policy;
} cgi_setup;

struct cg_result {
    cgi_setup setup;
    cgi_tally tally;
    uint64_t *seeds; /* of its runs, in rising order */
    size_t seed_count;
};

/* Makes a result with one seed and no games yet. */
cg_status cgi_result_new(cg_result **result, const cgi_setup *setup, uint64_t seed);

#endif
