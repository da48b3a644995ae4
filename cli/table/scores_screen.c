#include "table/screens.h"

#include "admin/records.h"
#include "admin/score_report.h"
#include "table/input.h"

#include <string.h>

enum { TOP = 2, LEFT = 3, RIGHT = 46, NOTE_ROW = 6, TABS_ROW = 7, LIST_ROW = 9 };
enum { PAGE = BOARD_HEIGHT - LIST_ROW, LEADERS = 10, REFRESH_MS = 2000 };

/* Each is also the key that shows it. */
typedef enum { LIST_LEADERS = 'L', LIST_WINS = 'W', LIST_TAKINGS = 'T', LIST_BARS = 'H' } list_kind;

typedef struct {
    list_kind shown;
    int first_line;
    int line_count; /* of the list, once it is drawn */
    score_report report;
    cg_summary *days;
    score_histogram bars;
    cg_leaderboard *leaders;
    cg_error *error;
    cg_status status;
} scores_screen;

static void draw_figure(int row, int column, const char *name, figure value)
{
    canvas_print(row, column, STYLE_QUIET, "%s", name);
    canvas_print(row, column + 10, STYLE_STRONG, "%s", value.text);
}

static const char *if_practice(const cg_summary *summary, cg_record_kind kind)
{
    return cg_summary_is_of_practice(summary, kind) ? "practice " : "";
}

static void draw_figures(const cg_summary *summary)
{
    figures all = figures_of(summary);
    canvas_print(TOP, LEFT, STYLE_GOLD, "High or Low %sscores: %s",
                 if_practice(summary, CG_RECORD_HIGH_SCORE),
                 all.count > 0 ? grouped(all.count).text : "none yet");
    if (all.count > 0) {
        draw_figure(TOP + 1, LEFT, "Highest", dollars(all.highest));
        draw_figure(TOP + 2, LEFT, "Average", dollars_and_cents(all.average));
        draw_figure(TOP + 3, LEFT, "Lowest", dollars(all.lowest));
    }
    uint64_t hands = all.player_wins + all.computer_wins;
    canvas_print(TOP, RIGHT, STYLE_GOLD, "Stick or Twist %swins",
                 if_practice(summary, CG_RECORD_WIN));
    draw_figure(TOP + 1, RIGHT, "Player", grouped(all.player_wins));
    draw_figure(TOP + 2, RIGHT, "Computer", grouped(all.computer_wins));
    if (hands > 0)
        canvas_print(TOP + 3, RIGHT, STYLE_QUIET, "The player's share is %.1f%%.",
                     100 * (double)all.player_wins / (double)hands);
    if (input_note()[0])
        canvas_centre(NOTE_ROW, STYLE_WARNING, "%s", input_note());
    else if (all.practice_left_out > 0)
        canvas_print(NOTE_ROW, LEFT, STYLE_QUIET, "Practice games left out: %s",
                     grouped(all.practice_left_out).text);
}

/* Draws the list's next line, if it is on this page, and empties it. */
static void add_line(scores_screen *screen, text_style style, paragraph *line)
{
    int row = screen->line_count++ - screen->first_line;
    if (row >= 0 && row < PAGE)
        canvas_clip(LIST_ROW + row, LEFT, BOARD_WIDTH - LEFT - 1, style, line->text);
    line->text[0] = '\0';
}

static void list_ranking(scores_screen *screen, cg_record_kind kind)
{
    const cg_leaderboard *board = screen->leaders;
    paragraph line = {""};
    const char *rules, *heading = NULL;
    for (size_t i = 0; (rules = cg_leaderboard_rules_at(board, kind, i)) != NULL; i++) {
        if (!same(rules, heading)) {
            append(&line, "%s, %s", kind == CG_RECORD_WIN ? "Stick or Twist" : "High or Low",
                   rules[0] ? escaped(rules).text : "default rules");
            add_line(screen, STYLE_GOLD, &line);
            heading = rules;
        }
        append(&line, "%2s. ", grouped(cg_leaderboard_place_at(board, kind, i)).text);
        const char *name;
        if (kind == CG_RECORD_WIN) {
            uint64_t wins, losses;
            name = cg_leaderboard_player_at(board, i, &wins, &losses);
            append(&line, "%6s won %6s lost", grouped(wins).text, grouped(losses).text);
        } else {
            const cg_record *record = cg_records_get(cg_leaderboard_get_high_scores(board), i);
            name = cg_record_get_text(record, CG_FIELD_PLAYER);
            append(&line, "%10s  %-16.16s", dollars(cg_record_get_value(record)).text,
                   time_of(record, true).text);
        }
        append(&line, "  %s", escaped(name ? name : "").text);
        add_line(screen, STYLE_FELT, &line);
    }
}

static void add_takings(scores_screen *screen, text_style style, const char *day, figures made)
{
    paragraph line = {""};
    if (!made.adds_up)
        append(&line, "%-10s too large to add up", day);
    else if (made.games > 0)
        append(&line, "%-10s %10s from %s game%s", day, dollars(made.takings).text,
               grouped(made.games).text, made.games == 1 ? "" : "s");
    if (made.has_edge)
        append(&line, "; edge %.2f%%", 100 * made.edge);
    if (made.has_edge && made.wagered_games < made.games)
        append(&line, " in %s of them", grouped(made.wagered_games).text);
    if (line.text[0])
        add_line(screen, style, &line);
}

