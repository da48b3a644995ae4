#include "table/scores_screen.h"

#include "admin/score_report.h"
#include "format.h"
#include "table/canvas.h"
#include "table/input.h"

#include <string.h>

enum { TOP = 2, LEFT = 3, RIGHT = 46, BARS_ROW = BOARD_HEIGHT - MOST_BARS };
enum { LEADERS_ROW = 8, LEADERS = 10 };

typedef struct {
    score_report report;
    score_histogram bars;
    cg_leaderboard *leaders;
    bool shows_bars;
    const char *problem;
} scores_screen;

static void draw_figure(int row, int column, const char *name, figure value)
{
    canvas_print(row, column, STYLE_QUIET, "%s", name);
    canvas_print(row, column + 10, STYLE_STRONG, "%s", value.text);
}

static void draw_high_scores(const score_report *report)
{
    canvas_print(TOP, LEFT, STYLE_GOLD, "%s high scores: %s", "High or Low",
                 report->count > 0 ? grouped(report->count).text : "none yet");
    if (report->count == 0)
        return;
    draw_figure(TOP + 1, LEFT, "Highest", dollars(report->highest));
    draw_figure(TOP + 2, LEFT, "Average", dollars_and_cents(report->average));
    draw_figure(TOP + 3, LEFT, "Lowest", dollars(report->lowest));
}

static void draw_wins(const score_report *report)
{
    uint64_t games = report->player_wins + report->computer_wins;
    canvas_print(TOP, RIGHT, STYLE_GOLD, "%s wins", "Stick or Twist");
    draw_figure(TOP + 1, RIGHT, "Player", grouped(report->player_wins));
    draw_figure(TOP + 2, RIGHT, "Computer", grouped(report->computer_wins));
    if (games > 0)
        canvas_print(TOP + 3, RIGHT, STYLE_QUIET, "The player's share is %.1f%%.",
                     100 * (double)report->player_wins / (double)games);
}

static void draw_histogram(const score_histogram *bars)
{
    if (bars->count == 0)
        return;
    int floor_width = (int)strlen(dollars(bars->floors[bars->count - 1]).text);
    int count_width = (int)strlen(grouped(bars->tallest).text);
    int start = LEFT + (int)strlen("from ") + floor_width + 2 + count_width + 1;
    for (int i = 0; i < bars->count; i++) {
        double share = (double)bars->scores[i] / (double)bars->tallest;
        int length = (int)(share * (BOARD_WIDTH - LEFT - start - 1)) + (bars->scores[i] > 0);
        canvas_print(BARS_ROW + i, LEFT, STYLE_FELT, "from %*s  %*s", floor_width,
                     dollars(bars->floors[i]).text, count_width, grouped(bars->scores[i]).text);
        canvas_repeat(BARS_ROW + i, start, STYLE_GOLD, canvas_glyph("■", "#"), length);
    }
}

static void draw_takings(const cg_summary *summary)
{
    uint64_t games;
    int64_t total;
    cg_status status = cg_summary_get_takings(summary, &games, &total);
    paragraph words = {""};
    if (status == CG_OK && games > 0)
        append(&words, "%s from %s game%s", dollars(total).text, grouped(games).text,
               games == 1 ? "" : "s");
    else if (status == CG_BUFFER_TOO_SMALL)
        append(&words, "too large to add up");
    else
        append(&words, "none: they need real games, kept in a database");
    canvas_print(TOP + 4, LEFT, STYLE_QUIET, "Takings");
    canvas_print(TOP + 4, LEFT + 10, STYLE_STRONG, "%s", words.text);
}

static void draw_leaders(const cg_leaderboard *leaders)
{
    const cg_records *best = cg_leaderboard_get_high_scores(leaders);
    int width = (int)strlen(dollars(cg_record_get_value(cg_records_get(best, 0))).text);
    canvas_print(LEADERS_ROW, LEFT, STYLE_GOLD, "Leaderboard, without practice");
    for (size_t i = 0; i < cg_records_get_count(best); i++) {
        const cg_record *record = cg_records_get(best, i);
        const char *name = cg_record_get_text(record, CG_FIELD_PLAYER);
        paragraph line = {""};
        append(&line, "%2zu. %*s  %s", i + 1, width, dollars(cg_record_get_value(record)).text,
               name ? name : "");
        canvas_clip(LEADERS_ROW + 1 + (int)i, LEFT, RIGHT - LEFT - 2, STYLE_FELT, line.text);
    }
    canvas_print(LEADERS_ROW, RIGHT, STYLE_GOLD, "      Won   Lost");
    uint64_t wins, losses;
    const char *name;
    for (size_t i = 0; (name = cg_leaderboard_player_at(leaders, i, &wins, &losses)) != NULL; i++) {
        paragraph line = {""};
        append(&line, "%2zu. %5s  %5s  %s", i + 1, grouped(wins).text, grouped(losses).text, name);
        canvas_clip(LEADERS_ROW + 1 + (int)i, RIGHT, BOARD_WIDTH - RIGHT - 1, STYLE_FELT,
                    line.text);
    }
}

static void draw(const scores_screen *screen)
{
    button bar[] = {{'L', "Leaderboard", .off = !screen->shows_bars},
                    {'H', "Histogram", .off = screen->shows_bars},
                    {.key = 'X', .label = "Menu"},
                    {.key = 'Q', .label = "Quit"},
                    {0}};
    if (!buttons_begin("Scores", bar, input_dimming()))
        return;
    canvas_centre(1, STYLE_WARNING, "%s", input_note());
    if (screen->problem) {
        canvas_print(TOP, LEFT, STYLE_WARNING, "The scores cannot be read.");
        canvas_paragraph((text_box){TOP + 2, LEFT, 8, BOARD_WIDTH - 2 * LEFT, false}, STYLE_FELT,
                         screen->problem);
        return;
    }
    draw_high_scores(&screen->report);
    draw_wins(&screen->report);
    if (screen->shows_bars) {
        draw_histogram(&screen->bars);
    } else {
        draw_takings(screen->report.summary);
        draw_leaders(screen->leaders);
    }
}

bool run_scores_screen(const arguments *given)
{
    scores_screen screen = {0};
    cg_error *error = NULL;
    cg_status status = score_report_open(&screen.report, given, false, &error);
    if (status == CG_OK)
        status = score_report_histogram(&screen.report, &screen.bars, &error);
    if (status == CG_OK)
        status = cg_query_rank(screen.report.query, LEADERS, &screen.leaders, &error);
    if (status != CG_OK)
        screen.problem = error ? cg_error_get_message(error) : cg_status_message(status);

    keypress press;
    bool leaving;
    do {
        draw(&screen);
        press = input_read("HLXQ", TAKES_NOTHING, NEVER);
        if (press.key == 'H' || press.key == 'L')
            screen.shows_bars = press.key == 'H';
        leaving = press.key == 'Q' || press.key == PRESSED_LEAVE;
    } while (!leaving && press.key != PRESSED_ENTER && press.key != PRESSED_ESCAPE &&
             press.key != 'X');
    cg_error_free(error);
    cg_leaderboard_free(screen.leaders);
    score_report_close(&screen.report);
    return !leaving;
}
