/* Each game's subcommand and the menu: their flags, and the choice of a way to play. */
#include "platform/signals.h"
#include "play/dialogue.h"
#include "subcommands.h"
#include "table/table.h"

static int play_in_lines(play_session *session)
{
    const arguments *given = session->given;
    cg_error *error;
    cg_status status = session_start(session, &error);
    if (status != CG_OK)
        return report_refusal(given, status, error);
    signals_catch(); /* not sooner: with no game to lose, a signal may simply kill the program */
    note_house(given->house);
    if (session_caveat(session))
        note("%s", session_caveat(session));
    dialogue talk = {.game = session->game, .session = session};
    return dialogue_run(talk, flag_value(given, "json") ? &in_json : &in_words);
}

static int run(const arguments *given)
{
    play_session session;
    cg_error *error;
    cg_status status = session_open(&session, given->view, given, &error);
    if (status != CG_OK)
        return report_refusal(given, status, error);
    if (session.resumed)
        note("resuming the game in %s", flag_value(given, "save"));
    bool in_lines = flag_value(given, "json") || flag_value(given, "plain") ||
                    cg_game_get_commitment(session.game) || !table_is_available();
    if (!in_lines)
        signals_catch();
    int played = in_lines ? play_in_lines(&session) : table_play(&session);
    int closed = session_close(&session);
    return played == EXIT_DONE ? closed : played;
}

#define PLAYER_FLAG "player", "NAME", NAME_TAKES, .help = "put this player's name on the scores"
#define STATION_FLAG "station", "NAME", NAME_TAKES, .help = "put this terminal's name on the scores"
#define KEEP_SCORES_FLAG                                                                           \
    SCORES_FLAG, .help = "keep scores in this text file, SQLite database or postgresql:// address"

static const flag flags[] = {
    {SEED_FLAG, .help = "deal from a seed, the same way every time"},
    {"cards", "7S,KS,2S", "cards with commas between them, such as 7S,10H,AD",
     "deal these cards, in this order", .excludes = "seed"},
    {"fair",
     .help = "commit to the cards before each game and reveal the proof after it, in plain or JSON "
             "play",
     .excludes = "seed cards"},
    {KEEP_SCORES_FLAG},
    {PLAYER_FLAG},
    {STATION_FLAG},
    {"save", "FILE", "the path of a file to keep the game in",
     .help =
         "keep the game in this file after every move, and resume from it; only Exit then ends it"},
    {SETTINGS_FLAG},
    {"plain", .help = "lines of text, for pipes and screen readers"},
    {"json", .help = "one JSON object for each command, for programs", .excludes = "plain"},
    {0},
};

const subcommand play_subcommand = {
    .description =
        "A game with a seed or stacked cards is practice. Neither that nor a game under other "
        "rules than the settings' is recorded, unless --scores is given. In plain and JSON play, "
        "help lists the commands and quit leaves.",
    .flags = flags,
    .run = run};

static int run_menu(const arguments *given)
{
    if (table_is_available())
        return table_menu(given);
    print_overview(stderr);
    return EXIT_USAGE;
}

static const flag menu_flags[] = {
    {KEEP_SCORES_FLAG}, {PLAYER_FLAG}, {STATION_FLAG}, {SETTINGS_FLAG}, {0},
};

const subcommand menu_subcommand = {.name = "menu",
                                    .summary = "choose a game or the scores, on a terminal",
                                    .description =
                                        "This is what cardgames does without a subcommand.",
                                    .flags = menu_flags,
                                    .run = run_menu};
