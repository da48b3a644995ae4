/* A result's life, counts and merging. */
#include "analysis/result.h"

#include "core/error.h"
#include "core/optional_out.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

cg_status cgi_result_new(cg_result **result, const cgi_setup *setup, uint64_t seed)
{
    cgi_seeds *seeds = cgi_seeds_new(&seed, 1);
    *result = seeds ? malloc(sizeof **result) : NULL;
    if (!*result) {
        cgi_seeds_release(seeds);
        return CG_OUT_OF_MEMORY;
    }
    **result = (cg_result){.setup = *setup, .seeds = seeds};
    return CG_OK;
}

cg_status cg_result_clone(cg_result **clone, const cg_result *result)
{
    CGI_SET_IF_WANTED(clone, NULL);
    if (!clone || !result)
        return CG_INVALID_ARGUMENT;
    *clone = malloc(sizeof **clone);
    if (!*clone)
        return CG_OUT_OF_MEMORY;
    **clone = *result;
    cgi_seeds_share(result->seeds);
    return CG_OK;
}

void cg_result_free(cg_result *result)
{
    if (result)
        cgi_seeds_release(result->seeds);
    free(result);
}

uint64_t cg_result_get_count(const cg_result *result, cg_count count)
{
    return result && (unsigned)count < CGI_COUNT_SLOTS ? result->tally.counts[count] : 0;
}

size_t cg_result_get_seed_count(const cg_result *result)
{
    return result ? cgi_seeds_count(result->seeds) : 0;
}

uint64_t cg_result_get_seed(const cg_result *result, size_t index)
{
    return index < cg_result_get_seed_count(result) ? cgi_seeds_at(result->seeds, index) : 0;
}

/* What two setups differ in, or NULL. */
static const char *difference(const cgi_setup *a, const cgi_setup *b)
{
    if (a->type != b->type)
        return "games";
    if (memcmp(&a->rules, &b->rules, sizeof a->rules) != 0)
        return "rules";
    if (a->staking.amount != b->staking.amount || a->staking.percent != b->staking.percent ||
        memcmp(a->staking.rank_percents, b->staking.rank_percents, CGI_RANKS) != 0)
        return "stakes";
    if (a->staking.rounds != b->staking.rounds)
        return "round limits";
    return memcmp(&a->policy, &b->policy, sizeof a->policy) != 0 ? "policies" : NULL;
}

static cg_status merge_seeds(cg_result *result, const cg_result *other, cg_error **error)
{
    uint64_t seed;
    if (cgi_seeds_find_common(result->seeds, other->seeds, &seed))
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "Both results hold the games of seed %" PRIu64 ".", seed);
    cgi_seeds *joined = cgi_seeds_join(result->seeds, other->seeds);
    if (!joined)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    cgi_seeds_release(result->seeds);
    result->seeds = joined;
    return cgi_report(error, CG_OK);
}

cg_status cg_result_merge(cg_result *result, const cg_result *other, cg_error **error)
{
    if (!result || !other)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    const char *differing = difference(&result->setup, &other->setup);
    if (differing)
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "The results are for different %s.", differing);
    if (result->tally.counts[CG_COUNT_GAMES] + other->tally.counts[CG_COUNT_GAMES] >
        CG_SIMULATION_MAX_GAMES)
        return cg_error_set(error, CG_INVALID_ARGUMENT,
                            "Together the results hold too many games.");
    cg_status status = merge_seeds(result, other, error);
    if (status == CG_OK)
        cgi_tally_add(&result->tally, &other->tally);
    return status;
}
