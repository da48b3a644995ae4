#include "analysis/study.h"

#include "platform/signals.h"
#include "platform/system.h"

#include <limits.h>
#include <string.h>

static bool set_plan(study *of, const char *name, const char *text, bool takes_shares)
{
    cg_simulation *plan = of->plan;
    uint64_t number;
    bool whole = parse_number(text, UINT64_MAX, &number);
    int small = whole && number <= INT_MAX ? (int)number : 0;
    if (same(name, "seed"))
        return whole && cg_simulation_set_seed(plan, number) == CG_OK;
    if (same(name, "games"))
        return whole && cg_simulation_set_games(plan, number) == CG_OK;
    if (same(name, "threads"))
        return small > 0 && cg_simulation_set_threads(plan, small) == CG_OK;
    if (same(name, "rounds"))
        return cg_simulation_set_rounds(plan, small) == CG_OK;
    if (same(name, "stake") && takes_shares && same(text + strspn(text, "0123456789"), "%"))
        return number <= INT_MAX && cg_simulation_set_stake_percent(plan, (int)number) == CG_OK;
    if (same(name, "stake"))
        return whole && cg_simulation_set_stake(plan, (int64_t)number) == CG_OK;
    if (same(name, "target")) {
        of->target = (int64_t)number;
        return whole && number >= 1 && number <= CG_BANK_LIMIT;
    }
    return true;
}

static cg_status prepare(study *of, const arguments *given, cg_error **error)
{
    if (!given->view->reports)
        return set_error(error, CG_INVALID_ARGUMENT, "there are no odds for %s", given->view->name);
    bool suits_the_game = given->view->reports->has_policies || same(of->policy_name, "best");
    cg_status status =
        suits_the_game ? cg_policy_parse(&of->policy, of->policy_name) : CG_INVALID_ARGUMENT;
    if (status == CG_INVALID_ARGUMENT)
        return refuse_flag(given, "policy", error);
    if (status == CG_OK)
        status = cg_simulation_new(&of->plan);
    if (status == CG_OK)
        status = cg_simulation_set_policy(of->plan, of->policy);
    for (const flag *one = given->command->flags; status == CG_OK && one->name; one++) {
        const char *text = flag_value(given, one->name);
        if (text && !set_plan(of, one->name, text, same(one->value, "N|N%")))
            status = refuse_flag(given, one->name, error);
    }
    if (status == CG_OK)
        status = cg_game_new(&of->game, given->view->name);
    return status == CG_OK ? rules_apply(of->game, given, error) : status;
}

int study_run(const arguments *given, cg_status (*report)(study *, const game_reports *))
{
    study of = {.policy_name = flag_value(given, "policy") ? flag_value(given, "policy") : "best"};
    of.is_whole_game = flag_value(given, "rounds") || flag_value(given, "target");
    cg_status status = prepare(&of, given, &of.error);
    if (status == CG_OK && flag_value(given, "json"))
        of.json = json_pack("{ss ss}", "game", given->view->name, "policy", of.policy_name);
    if (status == CG_OK)
        status = report(&of, given->view->reports);
    json_decref(of.json);
    cg_result_free(of.result);
    cg_simulation_free(of.plan);
    cg_policy_free(of.policy);
    cg_game_free(of.game);
    return status == CG_OK ? finish_output() : report_refusal(given, status, of.error);
}

void study_print_title(const study *of)
{
    printf("%s: %s; policy %s\n", cg_game_get_title(of->game), rules_of(of->game).text,
           of->policy_name);
}

progress_line progress_start(const char *unit)
{
    signals_catch();
    return (progress_line){.unit = unit, .on_terminal = system_is_terminal(stderr)};
}

bool progress_show(uint64_t done, uint64_t wanted, void *context)
{
    enum { QUIET_CALLS = 5 }; /* short work shows nothing */
    progress_line *line = context;
    if (line->on_terminal && ++line->calls > QUIET_CALLS)
        line->shown = fprintf(stderr, "\r%3.0f%%  %s of %s %s; Ctrl-C stops",
                              100 * (double)done / (double)wanted, grouped(done).text,
                              grouped(wanted).text, line->unit);
    fflush(stderr);
    return !signals_leaving();
}

void progress_wipe(const progress_line *line)
{
    if (line->shown > 0)
        fprintf(stderr, "\r%*s\r", line->shown + 2, ""); /* and the ^C that the terminal echoed */
    fflush(stderr);
}

json_int_t study_count(const study *of, cg_count count)
{
    return (json_int_t)cg_result_get_count(of->result, count);
}

void study_print_share(const study *of, const char *title, cg_count count, cg_estimate estimate)
{
    double share = 0, error = 0;
    cg_result_get_estimate(of->result, estimate, &share, &error);
    printf("  %-20s%.4f%% +/- %.4f%%  (%s)\n", title, 100 * share, 100 * error,
           grouped(cg_result_get_count(of->result, count)).text);
}
