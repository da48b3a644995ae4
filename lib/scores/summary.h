/* A summary while it is being added up. */
#ifndef CGI_SUMMARY_H
#define CGI_SUMMARY_H

#include "core/side.h"
#include "core/uint256.h"
#include "core/writer.h"
#include "scores/records.h"

#include <cardgames/scores.h>

enum { CGI_MOST_HEADINGS = 5 };

struct cg_summary {
    uint64_t count;
    int64_t highest;
    int64_t lowest;
    cgi_uint256 sum;
    uint64_t wins[CGI_SIDE_SLOTS];
    size_t heading_count;
    struct {
        uint64_t line;
        char text[CGI_EXCERPT_SIZE];
    } headings[CGI_MOST_HEADINGS];
};

static inline void cgi_summary_add(cg_summary *summary, const cg_record *record)
{
    if (record->kind == CG_RECORD_WIN) {
        summary->wins[record->value]++;
        return;
    }
    if (record->value > summary->highest)
        summary->highest = record->value;
    if (summary->count++ == 0 || record->value < summary->lowest)
        summary->lowest = record->value;
    cgi_uint256_add_at(&summary->sum, 0, (uint64_t)record->value);
}

void cgi_summary_add_heading(cg_summary *summary, uint64_t line, const char *text, size_t length);

#endif
