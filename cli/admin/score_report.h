/* The admin's figures. It prints nothing. */
#ifndef CLI_SCORE_REPORT_H
#define CLI_SCORE_REPORT_H

#include "admin/figures.h"
#include "arguments.h"

enum { MOST_BARS = 17 };

typedef struct {
    cg_query *query;
    cg_summary *summary;
} score_report;

/* Sums up the repositories of the command line, with its filters if `filtered`. Close the report
 * whatever the status. */
cg_status score_report_open(score_report *report, const arguments *given, bool filtered,
                            cg_error **error);
void score_report_close(score_report *report);

typedef struct {
    int count;
    int64_t floors[MOST_BARS + 1]; /* each bar's least score, and then one past the last bar */
    uint64_t scores[MOST_BARS];
    uint64_t tallest;
} score_histogram;

cg_status score_report_histogram(const score_report *report, score_histogram *histogram,
                                 cg_error **error);

#endif
