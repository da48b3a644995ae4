#include "scores/questions/reading.h"

#include "scores/handle.h"
#include "scores/record/merge.h"

#define MERGED_FIELDS                                                                              \
    (CGI_FIELD(CG_FIELD_ID) | CGI_FIELD(CG_FIELD_PLAYER) | CGI_FIELD(CG_FIELD_PLAYER_CORRECTED) |  \
     CGI_FIELD(CG_FIELD_VOID) | CGI_FIELD(CG_FIELD_VOID_CORRECTED) |                               \
     CGI_FIELD(CG_FIELD_STARTING_BALANCE) | CGI_FIELD(CG_FIELD_FINAL_BALANCE))

static void set_filter(cgi_scan *scan, const cgi_filter *filter)
{
    cgi_fields asked = cgi_filter_fields(filter);
    scan->filter = asked || filter->kind != CG_RECORD_NONE ? filter : NULL;
    scan->ignores &= ~asked;
}

static cg_status read_each(const cg_query *query, cgi_scan *scan, cg_error **error)
{
    cg_status status = cgi_report(error, CG_OK);
    for (size_t i = 0; status == CG_OK && !scan->stopped && i < query->count; i++) {
        scan->source = i;
        status = cgi_scores_read(query->sources[i], scan, error);
    }
    return status;
}

static cg_status stop_at_any(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)record;
    (void)copies;
    scan->stopped = true;
    return CG_OK;
}

/* Whether two of the repositories hold records of that kind, so that they could share an id. */
static cg_status is_shared(const cg_query *query, cg_record_kind kind, bool *shared,
                           cg_error **error)
{
    size_t holders = 0;
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && holders < 2 && holders + query->count - i >= 2; i++) {
        cgi_filter filter = {.kind = kind};
        cgi_scan scan = {.filter = &filter, .ignores = CGI_ALL_FIELDS, .take = stop_at_any};
        status = cgi_scores_read(query->sources[i], &scan, error);
        holders += scan.stopped;
    }
    *shared = holders == 2;
    return status;
}

typedef struct {
    const cg_query *query;
    cgi_scan *reader;
    bool shared[CG_RECORD_WIN + 1]; /* by kind */
    cgi_table index;
    uint64_t duplicates;
    const cg_scores *edited; /* a file whose line contradicts the record with that line's id */
} merging;

static cg_status note(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    merging *merge = scan->context;
    if (!merge->shared[record->kind])
        return CG_OK;
    const cgi_known *known = cgi_table_find(&merge->index, record->id);
    if (known) {
        cg_record first = cgi_known_record(known);
        scan->stopped = cgi_is_edited_line(&first, record);
        if (scan->stopped)
            merge->edited =
                merge->query->sources[first.id_is_of_line ? known->source : scan->source];
    }
    return cgi_index_add(&merge->index, record, scan->source);
}

/* The second pass. A record that the first did not see was added meanwhile, and is left out. */
static cg_status pass_on(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    merging *merge = scan->context;
    cgi_scan *reader = merge->reader;
    cg_record merged = *record;
    if (merge->shared[record->kind]) {
        cgi_known *known = cgi_table_find(&merge->index, record->id);
        if (!known)
            return CG_OK;
        if (known->gains) {
            cgi_take_corrections(&merged, known->gains);
            cgi_take_history(&merged, known->gains);
        }
        if (known->is_shown || known->source != scan->source) {
            merge->duplicates += cgi_filter_accepts(&merge->query->filter, &merged);
            return CG_OK;
        }
        known->is_shown = true;
    }
    reader->source = scan->source;
    scan->stopped = !cgi_scan_offer(reader, &merged);
    return reader->status;
}

/* The first pass learns where each id is, and its corrections. Only the second can apply the
 * filter, so the stores filter just by kind and id, on which two copies cannot disagree. */
static cg_status read_merged(merging *merge, cg_error **error)
{
    const cgi_scan *reader = merge->reader;
    cgi_filter certain = {.kind = merge->query->filter.kind};
    memcpy(certain.id_prefix, merge->query->filter.id_prefix, sizeof certain.id_prefix);
    cgi_scan scan = {.ignores = reader->ignores & ~MERGED_FIELDS, .take = note, .context = merge};
    set_filter(&scan, &certain);
    cg_status status = read_each(merge->query, &scan, error);
    if (status != CG_OK)
        return status;
    if (merge->edited)
        return cgi_refuse_edited_file(cg_scores_get_path(merge->edited), error);
    scan.take = pass_on;
    scan.may_call_out = reader->may_call_out;
    scan.headings = reader->headings;
    return read_each(merge->query, &scan, error);
}

cg_status cgi_query_read(const cg_query *query, cgi_scan *scan, uint64_t *duplicates,
                         cg_error **error)
{
    if (!query)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    set_filter(scan, &query->filter);
    if (query->is_unmerged)
        return read_each(query, scan, error);
    merging merge = {.query = query, .reader = scan, .index = CGI_TABLE_OF(cgi_known)};
    cg_status status = CG_OK;
    for (cg_record_kind kind = CG_RECORD_HIGH_SCORE; kind <= CG_RECORD_WIN; kind++) {
        if (status == CG_OK && (query->filter.kind == kind || query->filter.kind == CG_RECORD_NONE))
            status = is_shared(query, kind, &merge.shared[kind], error);
    }
    if (status != CG_OK)
        return status;
    if (!merge.shared[CG_RECORD_HIGH_SCORE] && !merge.shared[CG_RECORD_WIN])
        return read_each(query, scan, error);
    status = read_merged(&merge, error);
    if (duplicates)
        *duplicates += merge.duplicates;
    cgi_index_release(&merge.index);
    return status;
}
