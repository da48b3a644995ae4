/* Showing a query's records to the caller, or finding one of them. */
#include "core/error.h"
#include "scores/questions/reading.h"
#include "scores/questions/summary.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    cg_visitor visitor;
    void *context;
    const uint64_t *limits; /* how many to show from each repository; NULL for all */
    size_t source;
    uint64_t shown; /* from that repository */
} visiting;

static cg_status show(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    visiting *visit = scan->context;
    if (visit->source != scan->source)
        visit->shown = 0;
    visit->source = scan->source;
    if (!visit->limits || visit->shown++ < visit->limits[scan->source])
        scan->stopped = !visit->visitor(record, visit->context);
    return CG_OK;
}

static cg_status show_all(const cg_query *query, visiting visit, cg_error **error)
{
    if (!query || !visit.visitor)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_query asked = *query; /* the visitor may change the caller's */
    cgi_scan scan = {.take = show, .context = &visit, .may_call_out = true};
    return cgi_query_read(&asked, &scan, NULL, error);
}

cg_status cg_query_visit(const cg_query *query, cg_visitor visitor, void *context, cg_error **error)
{
    return show_all(query, (visiting){.visitor = visitor, .context = context}, error);
}

cg_status cg_scores_visit(cg_scores *scores, cg_visitor visitor, void *context, cg_error **error)
{
    return cg_query_visit(CGI_QUERY_OF(scores), visitor, context, error);
}

cg_status cg_query_revisit(const cg_query *query, const cg_summary *summary, cg_visitor visitor,
                           void *context, cg_error **error)
{
    const uint64_t *seen = query && summary ? cgi_summary_seen(summary, query->count) : NULL;
    if (!seen)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    return show_all(query, (visiting){.visitor = visitor, .context = context, .limits = seen},
                    error);
}

/* Stops at a second id. */
static cg_status keep_first(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    cg_record *found = scan->context;
    if (!found->id)
        return cgi_record_copy(found, record);
    scan->stopped = strcmp(found->id, record->id) != 0;
    return CG_OK;
}

cg_status cg_query_find(const cg_query *query, const char *id, cg_record **record, cg_error **error)
{
    if (record)
        *record = NULL;
    if (!query || !id || !record)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_query narrowed = *query;
    cg_status status = cg_query_match(&narrowed, CG_FIELD_ID, id, error);
    if (status != CG_OK)
        return status;
    cg_record *found = calloc(1, sizeof *found);
    if (!found)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    cgi_scan scan = {.take = keep_first, .context = found};
    status = cgi_query_read(&narrowed, &scan, NULL, error);
    if (status == CG_OK && !found->id)
        status = cgi_fail_at(error, CG_NOT_AVAILABLE, (cgi_where){0},
                             "no record has an id that starts with %s", id);
    else if (status == CG_OK && scan.stopped)
        status =
            cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                        "several records have an id that starts with %s; give more digits", id);
    if (status == CG_OK)
        *record = found;
    else
        cg_record_free(found);
    return status;
}
