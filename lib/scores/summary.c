#include "scores/summary.h"

#include <stdlib.h>

void cgi_summary_add_heading(cg_summary *summary, uint64_t line, const char *text, size_t length)
{
    summary->headings[summary->heading_count].line = line;
    cgi_excerpt(summary->headings[summary->heading_count++].text, text, length);
}

void cg_summary_free(cg_summary *summary) { free(summary); }

uint64_t cg_summary_get_high_score_count(const cg_summary *summary)
{
    return summary ? summary->count : 0;
}

cg_status cg_summary_get_high_scores(const cg_summary *summary, int64_t *highest, double *average,
                                     int64_t *lowest)
{
    if (!summary)
        return CG_INVALID_ARGUMENT;
    if (summary->count == 0)
        return CG_NOT_AVAILABLE;
    if (highest)
        *highest = summary->highest;
    if (average)
        *average = cgi_uint256_mean(&summary->sum, summary->count);
    if (lowest)
        *lowest = summary->lowest;
    return CG_OK;
}

uint64_t cg_summary_get_wins(const cg_summary *summary, cg_side side)
{
    return summary && cgi_is_side(side) ? summary->wins[side] : 0;
}

const char *cg_summary_get_heading(const cg_summary *summary, size_t index, uint64_t *line)
{
    bool exists = summary && index < summary->heading_count;
    if (line)
        *line = exists ? summary->headings[index].line : 0;
    return exists ? summary->headings[index].text : NULL;
}
