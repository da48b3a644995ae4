/* A result's life, counts and merging. */
#include "analysis/result.h"

#include "core/error.h"
#include "core/optional_out.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static cg_status copy_result(cg_result **copy, const cg_result *result)
{
    size_t size = result->seed_count * sizeof *result->seeds;
    uint64_t *seeds = malloc(size);
    *copy = seeds ? malloc(sizeof **copy) : NULL;
    if (!*copy) {
        free(seeds);
        return CG_OUT_OF_MEMORY;
    }
    **copy = *result;
    (*copy)->seeds = memcpy(seeds, result->seeds, size);
    return CG_OK;
}

cg_status cgi_result_new(cg_result **result, const cgi_setup *setup, uint64_t seed)
{
    return copy_result(result, &(cg_result){.setup = *setup, .seeds = &seed, .seed_count = 1});
}

cg_status cg_result_clone(cg_result **clone, const cg_result *result)
{
    CGI_SET_IF_WANTED(clone, NULL);
    return clone && result ? copy_result(clone, result) : CG_INVALID_ARGUMENT;
}

void cg_result_free(cg_result *result)
{
    if (result)
        free(result->seeds);
    free(result);
}

uint64_t cg_result_get_count(const cg_result *result, cg_count count)
{
    return result && (unsigned)count < CGI_COUNT_SLOTS ? result->tally.counts[count] : 0;
}

size_t cg_result_get_seed_count(const cg_result *result) { return result ? result->seed_count : 0; }

uint64_t cg_result_get_seed(const cg_result *result, size_t index)
{
    return index < cg_result_get_seed_count(result) ? result->seeds[index] : 0;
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
    size_t count = result->seed_count + other->seed_count;
    uint64_t *merged = malloc(count * sizeof *merged);
    if (!merged)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    for (size_t at = 0, ours = 0, theirs = 0; at < count; at++) {
        bool take_ours = theirs == other->seed_count ||
                         (ours < result->seed_count && result->seeds[ours] < other->seeds[theirs]);
        uint64_t seed = merged[at] = take_ours ? result->seeds[ours++] : other->seeds[theirs++];
        if (at > 0 && seed == merged[at - 1]) {
            free(merged);
            return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                               "Both results hold the games of seed %" PRIu64 ".", seed);
        }
    }
    free(result->seeds);
    result->seeds = merged;
    result->seed_count = count;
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
