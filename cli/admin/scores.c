/* `scores`: the admin's view, as text, JSON or CSV. */
#include "admin/figures.h"
#include "admin/records.h"
#include "admin/score_report.h"
#include "admin/sources.h"
#include "json.h"
#include "subcommands.h"

#include <inttypes.h>
#include <string.h>

static cg_status visit(const score_report *report, cg_visitor visitor, void *context,
                       cg_error **error)
{
    return cg_query_revisit(report->query, report->summary, visitor, context, error);
}

typedef struct {
    const cg_summary *summary;
    bool full;
} csv_list;

/* Only the full CSV can mark a game as void or practice, so the short CSV omits uncounted games. */
static bool print_csv_row(const cg_record *record, void *context)
{
    const csv_list *list = context;
    char row[1024] = "";
    if (list->full || cg_summary_includes(list->summary, record))
        cg_record_write_csv(record, list->full, row, sizeof row, NULL);
    return fputs(row, stdout) >= 0;
}

typedef struct {
    const cg_summary *summary;
    const char *before;
} json_list;

static bool print_json_score(const cg_record *record, void *context)
{
    json_list *list = context;
    if (cg_record_get_kind(record) == CG_RECORD_WIN || !cg_summary_includes(list->summary, record))
        return true;
    bool printed = printf("%s%" PRId64, list->before, cg_record_get_value(record)) > 0;
    list->before = ",";
    return printed;
}

static json_t *groups_json(const cg_summary *summary)
{
    json_t *groups = json_array();
    const cg_summary *group;
    const char *key;
    for (size_t i = 0; (group = cg_summary_group_at(summary, i, &key)) != NULL; i++) {
        json_t *one = json_pack("{ss?}", "key", key);
        json_object_update_new(one, figures_json(group));
        json_array_append_new(groups, one);
    }
    return groups;
}

