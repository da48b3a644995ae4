/* The admin's figures, from one repository or from the games' own. It prints nothing. */
#ifndef CLI_SCORE_REPORT_H
#define CLI_SCORE_REPORT_H

#include <cardgames/cardgames.h>

enum { MOST_SOURCES = 16, MOST_BARS = 17 };

typedef struct {
    struct {
        cg_scores *scores;
        cg_summary *summary;
    } sources[MOST_SOURCES];
    int source_count;
    uint64_t count; /* of high scores; without any, the next three are 0 */
    int64_t highest;
    double average;
    int64_t lowest;
    uint64_t player_wins;
    uint64_t computer_wins;
} score_report;

/* `path` is NULL for the games' own files. Close the report whatever the status. */
cg_status score_report_open(score_report *report, const char *path, cg_error **error);
void score_report_close(score_report *report);

/* Visits the very records that the figures cover, though more may have been added since. */
cg_status score_report_visit(const score_report *report, cg_visitor visitor, void *context,
                             cg_error **error);

typedef struct {
    int count;
    int64_t floors[MOST_BARS + 1]; /* each bar's least score, and then one past the last bar */
    uint64_t scores[MOST_BARS];
    uint64_t tallest;
} score_histogram;

cg_status score_report_histogram(const score_report *report, score_histogram *histogram,
                                 cg_error **error);

#endif
