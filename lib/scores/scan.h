/* One reading of a store: which records are wanted, and who takes them. */
#ifndef CGI_SCAN_H
#define CGI_SCAN_H

#include "core/uint256.h"
#include "core/writer.h"
#include "scores/record/filter.h"

/* A line, or a column's title, that was passed over. */
typedef struct {
    char *path;
    uint64_t line;
    bool is_column;
    char text[CGI_EXCERPT_SIZE];
} cgi_heading;

typedef struct {
    cgi_heading *items;
    size_t count;
    size_t capacity;
} cgi_headings;

void cgi_headings_release(cgi_headings *headings);

/* The amounts of several records, added up by a server. */
typedef struct {
    int64_t highest;
    cgi_uint256 scores;
    cgi_uint256 starting;
    cgi_uint256 final;
    cgi_uint256 wagered;
} cgi_sums;

/* The filter and `ignores` only let a store save work: it may offer more than they ask for. If the
 * id is ignored, records may come in any order, and alike ones may be offered together. If it is
 * not, the store must give an id to each record that lacks one. */
typedef struct cgi_scan {
    const cgi_filter *filter; /* NULL for every record */
    cgi_fields ignores;       /* the fields that take() does not look at */
    size_t best; /* unless 0, take() can do with what read_best() offers; it may be SIZE_MAX */
    cgi_headings *headings; /* NULL if nobody wants them */

    /* Gets what the filter accepts. Unless `may_call_out` is set, it is quick and runs none of the
     * caller's code, so a store may hold its locks, and forks, meanwhile. */
    cg_status (*take)(struct cgi_scan *scan, const cg_record *record, uint64_t copies);
    void *context;
    bool may_call_out;
    bool may_count_wins; /* take() can do with what a store's count_wins() offers */
    size_t source;       /* which of a query's repositories is being read */

    /* If `may_add_up`, the copies in an offer may differ in their amounts, though not in which they
     * have. The store then sets `sums` for that offer, and the record has the least of each. */
    bool may_add_up;
    const cgi_sums *sums;

    bool stopped;     /* no more are wanted: the store returns CG_OK */
    cg_status status; /* what take() stopped it with. The library reports that, not the store. */
} cgi_scan;

/* Offers `copies` alike records, which are valid. Their text need only last for the call. Returns
 * true for more. */
static inline bool cgi_scan_offer_many(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    if (!scan->stopped && (!scan->filter || cgi_filter_accepts(scan->filter, record))) {
        scan->status = scan->take(scan, record, copies);
        scan->stopped |= scan->status != CG_OK;
    }
    return !scan->stopped;
}

static inline bool cgi_scan_offer(cgi_scan *scan, const cg_record *record)
{
    return cgi_scan_offer_many(scan, record, 1);
}

/* It fails only if memory runs out. */
cg_status cgi_scan_note_heading(cgi_scan *scan, const char *path, uint64_t line, const char *text,
                                size_t length, bool is_column);

#endif