/* The list is streamed, since it may hold millions. */
static cg_status print_json(const score_report *report, const arguments *given,
                            const uint64_t *open_games, cg_error **error)
{
    const cg_summary *summary = report->summary;
    json_t *rest = figures_json(summary);
    fputs("{\"high_scores\":{", stdout);
    json_print_members(json_incref(json_object_get(rest, "high_scores")));
    json_object_del(rest, "high_scores");
    if (flag_value(given, "list")) {
        fputs(",\"all\":[", stdout);
        cg_status status = visit(report, print_json_score, &(json_list){summary, ""}, error);
        if (status != CG_OK) {
            json_decref(rest);
            return status; /* the JSON stays unclosed, so that no reader takes it as complete */
        }
        putchar(']');
    }
    fputs("},", stdout);
    json_t *skipped = json_array();
    for (size_t i = 0; cg_summary_get_heading(summary, i, NULL); i++)
        json_array_append_new(skipped, json_string(cg_summary_get_heading(summary, i, NULL)));
    json_object_update_new(
        rest, json_pack("{s{sb sb} so? so so*}", "of_practice", "high_scores",
                        cg_summary_is_of_practice(summary, CG_RECORD_HIGH_SCORE), "wins",
                        cg_summary_is_of_practice(summary, CG_RECORD_WIN), "open_games",
                        open_games ? json_integer((json_int_t)*open_games) : NULL, "skipped",
                        skipped, "groups", flag_value(given, "by") ? groups_json(summary) : NULL));
    json_print_members(rest);
    puts("}");
    return CG_OK;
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

static cg_status print_figures(const score_report *report, bool narrowed, cg_error **error)
{
    score_histogram bars;
    cg_status status = score_report_histogram(report, &bars, error);
    if (status != CG_OK)
        return status;
    figures all = figures_of(report->summary);
    puts("High or Low high scores");
    if (all.count > 0) {
        printf("  Highest:  %s\n  Average:  %s\n  Lowest:   %s\n  Count:    %s\n",
               dollars(all.highest).text, dollars_and_cents(all.average).text,
               dollars(all.lowest).text, grouped(all.count).text);
        print_histogram(&bars);
    } else {
        puts(narrowed ? "  No scores match." : "  No scores yet.");
    }
    if (all.adds_up && all.games > 0)
        printf("\nThe house's takings\n  Total:    %s\n  Games:    %s\n", dollars(all.takings).text,
               grouped(all.games).text);
    if (all.has_edge)
        printf("  Wagered:  %s, in %s of them\n  Edge:     %.2f%% of that\n",
               dollars(all.wagered).text, grouped(all.wagered_games).text, 100 * all.edge);
    printf("\nStick or Twist wins\n  Player:   %s\n  Computer: %s\n", grouped(all.player_wins).text,
           grouped(all.computer_wins).text);
    double hands = (double)(all.player_wins + all.computer_wins);
    if (hands > 0)
        printf("  The player's share is %.1f%%.\n", 100 * (double)all.player_wins / hands);
    return CG_OK;
}

/* What the figures do not show. */
static void print_cautions(const cg_summary *summary, uint64_t open_games)
{
    paragraph lines = {""};
    if (cg_summary_is_of_practice(summary, CG_RECORD_HIGH_SCORE))
        append(&lines, "The high scores are of practice, since there are no real ones.\n");
    if (cg_summary_is_of_practice(summary, CG_RECORD_WIN))
        append(&lines, "The wins are of practice, since there are no real ones.\n");
    if (cg_summary_get_practice_left_out(summary) > 0)
        append(&lines, "Practice games left out: %s (--practice counts them)\n",
               grouped(cg_summary_get_practice_left_out(summary)).text);
    if (open_games > 0)
        append(&lines, "Games open or waiting on this machine: %s (see 'cardgames settle')\n",
               grouped(open_games).text);
    printf("%s%s", lines.text[0] ? "\n" : "", lines.text);
}

static bool list_record(const cg_record *record, void *is_first)
{
    if (*(bool *)is_first)
        puts("\nEvery record, oldest first in each file");
    *(bool *)is_first = false;
    return print_record(record);
}

static cg_status print(const score_report *report, const arguments *given, cg_error **error)
{
    const char *by = flag_value(given, "by");
    sources_note_headings(report->summary);
    if (!figures_of(report->summary).adds_up)
        note("the takings are too large to add up; ask for a shorter period");
    if (flag_value(given, "csv") && !by) {
        bool full = flag_value(given, "full");
        fputs(cg_csv_header(full), stdout);
        return visit(report, print_csv_row, &(csv_list){report->summary, full}, error);
    }
    if (flag_value(given, "csv")) {
        print_groups_as_csv(report->summary, by);
        return CG_OK;
    }
    uint64_t open_games;
    cg_error *why;
    cg_status counting = cg_house_count_open_games(given->house, &open_games, &why);
    if (counting != CG_OK) /* the figures are right all the same */
        report_failure(counting, why);
    if (flag_value(given, "json"))
        return print_json(report, given, counting == CG_OK ? &open_games : NULL, error);
    bool narrowed = flag_value(given, "player") || flag_value(given, "station") ||
                    flag_value(given, "rules") || flag_value(given, "since") ||
                    flag_value(given, "until");
    cg_status status = CG_OK;
    if (by)
        print_groups_as_table(report->summary, by);
    else
        status = print_figures(report, narrowed, error);
    if (status != CG_OK)
        return status;
    print_cautions(report->summary, open_games);
    return flag_value(given, "list") ? visit(report, list_record, &(bool){true}, error) : CG_OK;
}

static int run(const arguments *given)
{
    score_report report = {0};
    cg_error *error = NULL;
    cg_status status = flag_value(given, "full") && !flag_value(given, "csv")
                           ? cg_error_set(&error, CG_INVALID_ARGUMENT, "--full goes with --csv")
                           : score_report_open(&report, given, true, &error);
    if (status == CG_OK)
        status = print(&report, given, &error);
    score_report_close(&report);
    return status == CG_OK ? finish_output() : report_refusal(given, status, error);
}

static const flag flags[] = {
    QUERY_FLAGS,
    {"by", "day|station|player", "day, station or player", .help = "give the figures for each"},
    {"list", .help = "list the records too, with their ids"},
    {JSON_FLAG},
    {"csv", .help = "print a row for each game that counts, or for each group of --by",
     .excludes = "json"},
    {"full", .help = "with --csv, give every record, and every field but the history",
     .excludes = "by"},
    {0},
};

const subcommand scores_subcommand = {
    .name = "scores",
    .summary = "show the high scores, win counts and takings",
    .description = "They are kept in $XDG_DATA_HOME/cardgames, by default "
                   "~/.local/share/cardgames. Practice and void games are listed but not counted.",
    .flags = flags,
    .run = run};
