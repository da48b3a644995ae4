/* A run's settings. */
#include "analysis/runner.h"
#include "game/handle.h"

#include <stdlib.h>

static cg_simulation defaults(void)
{
    return (cg_simulation){.games = 1000000,
                           .policy = cgi_policy_in_full(NULL),
                           .staking = {.amount = CGI_USUAL_STAKE, .rounds = 100}};
}

cg_status cg_game_simulate(const cg_game *game, const cg_simulation *simulation, cg_result **result)
{
    if (result)
        *result = NULL;
    if (!game || !result)
        return CG_INVALID_ARGUMENT;
    cg_simulation settings = simulation ? *simulation : defaults();
    return game->type->simulate ? game->type->simulate(game, &settings, result) : CG_UNSUPPORTED;
}

const char *cg_game_column_at(const cg_game *game, size_t index)
{
    const char *const *column = game ? game->type->columns : NULL;
    for (; column && *column && index > 0; index--)
        column++;
    return column ? *column : NULL;
}

cg_status cg_game_sample(const cg_game *game, const cg_simulation *simulation,
                         int64_t *const *columns, size_t count, cg_result **result)
{
    cg_simulation settings = simulation ? *simulation : defaults();
    settings.columns = columns;
    bool fits = columns && cg_game_column_at(game, count - 1) && !cg_game_column_at(game, count);
    for (size_t column = 0; fits && column < count; column++)
        fits = columns[column] != NULL;
    return cg_game_simulate(fits ? game : NULL, &settings, result);
}

cg_status cg_simulation_new(cg_simulation **simulation)
{
    if (!simulation)
        return CG_INVALID_ARGUMENT;
    *simulation = malloc(sizeof **simulation);
    if (!*simulation)
        return CG_OUT_OF_MEMORY;
    **simulation = defaults();
    return CG_OK;
}

void cg_simulation_free(cg_simulation *simulation) { free(simulation); }

cg_status cg_simulation_set_games(cg_simulation *simulation, uint64_t games)
{
    if (!simulation || games < 1 || games > CG_SIMULATION_MAX_GAMES)
        return CG_INVALID_ARGUMENT;
    simulation->games = games;
    return CG_OK;
}

cg_status cg_simulation_set_seed(cg_simulation *simulation, uint64_t seed)
{
    if (!simulation)
        return CG_INVALID_ARGUMENT;
    simulation->has_seed = true;
    simulation->seed = seed;
    return CG_OK;
}

cg_status cg_simulation_set_threads(cg_simulation *simulation, int threads)
{
    if (!simulation || threads < 0 || threads > CG_SIMULATION_MAX_THREADS)
        return CG_INVALID_ARGUMENT;
    simulation->threads = threads;
    return CG_OK;
}

cg_status cg_simulation_set_progress(cg_simulation *simulation, cg_progress progress, void *context)
{
    if (!simulation)
        return CG_INVALID_ARGUMENT;
    simulation->progress = progress;
    simulation->context = context;
    return CG_OK;
}

cg_status cg_simulation_set_policy(cg_simulation *simulation, const cg_policy *policy)
{
    if (!simulation)
        return CG_INVALID_ARGUMENT;
    simulation->policy = cgi_policy_in_full(policy);
    return CG_OK;
}

cg_status cg_simulation_set_stake(cg_simulation *simulation, int64_t amount)
{
    if (!simulation || !cgi_is_bet(amount))
        return CG_INVALID_ARGUMENT;
    simulation->staking = (cgi_staking){.amount = amount, .rounds = simulation->staking.rounds};
    return CG_OK;
}

cg_status cg_simulation_set_stake_percent(cg_simulation *simulation, int percent)
{
    if (!simulation || percent < 1 || percent > 100)
        return CG_INVALID_ARGUMENT;
    simulation->staking = (cgi_staking){.percent = percent, .rounds = simulation->staking.rounds};
    return CG_OK;
}

cg_status cg_simulation_set_rank_percent(cg_simulation *simulation, cg_rank left, int percent)
{
    if (!simulation || left < CG_RANK_TWO || left > CG_RANK_ACE || percent < 0 || percent > 100)
        return CG_INVALID_ARGUMENT;
    simulation->staking.amount = 0;
    simulation->staking.percent = 0;
    simulation->staking.rank_percents[left - CG_RANK_TWO] = (uint8_t)percent;
    return CG_OK;
}

cg_status cg_simulation_set_rounds(cg_simulation *simulation, int rounds)
{
    if (!simulation || rounds < 1 || rounds > CG_SIMULATION_MAX_ROUNDS)
        return CG_INVALID_ARGUMENT;
    simulation->staking.rounds = rounds;
    return CG_OK;
}

uint64_t cg_simulation_get_games(const cg_simulation *simulation)
{
    return simulation ? simulation->games : 0;
}

int64_t cg_simulation_get_stake(const cg_simulation *simulation)
{
    return simulation ? simulation->staking.amount : 0;
}

int cg_simulation_get_stake_percent(const cg_simulation *simulation)
{
    return simulation ? simulation->staking.percent : 0;
}

int cg_simulation_get_rounds(const cg_simulation *simulation)
{
    return simulation ? simulation->staking.rounds : 0;
}
