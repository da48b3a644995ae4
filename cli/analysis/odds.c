/* `odds`: a whole game's exact chances, its strategy chart and who has the edge. */
#include "analysis/study.h"
#include "subcommands.h"

static cg_status report(study *of, const game_reports *reports)
{
    cg_status status = reports->odds(of);
    if (status == CG_OK && of->json)
        json_print(json_incref(of->json));
    return status;
}

static int run(const arguments *given) { return study_run(given, report); }

static const flag flags[] = {
    {POLICY_FLAG},
    {"stake", "N", "a multiple of 10, such as 50",
     "the bet, brought within the limits (default 50)", .game = "high-or-low"},
    {ROUNDS_FLAG, .help = "also work out how a whole game of N rounds ends"},
    {"target", "N", "a whole number from 1 to 9000000000000000",
     "and the chance of getting to N dollars, in 100 rounds by default", .game = "high-or-low"},
    {SETTINGS_FLAG},
    {JSON_FLAG},
    {0},
};

const subcommand odds_subcommand = {.name = "odds",
                                    .summary = "show the exact odds and the best strategy",
                                    .description =
                                        "It also says who has the edge, and by how much.",
                                    .operand = "GAME",
                                    .flags = flags,
                                    .run = run};
