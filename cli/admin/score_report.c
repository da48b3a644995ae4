#include "admin/score_report.h"

#include "messages.h"
#include "settings.h"
#include "views/views.h"

#include <errno.h>
#include <sys/stat.h>

static void add_summary(score_report *report, const cg_summary *summary)
{
    report->player_wins += cg_summary_get_wins(summary, CG_SIDE_PLAYER);
    report->computer_wins += cg_summary_get_wins(summary, CG_SIDE_COMPUTER);
    int64_t highest;
    int64_t lowest;
    double average;
    if (cg_summary_get_high_scores(summary, &highest, &average, &lowest) != CG_OK)
        return;
    if (highest > report->highest)
        report->highest = highest;
    if (report->count == 0 || lowest < report->lowest)
        report->lowest = lowest;
    uint64_t count = cg_summary_get_high_score_count(summary);
    report->count += count;
    report->average += (average - report->average) * ((double)count / (double)report->count);
}

static cg_status open_named(cg_scores **scores, const char *path, cg_error **error)
{
    struct stat status;
    if (!is_address(path) && stat(path, &status) != 0 && errno == ENOENT)
        return set_error(error, CG_IO_ERROR, "%s: there is no such file", path);
    return cg_scores_open(scores, path, error);
}

cg_status score_report_open(score_report *report, const char *path, cg_error **error)
{
    *report = (score_report){.source_count = 1};
    while (!path && views[report->source_count] && report->source_count < MOST_SOURCES)
        report->source_count++;
    cg_status status = CG_OK;
    for (int i = 0; status == CG_OK && i < report->source_count; i++) {
        cg_scores **scores = &report->sources[i].scores;
        status = path ? open_named(scores, path, error)
                      : view_open_scores(views[i], scores, false, error);
        if (status == CG_OK)
            status = cg_scores_summarize(*scores, &report->sources[i].summary, error);
        add_summary(report, report->sources[i].summary);
    }
    return status;
}

void score_report_close(score_report *report)
{
    for (int i = 0; i < report->source_count; i++) {
        cg_summary_free(report->sources[i].summary);
        cg_scores_free(report->sources[i].scores);
    }
}

typedef struct {
    cg_visitor visitor;
    void *context;
    uint64_t left;
} limited_visit;

static bool visit_within_limit(const cg_record *record, void *context)
{
    limited_visit *visit = context;
    return visit->visitor(record, visit->context) && --visit->left > 0;
}

cg_status score_report_visit(const score_report *report, cg_visitor visitor, void *context,
                             cg_error **error)
{
    cg_status status = CG_OK;
    for (int i = 0; status == CG_OK && i < report->source_count; i++) {
        const cg_summary *summary = report->sources[i].summary;
        limited_visit visit = {visitor, context,
                               cg_summary_get_high_score_count(summary) +
                                   cg_summary_get_wins(summary, CG_SIDE_PLAYER) +
                                   cg_summary_get_wins(summary, CG_SIDE_COMPUTER)};
        if (visit.left > 0)
            status = cg_scores_visit(report->sources[i].scores, visit_within_limit, &visit, error);
    }
    return status;
}

/* The least of 10, 20, 50, 100 and so on that needs no more than ten bars. */
static int64_t even_width(int64_t lowest, int64_t highest)
{
    int64_t width = 10;
    for (int step = 0; highest / width - lowest / width >= 10; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    return width;
}

/* One lucky run would leave every other score in the first even bar, so a wide spread gets a bar
 * for each power of ten. */
static void choose_bars(score_histogram *histogram, int64_t lowest, int64_t highest)
{
    bool by_powers = highest / 1000 > (lowest > 10 ? lowest : 10);
    int64_t width = even_width(lowest, highest);
    int64_t floor = lowest / width * width;
    if (by_powers) {
        floor = 0;
        for (int64_t power = 10; power <= lowest; power *= 10)
            floor = power;
    }
    for (histogram->floors[0] = floor; floor <= highest;) {
        int64_t next_power = floor ? floor * 10 : 10;
        floor = by_powers ? next_power : floor + width;
        histogram->floors[++histogram->count] = floor;
    }
}

static bool place_score(const cg_record *record, void *context)
{
    score_histogram *histogram = context;
    if (cg_record_get_kind(record) != CG_RECORD_HIGH_SCORE)
        return true;
    int64_t score = cg_record_get_value(record);
    int bar = 0;
    for (int i = 1; i < histogram->count; i++)
        bar += score >= histogram->floors[i];
    if (++histogram->scores[bar] > histogram->tallest)
        histogram->tallest = histogram->scores[bar];
    return true;
}

cg_status score_report_histogram(const score_report *report, score_histogram *histogram,
                                 cg_error **error)
{
    *histogram = (score_histogram){0};
    if (report->count == 0)
        return CG_OK;
    choose_bars(histogram, report->lowest, report->highest);
    return score_report_visit(report, place_score, histogram, error);
}
