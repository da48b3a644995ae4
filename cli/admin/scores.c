/* `scores`: the admin's view, as text, JSON or CSV. */
#include "admin/score_report.h"
#include "admin/sources.h"
#include "admin/times.h"
#include "json.h"
#include "subcommands.h"

#include <inttypes.h>
#include <string.h>

static bool is_win(const cg_record *record) { return cg_record_get_kind(record) == CG_RECORD_WIN; }

static const char *winner_of(const cg_record *record)
{
    return cg_side_name((cg_side)cg_record_get_value(record));
}

static cg_status visit(const score_report *report, cg_visitor visitor, void *context,
                       cg_error **error)
{
    return cg_query_revisit(report->query, report->summary, visitor, context, error);
}

static bool print_csv_row(const cg_record *record, void *full)
{
    char row[1024];
    cg_record_write_csv(record, *(bool *)full, row, sizeof row, NULL);
    return fputs(row, stdout) >= 0;
}

static cg_status print_csv(const score_report *report, bool full, cg_error **error)
{
    fputs(cg_csv_header(full), stdout);
    return visit(report, print_csv_row, &full, error);
}

typedef struct {
    cg_status status; /* CG_NOT_AVAILABLE for text files */
    uint64_t games;
    int64_t total;
} takings;

static takings takings_of(const score_report *report)
{
    takings house = {0};
    house.status = cg_summary_get_takings(report->summary, &house.games, &house.total);
    if (house.status == CG_BUFFER_TOO_SMALL)
        note("the takings are too large to add up; ask for a shorter period");
    return house;
}

static bool print_json_score(const cg_record *record, void *context)
{
    const char **before = context;
    if (is_win(record))
        return true;
    bool printed = printf("%s%" PRId64, *before, cg_record_get_value(record)) > 0;
    *before = ",";
    return printed;
}

static double player_share(const score_report *report)
{
    return (double)report->player_wins / (double)(report->player_wins + report->computer_wins);
}

/* The list is streamed, since it may hold millions. */
static cg_status print_json(const score_report *report, bool list, cg_error **error)
{
    bool any = report->count > 0;
    cg_status status = CG_OK;
    fputs("{\"high_scores\":{", stdout);
    json_print_members(json_pack("{sI so? so? so?}", "count", (json_int_t)report->count, "highest",
                                 any ? json_integer(report->highest) : NULL, "average",
                                 any ? json_real(report->average) : NULL, "lowest",
                                 any ? json_integer(report->lowest) : NULL));
    if (list) {
        const char *before = "";
        fputs(",\"all\":[", stdout);
        status = visit(report, print_json_score, &before, error);
        if (status != CG_OK)
            return status; /* unclosed, so that no reader takes it for the whole list */
        putchar(']');
    }
    fputs("},", stdout);
    bool played = report->player_wins + report->computer_wins > 0;
    takings house = takings_of(report);
    json_t *skipped = json_array();
    const char *heading;
    for (size_t i = 0; (heading = cg_summary_get_heading(report->summary, i, NULL)); i++)
        json_array_append_new(skipped, json_string(heading));
    json_print_members(
        json_pack("{s{sI sI} so? so? so}", "wins", "player", (json_int_t)report->player_wins,
                  "computer", (json_int_t)report->computer_wins, "player_share",
                  played ? json_real(player_share(report)) : NULL, "takings",
                  house.status == CG_OK ? json_pack("{sI sI}", "games", (json_int_t)house.games,
                                                    "total", (json_int_t)house.total)
                                        : NULL,
                  "skipped", skipped));
    puts("}");
    return status;
}

static void print_histogram(const score_histogram *bars)
{
    putchar('\n');
    for (int i = 0; i < bars->count; i++) {
        paragraph label = {""};
        append(&label, "%*s", (int)strlen(grouped(bars->tallest).text),
               grouped(bars->scores[i]).text);
        print_band(bars->floors[i], bars->floors[i + 1] - 1, bars->floors[bars->count] - 1,
                   label.text, bars->scores[i], bars->tallest);
    }
}

static bool print_record(const cg_record *record, void *context)
{
    (void)context;
    figure time = time_of(record, true);
    const char *player = cg_record_get_text(record, CG_FIELD_PLAYER);
    printf("  %s%s", time.text, time.text[0] ? "  " : "");
    if (is_win(record))
        printf("winner: %s", winner_of(record));
    else
        fputs(dollars(cg_record_get_value(record)).text, stdout);
    return printf("%s%s\n", player ? "  " : "", player ? player : "") > 0;
}

static cg_status print_text(const score_report *report, bool list, bool narrowed, cg_error **error)
{
    score_histogram bars;
    cg_status status = score_report_histogram(report, &bars, error);
    if (status != CG_OK)
        return status;
    puts("High or Low high scores");
    if (report->count > 0) {
        printf("  Highest:  %s\n  Average:  %s\n  Lowest:   %s\n  Count:    %s\n",
               dollars(report->highest).text, dollars_and_cents(report->average).text,
               dollars(report->lowest).text, grouped(report->count).text);
        print_histogram(&bars);
    } else {
        puts(narrowed ? "  No scores match." : "  No scores yet.");
    }
    takings house = takings_of(report);
    if (house.status == CG_OK && house.games > 0)
        printf("\nThe house's takings\n  Total:    %s\n  Games:    %s\n", dollars(house.total).text,
               grouped(house.games).text);
    printf("\nStick or Twist wins\n  Player:   %s\n  Computer: %s\n",
           grouped(report->player_wins).text, grouped(report->computer_wins).text);
    bool played = report->player_wins + report->computer_wins > 0;
    if (played)
        printf("  The player's share is %.1f%%.\n", 100 * player_share(report));
    if (!list || (!played && report->count == 0))
        return CG_OK;
    puts("\nEvery record, oldest first in each file");
    return visit(report, print_record, NULL, error);
}

static int run(const arguments *given)
{
    score_report report = {0};
    cg_error *error = NULL;
    bool list = flag_value(given, "list") != NULL;
    bool full = flag_value(given, "full") != NULL;
    bool narrowed = flag_value(given, "player") || flag_value(given, "station") ||
                    flag_value(given, "since") || flag_value(given, "until");
    cg_status status = full && !flag_value(given, "csv")
                           ? cg_error_set(&error, CG_INVALID_ARGUMENT, "--full goes with --csv")
                           : score_report_open(&report, given, true, &error);
    if (status == CG_OK) {
        sources_note_headings(report.summary);
        if (flag_value(given, "csv"))
            status = print_csv(&report, full, &error);
        else if (flag_value(given, "json"))
            status = print_json(&report, list, &error);
        else
            status = print_text(&report, list, narrowed, &error);
    }
    int exit_status = status == CG_OK ? finish_output() : report_refusal(given, status, error);
    score_report_close(&report);
    return exit_status;
}

static const flag flags[] = {
    QUERY_FLAGS,
    {"list", .help = "list the records too"},
    {JSON_FLAG},
    {"csv", .help = "print a row for each record, for a spreadsheet", .excludes = "json"},
    {"full", .help = "with --csv, add every other field but the history"},
    {0},
};

const subcommand scores_subcommand = {.name = "scores",
                                      .summary = "show the high scores, win counts and takings",
                                      .description =
                                          "They are kept in $XDG_DATA_HOME/cardgames, by default "
                                          "~/.local/share/cardgames.",
                                      .flags = flags,
                                      .run = run};
