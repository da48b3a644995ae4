/* A batch's life, and the checks that every game's step shares. */
#include "analysis/stepper.h"
#include "core/optional_out.h"
#include "game/handle.h"

#include <inttypes.h>
#include <stdlib.h>

cg_status cg_batch_new(cg_batch **batch, const cg_game *game, size_t games, int rounds,
                       cg_error **error)
{
    CGI_SET_IF_WANTED(batch, NULL);
    if (!batch || !game)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    const cgi_stepper *stepper = game->type->stepper;
    if (!stepper)
        return cgi_report(error, CG_UNSUPPORTED);
    if (games < 1 || games > CG_BATCH_MAX_GAMES)
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "A batch holds from 1 to %d games.", CG_BATCH_MAX_GAMES);
    if (game->type->stakes && (rounds < 1 || rounds > CG_SIMULATION_MAX_ROUNDS))
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "The round limit must be from 1 to %d.", CG_SIMULATION_MAX_ROUNDS);
    *batch = calloc(1, stepper->size_for(games));
    if (!*batch)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    **batch = (cg_batch){.stepper = stepper, .games = games, .rounds = rounds};
    stepper->prepare(*batch, game);
    return cgi_report(error, CG_OK);
}

void cg_batch_free(cg_batch *batch) { free(batch); }

cg_status cg_batch_get_shape(const cg_batch *batch, size_t *games, size_t *action_width,
                             size_t *observation_width)
{
    if (!batch)
        return CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(games, batch->games);
    CGI_SET_IF_WANTED(action_width, batch->stepper->action_width);
    CGI_SET_IF_WANTED(observation_width, batch->stepper->observation_width);
    return CG_OK;
}

cg_status cg_batch_reset(cg_batch *batch, uint64_t seed, int64_t *observations)
{
    if (!batch || !observations)
        return CG_INVALID_ARGUMENT;
    batch->random = cgi_random_from_seed(seed);
    batch->is_reset = true;
    batch->stepper->reset(batch, observations);
    return CG_OK;
}

/* Every bit that any of them has. It needs no branch, and settles a choice of two at once. */
static uint64_t bits_of(const int64_t *numbers, size_t count)
{
    uint64_t bits = 0;
    CGI_UNROLL
    for (size_t i = 0; i < count; i++)
        bits |= (uint64_t)numbers[i];
    return bits;
}

static cg_status check_actions(const cg_batch *batch, const int64_t *actions, cg_error **error)
{
    size_t width = batch->stepper->action_width;
    if (bits_of(actions, batch->games * width) <= 1)
        return cgi_report(error, CG_OK);
    for (size_t part = 0; part < width; part++) {
        cgi_action_part range = batch->stepper->action_parts[part];
        for (size_t game = 0; game < batch->games; game++) {
            int64_t number = actions[game * width + part];
            if (number < 0 || number > range.most)
                return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                                   "%s, but game %zu has %" PRId64 ".", range.allowed, game,
                                   number);
        }
    }
    return cgi_report(error, CG_OK);
}

cg_status cg_batch_step(cg_batch *batch, const int64_t *actions, int64_t *observations,
                        double *rewards, bool *ended, cg_error **error)
{
    if (!batch || !actions || !observations || !rewards || !ended)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (!batch->is_reset)
        return cg_error_set(error, CG_NOT_AVAILABLE, "Reset the batch before its first step.");
    cg_status status = check_actions(batch, actions, error);
    if (status == CG_OK)
        batch->stepper->step(batch, actions, (cgi_step_results){observations, rewards, ended});
    return status;
}
