/* Each game's subcommand: its flags, and the choice of a way to play. */
#include "platform/signals.h"
#include "play/dialogue.h"
#include "subcommands.h"
#include "table/table.h"

static int run(const arguments *given)
{
    play_session session;
    cg_error *error = NULL;
    signals_catch();
    cg_status status = session_open(&session, given->view, given, &error);
    if (status != CG_OK)
        return report_refusal(given, status, error);
    if (!session.scores)
        note("this is a practice game, so no score is kept; give --scores PATH to keep them");

    bool json = flag_value(given, "json");
    int played = json || flag_value(given, "plain") || !table_is_available()
                     ? dialogue_run((dialogue){.game = session.game}, json ? &in_json : &in_words)
                     : table_play(&session);
    int closed = session_close(&session);
    return played == EXIT_DONE ? closed : played;
}

static const flag flags[] = {
    {SEED_FLAG, .help = "deal from a seed, the same way every time"},
    {"cards", "7S,KS,2S", "cards with commas between them, such as 7S,10H,AD",
     "deal these cards, in this order", .excludes = "seed"},
    {SCORES_FLAG, .help = "keep scores in this text file or SQLite database"},
    {"plain", .help = "lines of text, for pipes and screen readers"},
    {"json", .help = "one JSON object for each command, for programs", .excludes = "plain"},
    {0},
};

const subcommand play_subcommand = {
    .description = "A game with a seed, stacked cards or a changed rule is practice: it keeps no "
                   "score unless --scores is given. In plain and JSON play, help lists the "
                   "commands and quit leaves.",
    .flags = flags,
    .run = run};
