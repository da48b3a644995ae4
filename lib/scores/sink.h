/* Where the records of a read go, and which of them are wanted. */
#ifndef CGI_SINK_H
#define CGI_SINK_H

#include "scores/leaderboard.h"
#include "scores/scan.h"
#include "scores/summary.h"

#include <cardgames/custom_scores.h>

/* It has a summary, a leaderboard or a visitor. A summary can have a visitor as well. */
struct cg_sink {
    const cgi_filter *filter; /* NULL for every record */
    bool counts_practice;     /* in takings and leaderboards; all else always includes it */
    cgi_fields ignores;       /* neither the filter nor the reader looks at these */
    bool only_wins;           /* of the summary */

    cg_summary *summary;
    cg_leaderboard *leaderboard;
    cg_visitor visitor;
    void *context;

    bool stopped;
    bool out_of_memory;
    uint64_t offered; /* by a custom repository, whose records are checked */
    bool last_was_invalid;
};

/* Passes on a valid record, whose text need only last for the call. Returns true for more. */
static inline bool cgi_sink_take(cg_sink *sink, const cg_record *record)
{
    if (sink->filter && !cgi_filter_accepts(sink->filter, record))
        return true;
    bool counts = !record->practice || sink->counts_practice;
    if (sink->summary)
        cgi_summary_add(sink->summary, record, counts);
    else if (sink->leaderboard && counts && cgi_leaderboard_add(sink->leaderboard, record) != CG_OK)
        sink->stopped = sink->out_of_memory = true;
    if (sink->visitor && !sink->visitor(record, sink->context))
        sink->stopped = true;
    return !sink->stopped;
}

#endif
