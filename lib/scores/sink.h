/* Where the records of a read go, and which of them are wanted. */
#ifndef CGI_SINK_H
#define CGI_SINK_H

#include "scores/leaderboard.h"
#include "scores/scan.h"
#include "scores/summary.h"

#include <cardgames/custom_scores.h>

#define cg_sink cgi_earlier_sink
typedef struct cg_sink cg_sink;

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

static inline bool cgi_sink_take(cg_sink *sink, const cg_record *record)
{
    if (sink->visitor && !sink->visitor(record, sink->context))
        sink->stopped = true;
    return !sink->stopped;
}

#endif
