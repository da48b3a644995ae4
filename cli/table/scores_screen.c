#include "table/scores_screen.h"

#include "admin/score_report.h"
#include "format.h"
#include "table/canvas.h"
#include "table/terminal.h"

#include <string.h>

enum { TOP = 2, LEFT = 3, RIGHT = 46, BARS_ROW = BOARD_HEIGHT - MOST_BARS };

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

static void draw(const score_report *report, const score_histogram *bars, const char *problem)
{
    if (!canvas_begin("Scores", "Enter Menu   Q Quit"))
        return;
    if (problem) {
        canvas_print(TOP, LEFT, STYLE_WARNING, "The scores cannot be read.");
        canvas_paragraph((text_box){TOP + 2, LEFT, 8, BOARD_WIDTH - 2 * LEFT, false}, STYLE_FELT,
                         problem);
        return;
    }
    draw_high_scores(report);
    draw_wins(report);
    draw_histogram(bars);
}

bool run_scores_screen(const arguments *given)
{
    score_report report;
    score_histogram bars = {0};
    cg_error *error = NULL;
    cg_status status = score_report_open(&report, given, false, &error);
    if (status == CG_OK)
        status = score_report_histogram(&report, &bars, &error);
    const char *cause = error ? cg_error_get_message(error) : cg_status_message(status);

    int key;
    do {
        draw(&report, &bars, status == CG_OK ? NULL : cause);
        key = terminal_read_key(-1);
    } while (key != PRESSED_ENTER && key != PRESSED_ESCAPE && key != 'X' && key != PRESSED_QUIT);
    cg_error_free(error);
    score_report_close(&report);
    return key != PRESSED_QUIT;
}
