/* Stick or Twist's hint, odds and chart. */
#include "core/optional_out.h"
#include "sticktwist/handle.h"
#include "sticktwist/solver.h"

cg_status cg_sticktwist_hint(const cg_sticktwist *game, cg_command *best, double *stick,
                             double *twist)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    if (game->any.phase != CG_PHASE_PLAYING)
        return CG_NOT_AVAILABLE;
    cgi_position at = game->table.position;
    cgi_values deck = cgi_values_of(game->table.pile.out);
    cgi_solver solver;
    cgi_solver_init(&solver, game->rules, NULL);
    double sticking =
        cgi_solver_chance(&solver, cgi_after_move(&game->rules, at, CG_COMMAND_STICK), deck);
    double twisting =
        cgi_solver_chance(&solver, cgi_after_move(&game->rules, at, CG_COMMAND_TWIST), deck);
    cgi_solver_release(&solver);
    if (solver.status == CG_OK) {
        CGI_SET_IF_WANTED(best,
                          cgi_is_better(twisting, sticking) ? CG_COMMAND_TWIST : CG_COMMAND_STICK);
        CGI_SET_IF_WANTED(stick, sticking);
        CGI_SET_IF_WANTED(twist, twisting);
    }
    return solver.status;
}

cg_status cgi_sticktwist_hint(const cg_game *game, cgi_hint *hint)
{
    *hint = (cgi_hint){.moves = {CG_COMMAND_STICK, CG_COMMAND_TWIST}};
    return cg_sticktwist_hint((const cg_sticktwist *)game, &hint->best, &hint->chances[0],
                              &hint->chances[1]);
}

static cg_status solve(const cg_sticktwist *game, const cg_policy *policy, double *chance,
                       cg_policy *chart)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    cgi_solver solver;
    cgi_solver_init(&solver, game->rules, policy);
    double solved = cgi_solver_game(&solver);
    if (solver.status == CG_OK) {
        CGI_SET_IF_WANTED(chance, solved);
        CGI_SET_IF_WANTED(chart, cgi_solver_chart(&solver));
    }
    cgi_solver_release(&solver);
    return solver.status;
}

cg_status cg_sticktwist_odds(const cg_sticktwist *game, const cg_policy *policy,
                             double *win_probability)
{
    return solve(game, policy, win_probability, NULL);
}

cg_status cg_sticktwist_chart(const cg_sticktwist *game, const cg_policy *policy, cg_policy **chart)
{
    cg_status status = cg_policy_new(chart);
    if (status != CG_OK)
        return status;
    status = solve(game, policy, NULL, *chart);
    if (status != CG_OK) {
        cg_policy_free(*chart);
        *chart = NULL;
    }
    return status;
}