/* The whole, and then each day from the latest. */
static void list_takings(scores_screen *screen)
{
    add_takings(screen, STYLE_GOLD, "In all", figures_of(screen->days));
    size_t count = 0;
    while (cg_summary_group_at(screen->days, count, NULL))
        count++;
    while (count > 0) {
        const char *day;
        figures made = figures_of(cg_summary_group_at(screen->days, --count, &day));
        add_takings(screen, STYLE_FELT, day ? day : "(no date)", made);
    }
}

static void list_bars(scores_screen *screen)
{
    const score_histogram *bars = &screen->bars;
    paragraph line = {""};
    for (int i = 0; i < bars->count; i++) {
        append(&line, "from %*s  %*s ", (int)strlen(dollars(bars->floors[bars->count - 1]).text),
               dollars(bars->floors[i]).text, (int)strlen(grouped(bars->tallest).text),
               grouped(bars->scores[i]).text);
        double share = (double)bars->scores[i] / (double)bars->tallest;
        int room = BOARD_WIDTH - 2 * LEFT - 1 - (int)strlen(line.text);
        for (int length = (int)(share * room) + (bars->scores[i] > 0); length > 0; length--)
            append(&line, "%s", canvas_glyph("■", "#"));
        add_line(screen, STYLE_GOLD, &line);
    }
}

static void draw(scores_screen *screen)
{
    button bar[] = {{.key = 'X', .label = "Menu"}, {.key = 'Q', .label = "Quit"}, {0}};
    if (!buttons_begin("Scores", bar, input_dimming()))
        return;
    if (screen->status != CG_OK) {
        canvas_print(TOP, LEFT, STYLE_WARNING, "The scores cannot be read.");
        canvas_paragraph((text_box){TOP + 2, LEFT, 8, BOARD_WIDTH - 2 * LEFT}, STYLE_FELT,
                         screen->error ? cg_error_get_message(screen->error)
                                       : cg_status_message(screen->status));
        return;
    }
    draw_figures(screen->report.summary);
    screen->line_count = 0;
    if (screen->shown == LIST_TAKINGS)
        list_takings(screen);
    else if (screen->shown == LIST_BARS)
        list_bars(screen);
    else
        list_ranking(screen, screen->shown == LIST_WINS ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE);
    if (screen->line_count == 0)
        canvas_print(LIST_ROW, LEFT, STYLE_QUIET, "There is nothing to list yet.");
    bool has_more = screen->line_count > PAGE || screen->first_line > 0;
    button tabs[] = {
        {.key = LIST_LEADERS, .label = "Leaders"}, {.key = LIST_WINS, .label = "Wins"},
        {.key = LIST_TAKINGS, .label = "Takings"}, {.key = LIST_BARS, .label = "Histogram"},
        {'M', "More", .off = !has_more},           {0}};
    buttons_draw_row(TABS_ROW, "", tabs);
}

static void forget(scores_screen *screen)
{
    cg_error_free(screen->error);
    cg_summary_free(screen->days);
    cg_leaderboard_free(screen->leaders);
    score_report_close(&screen->report);
    *screen = (scores_screen){.shown = screen->shown, .first_line = screen->first_line};
}

static cg_status read_list(scores_screen *screen)
{
    cg_query *query = screen->report.query;
    if (screen->shown == LIST_BARS)
        return score_report_histogram(&screen->report, &screen->bars, &screen->error);
    if (screen->shown == LIST_TAKINGS) {
        cg_query_group_by(query, CG_GROUPING_DAY);
        return cg_query_summarize(query, &screen->days, &screen->error);
    }
    cg_query_match_kind(query, screen->shown == LIST_WINS ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE);
    return cg_query_rank(query, LEADERS, &screen->leaders, &screen->error);
}

/* Gives the time to read again. A slow repository is read less often, so that keys still work. */
static int64_t read_scores(scores_screen *screen, const arguments *given)
{
    int64_t started = input_now();
    forget(screen);
    screen->status = score_report_open(&screen->report, given, false, &screen->error);
    if (screen->status == CG_OK)
        screen->status = read_list(screen);
    return input_now() + REFRESH_MS + 10 * (input_now() - started);
}

bool run_scores_screen(const arguments *given)
{
    scores_screen screen = {.shown = LIST_LEADERS};
    int64_t read_at = read_scores(&screen, given);
    for (;;) {
        draw(&screen);
        keypress press = input_read("LWTHMXQ", TAKES_NOTHING, read_at);
        bool leaving = press.key == 'Q' || press.key == PRESSED_LEAVE;
        if (leaving || press.key == 'X' || press.key == PRESSED_ENTER ||
            press.key == PRESSED_ESCAPE) {
            forget(&screen);
            return !leaving;
        }
        if (keypress_is_one_of(press, "LWTH")) {
            screen.shown = (list_kind)press.key;
            screen.first_line = 0;
            read_at = read_scores(&screen, given);
        } else if (press.key == PRESSED_TIMEOUT) {
            read_at = read_scores(&screen, given);
        } else if (press.key == 'M' && (screen.line_count > PAGE || screen.first_line > 0)) {
            int next = screen.first_line + PAGE;
            screen.first_line = next < screen.line_count ? next : 0;
        } else {
            input_unused(press);
        }
    }
}
