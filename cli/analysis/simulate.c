/* `simulate`: its progress, its interruption and what it reports of any game. */
#include "analysis/study.h"
#include "subcommands.h"

#include <inttypes.h>

static cg_status report(study *of, const game_reports *reports)
{
    progress_line line = progress_start("games");
    cg_simulation_set_progress(of->plan, progress_show, &line);
    cg_status status = cg_game_simulate(of->game, of->plan, &of->result);
    progress_wipe(&line);
    if (status != CG_OK)
        return status;

    uint64_t played = cg_result_get_count(of->result, CG_COUNT_GAMES);
    uint64_t seed = cg_result_get_seed(of->result, 0);
    bool interrupted = played < cg_simulation_get_games(of->plan);
    if (interrupted)
        note("stopped early; these figures are for the %s games played", grouped(played).text);
    if (!of->json) {
        study_print_title(of);
        printf("Games: %s, seed %" PRIu64 "\n", grouped(played).text, seed);
        reports->simulation(of);
        puts("\nEach +/- is one standard error.");
        return CG_OK;
    }
    double rate = 0, error = 0;
    cg_result_get_estimate(of->result, CG_ESTIMATE_WIN_RATE, &rate, &error);
    json_object_update_new(of->json,
                           json_pack("{sI sb sf sf}", "games", (json_int_t)played, "interrupted",
                                     interrupted, "win_rate", rate, "standard_error", error));
    reports->simulation(of);
    /* Jansson's integers are signed, and a seed uses all 64 bits. */
    printf("{\"seed\":%" PRIu64 ",", seed);
    json_print_members(json_incref(of->json));
    puts("}");
    return CG_OK;
}

static int run(const arguments *given) { return study_run(given, report); }

static const flag flags[] = {
    {"games", "N", "a whole number from 1 to 1000000000000000",
     .help = "how many games to play (default 1000000)"},
    {SEED_FLAG, .help = "repeat a run exactly, on any number of threads"},
    {"threads", "N", "a whole number from 1 to 1024",
     .help = "how many threads to use (default one for each processor)"},
    {POLICY_FLAG},
    {"stake", "N|N%", "a multiple of 10, such as 50, or a share from 1% to 100%",
     "bet N dollars, or N% of the balance (default 50)", .game = "high-or-low"},
    {ROUNDS_FLAG, .help = "leave each game after N rounds (default 100)"},
    {SETTINGS_FLAG},
    {JSON_FLAG},
    {0},
};

const subcommand simulate_subcommand = {
    .name = "simulate",
    .summary = "play millions of games and report the results",
    .description = "Each estimate has its standard error, and no scores are kept. Ctrl-C stops "
                   "the run and reports the games played so far.",
    .operand = "GAME",
    .flags = flags,
    .run = run};
