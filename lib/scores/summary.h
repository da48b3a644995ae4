/* A summary while it is being added up. */
#ifndef CGI_SUMMARY_H
#define CGI_SUMMARY_H

#include "core/side.h"
#include "core/uint256.h"
#include "core/writer.h"
#include "scores/records.h"

#include <cardgames/scores.h>

/* Several repositories may add to one, so a store adds to its figures and never sets them. */
struct cg_summary {
    uint64_t count;
    int64_t highest;
    int64_t lowest;
    cgi_uint256 sum;
    uint64_t wins[CGI_SIDE_SLOTS];

    bool has_takings; /* some repository can keep balances; the handle sets this */
    uint64_t games;   /* the records with balances */
    cgi_uint256 starting_sum;
    cgi_uint256 final_sum;

    uint64_t *totals; /* may be NULL: how many records it had after each of its repositories */
    size_t total_count;

    size_t heading_count;
    size_t heading_capacity;
};

/* Counts `count` high scores, at least one, all but their sum. */
static inline void cgi_summary_add_range(cg_summary *summary, uint64_t count, int64_t highest,
                                         int64_t lowest)
{
    if (highest > summary->highest)
        summary->highest = highest;
    if (summary->count == 0 || lowest < summary->lowest)
        summary->lowest = lowest;
    summary->count += count;
}

static inline void cgi_summary_add_high_score(cg_summary *summary, int64_t score)
{
    cgi_summary_add_range(summary, 1, score, score);
    cgi_uint256_add_at(&summary->sum, 0, (uint64_t)score);
}

static inline void cgi_summary_add(cg_summary *summary, const cg_record *record, bool in_takings)
{
    if (record->starting_balance != 0 && in_takings) {
        summary->games++;
        cgi_uint256_add_at(&summary->starting_sum, 0, (uint64_t)record->starting_balance);
        cgi_uint256_add_at(&summary->final_sum, 0, (uint64_t)record->final_balance);
    }
    if (record->kind == CG_RECORD_WIN)
        summary->wins[record->value]++;
    else
        cgi_summary_add_high_score(summary, record->value);
}

cg_status cgi_summary_add_heading(cg_summary *summary, const char *path, uint64_t line,
                                  const char *text, size_t length);

/* Frees what a summary owns, but not the summary. */
void cgi_summary_release(cg_summary *summary);

#endif
