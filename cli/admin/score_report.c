#include "admin/score_report.h"

#include "admin/sources.h"
#include "format.h"

static cg_status group(cg_query *query, const arguments *given, cg_error **error)
{
    for (cg_grouping by = CG_GROUPING_DAY; cg_grouping_name(by)[0]; by++) {
        if (same(flag_value(given, "by"), cg_grouping_name(by)))
            return cg_query_group_by(query, by);
    }
    return refuse_flag(given, "by", error);
}

cg_status score_report_open(score_report *report, const arguments *given, bool filtered,
                            cg_error **error)
{
    *report = (score_report){0};
    cg_status status = sources_open(&report->query, given, NULL, error);
    if (status == CG_OK && filtered)
        status = sources_filter(report->query, given, error);
    if (status == CG_OK && flag_value(given, "by"))
        status = group(report->query, given, error);
    if (status == CG_OK)
        status = cg_query_summarize(report->query, &report->summary, error);
    return status;
}

void score_report_close(score_report *report)
{
    cg_summary_free(report->summary);
    cg_query_free(report->query);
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

typedef struct {
    const cg_summary *summary;
    score_histogram *histogram;
} placing;

static bool place_score(const cg_record *record, void *context)
{
    const placing *into = context;
    score_histogram *histogram = into->histogram;
    if (cg_record_get_kind(record) != CG_RECORD_HIGH_SCORE ||
        !cg_summary_includes(into->summary, record))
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
    figures all = figures_of(report->summary);
    if (all.count == 0)
        return CG_OK;
    choose_bars(histogram, all.lowest, all.highest);
    return cg_query_revisit(report->query, report->summary, place_score,
                            &(placing){report->summary, histogram}, error);
}
