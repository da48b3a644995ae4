/* `scores`: the admin's view, as text, JSON or CSV. */
#include "admin/score_report.h"
#include "format.h"
#include "json.h"
#include "subcommands.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

static bool is_win(const cg_record *record) { return cg_record_get_kind(record) == CG_RECORD_WIN; }

static const char *winner_of(const cg_record *record)
{
    return cg_side_name((cg_side)cg_record_get_value(record));
}

/* In the form that spreadsheets read as a date and time; "" if it is not known. */
static figure time_of(const cg_record *record)
{
    figure result = {{0}};
    time_t seconds = (time_t)cg_record_get_time(record);
    struct tm parts;
    if (seconds != CG_TIME_UNKNOWN && gmtime_r(&seconds, &parts))
        strftime(result.text, sizeof result.text, "%Y-%m-%d %H:%M:%S", &parts);
    return result;
}

static bool print_csv_row(const cg_record *record, void *context)
{
    (void)context;
    printf("%s,", cg_record_kind_name(cg_record_get_kind(record)));
    if (is_win(record))
        printf(",%s", winner_of(record));
    else
        printf("%" PRId64 ",", cg_record_get_value(record));
    return printf(",%s\r\n", time_of(record).text) > 0;
}

static cg_status print_csv(const score_report *report, cg_error **error)
{
    fputs("kind,high_score,winner,time_utc\r\n", stdout);
    return score_report_visit(report, print_csv_row, NULL, error);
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
        status = score_report_visit(report, print_json_score, &before, error);
        if (status != CG_OK)
            return status; /* unclosed, so that no reader takes it for the whole list */
        putchar(']');
    }
    fputs("},", stdout);
    bool played = report->player_wins + report->computer_wins > 0;
    json_print_members(json_pack("{s{sI sI} so?}", "wins", "player",
                                 (json_int_t)report->player_wins, "computer",
                                 (json_int_t)report->computer_wins, "player_share",
                                 played ? json_real(player_share(report)) : NULL));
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
    figure time = time_of(record);
    printf("  %s%s", time.text, time.text[0] ? " UTC  " : "");
    if (is_win(record))
        return printf("winner: %s\n", winner_of(record)) > 0;
    return printf("%s\n", dollars(cg_record_get_value(record)).text) > 0;
}

static cg_status print_text(const score_report *report, bool list, cg_error **error)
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
        puts("  No scores yet.");
    }
    printf("\nStick or Twist wins\n  Player:   %s\n  Computer: %s\n",
           grouped(report->player_wins).text, grouped(report->computer_wins).text);
    bool played = report->player_wins + report->computer_wins > 0;
    if (played)
        printf("  The player's share is %.1f%%.\n", 100 * player_share(report));
    if (!list || (!played && report->count == 0))
        return CG_OK;
    puts("\nEvery record, oldest first in each file");
    return score_report_visit(report, print_record, NULL, error);
}

static void note_headings(const score_report *report, const char *path)
{
    for (int i = 0; i < report->source_count; i++) {
        const char *heading;
        uint64_t line;
        for (size_t k = 0; (heading = cg_summary_get_heading(report->sources[i].summary, k, &line));
             k++)
            note("%s:%" PRIu64 ": skipped the heading \"%s\"",
                 path ? path : cg_scores_get_path(report->sources[i].scores), line, heading);
    }
}

static int run(const arguments *given)
{
    score_report report;
    cg_error *error = NULL;
    bool list = flag_value(given, "list") != NULL;
    cg_status status = score_report_open(&report, scores_named(given), &error);
    if (status == CG_OK) {
        note_headings(&report, scores_named(given));
        if (flag_value(given, "csv"))
            status = print_csv(&report, &error);
        else if (flag_value(given, "json"))
            status = print_json(&report, list, &error);
        else
            status = print_text(&report, list, &error);
    }
    int exit_status = status == CG_OK ? finish_output() : report_failure(status, error);
    score_report_close(&report);
    return exit_status;
}

static const flag flags[] = {
    {SCORES_FLAG, .help = "read this text file or SQLite database instead"},
    {SETTINGS_FLAG},
    {"list", .help = "list the records too"},
    {JSON_FLAG},
    {"csv", .help = "print a row for each record, for a spreadsheet", .excludes = "json"},
    {0},
};

const subcommand scores_subcommand = {.name = "scores",
                                      .summary = "show the high scores and win counts",
                                      .description =
                                          "They are kept in $XDG_DATA_HOME/cardgames, by default "
                                          "~/.local/share/cardgames.",
                                      .flags = flags,
                                      .run = run};
