/* Adding the records of other repositories to one. */
#include "core/optional_out.h"
#include "scores/queries.h"

#include <cardgames/transfer.h>
#include <stdlib.h>
#include <string.h>

struct cg_import {
    cg_summary summary;
    uint64_t added;
    uint64_t already_there;
    uint64_t without_id;
    cgi_fields dropped;
};

typedef struct {
    cgi_fields lacks; /* what the destination does, and no record has had yet */
    bool any;
    cg_records *copies; /* NULL if the destination takes a stream */
    bool out_of_memory;
} survey;

static bool note_record(const cg_record *record, void *context)
{
    survey *seen = context;
    seen->any = true;
    for (cg_field field = CG_FIELD_TIME; seen->lacks && field <= CGI_LAST_FIELD; field++) {
        if ((seen->lacks & CGI_FIELD(field)) && cg_record_has(record, field))
            seen->lacks &= ~CGI_FIELD(field);
    }
    seen->out_of_memory = seen->copies && cgi_records_add(seen->copies, record) != CG_OK;
    return !seen->out_of_memory;
}

static bool stop(const cg_record *record, void *context)
{
    (void)record;
    (void)context;
    return false;
}

/* Any text can be added to, but a CSV or a list that is named by mistake would be spoilt. */
static cg_status check_destination(cg_scores *scores, cg_error **error)
{
    if (cg_scores_get_kind(scores) != CG_SCORES_TEXT)
        return CG_OK;
    cg_status status = cg_scores_visit(scores, stop, NULL, error);
    if (status != CG_BAD_FORMAT)
        return status;
    cg_error_free(error ? *error : NULL);
    return cgi_fail_at(error, status, (cgi_where){.path = cg_scores_get_path(scores)},
                       "this is neither score text nor a database, so it cannot be an import's "
                       "destination");
}

/* The sources are read to their end first, so a bad one neither creates nor locks the destination.
 */
static cg_status import(cg_scores *scores, const cg_query *sources, cg_import *report,
                        cg_error **error)
{
    const cgi_store *store = cgi_scores_store(scores);
    bool needs_list = store->kind == CG_SCORES_MEMORY || store->kind == CG_SCORES_CUSTOM;
    cg_records copies = {0};
    survey seen = {.lacks = store->lacks, .copies = needs_list ? &copies : NULL};
    cg_sink sink = {.summary = &report->summary, .visitor = note_record, .context = &seen};
    cg_status status = check_destination(scores, error);
    if (status == CG_OK)
        status = cgi_query_read(sources, &sink, error);
    if (status == CG_OK && seen.out_of_memory)
        status = cgi_report(error, CG_OUT_OF_MEMORY);

    cgi_batch batch = {
        .list = seen.copies, .count = copies.count, .sources = needs_list ? NULL : sources};
    if (status == CG_OK)
        status =
            seen.any ? cgi_scores_write(scores, &batch, error) : cg_scores_prepare(scores, error);
    cgi_records_release(&copies);
    report->added = batch.added;
    report->already_there = batch.repeats;
    report->without_id = store->lacks & CGI_FIELD(CG_FIELD_ID) ? batch.added : batch.without_id;
    report->dropped = store->lacks & ~seen.lacks;
    return status;
}

/* One table on a server has many addresses, such as one for each role. */
static cg_status check_apart(cg_scores *scores, const cg_query *sources, cg_error **error)
{
    bool same = cgi_query_has(sources, scores);
    for (size_t i = 0; !same && i < sources->count; i++) {
        cgi_place from;
        cgi_place to = {0};
        cg_status status = cgi_scores_locate(sources->sources[i], &from, error);
        if (status == CG_OK && *from.text)
            status = cgi_scores_locate(scores, &to, error);
        if (status != CG_OK)
            return status;
        same = *to.text && strcmp(from.text, to.text) == 0;
    }
    if (!same)
        return CG_OK;
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){.path = cg_scores_get_path(scores)},
                       "a source of the import is also its destination");
}

cg_status cg_scores_import(cg_scores *scores, const cg_query *sources, cg_import **report,
                           cg_error **error)
{
    if (report)
        *report = NULL;
    if (!scores || !sources)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_status status = check_apart(scores, sources, error);
    if (status != CG_OK)
        return status;
    cg_import *made = calloc(1, sizeof *made);
    if (!made)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    status = import(scores, sources, made, error);
    if (status == CG_OK && report)
        *report = made;
    else
        cg_import_free(made);
    return status;
}

void cg_import_free(cg_import *report)
{
    if (report)
        cgi_summary_release(&report->summary);
    free(report);
}

cg_status cg_import_get_counts(const cg_import *report, uint64_t *added, uint64_t *already_there,
                               uint64_t *without_id)
{
    if (!report)
        return CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(added, report->added);
    CGI_SET_IF_WANTED(already_there, report->already_there);
    CGI_SET_IF_WANTED(without_id, report->without_id);
    return CG_OK;
}

cg_field cg_import_dropped_at(const cg_import *report, size_t index)
{
    for (cg_field field = CG_FIELD_TIME; report && field <= CGI_LAST_FIELD; field++) {
        if ((report->dropped & CGI_FIELD(field)) && index-- == 0)
            return field;
    }
    return CG_FIELD_NONE;
}

const cg_summary *cg_import_get_summary(const cg_import *report)
{
    return report ? &report->summary : NULL;
}
