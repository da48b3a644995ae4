/* `settle` and `prepare`. */
#include "format.h"
#include "subcommands.h"

static int ask_for_one_repository(void)
{
    note("give one --scores, to say which repository");
    return EXIT_USAGE;
}

static int run_settle(const arguments *given)
{
    /* With no repository named, --divert would send a server's scores to the default files. */
    bool is_aimless = flag_value(given, "divert") && !cg_house_get_scores_path(given->house);
    if (is_aimless || flag_value_at(given, "scores", 1))
        return ask_for_one_repository();
    uint64_t recorded;
    uint64_t open = 0;
    cg_status status = cg_house_settle(given->house, flag_value(given, "divert"), &recorded, NULL);
    note_house(given->house);
    cg_house_count_open_games(given->house, &open, NULL);
    printf("Recorded:   %s\nStill open: %s\n", grouped(recorded).text, grouped(open).text);
    return finish_output() == EXIT_DONE && status == CG_OK ? EXIT_DONE : EXIT_FAILED;
}

static int run_prepare(const arguments *given)
{
    if (flag_value_at(given, "scores", 1))
        return ask_for_one_repository();
    cg_scores *last = NULL;
    cg_error *error = NULL;
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && views[i]; i++) {
        cg_scores *scores;
        status = cg_house_open_scores(given->house, &scores, views[i]->name, true, &error);
        if (status == CG_OK && !same(cg_scores_get_path(scores), cg_scores_get_path(last)))
            printf("Ready: %s\n", escaped(cg_scores_get_path(scores)).text);
        cg_scores_free(last);
        last = scores;
    }
    cg_scores_free(last);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static const flag settle_flags[] = {
    {SCORES_FLAG, .help = "the house's repository; an address supplies its server's password"},
    {"divert", .help = "send there whatever its own repository still refuses"},
    {SETTINGS_FLAG},
    {0},
};

const subcommand settle_subcommand = {
    .name = "settle",
    .summary = "record interrupted games, and deliver waiting scores",
    .description = "It ends each game on this machine whose program is gone, under its own player "
                   "and in its own repository. Games that are being played are left alone.",
    .flags = settle_flags,
    .run = run_settle};

static const flag prepare_flags[] = {
    {SCORES_FLAG, .help = "the file or address to prepare"}, {SETTINGS_FLAG}, {0}};

const subcommand prepare_subcommand = {
    .name = "prepare",
    .summary = "make a repository, or bring it up to date",
    .description = "On a PostgreSQL server, run it as a role that may create and alter the table.",
    .flags = prepare_flags,
    .run = run_prepare};
