/* Merging the records of other repositories into one, a page at a time. */
#include "core/optional_out.h"
#include "scores/changes/import_report.h"
#include "scores/handle.h"
#include "scores/questions/reading.h"
#include "scores/record/merge.h"

#include <stdlib.h>

enum { MOST_HISTORY_IN_A_PAGE = 2 << 20, MOST_SHOWN = 10 };

typedef struct {
    cgi_id id;
    size_t position; /* in the page */
    size_t source;
} page_entry;

typedef struct {
    cgi_change change;
    cg_scores *scores;
    cg_query sources;
    bool is_preview;
    bool is_one_page; /* the sources are read before the write begins */
    void *transaction;

    cg_records page;
    cgi_table page_ids;
    size_t page_history; /* in bytes */
    size_t last_source;

    bool uses_index; /* find() cannot be called, so the destination's ids are read into `index` */
    cgi_table index;

    cg_import *report;
    cg_error **error;
} importing;

static cg_status find_stored(const importing *job, cg_records *found)
{
    if (!job->uses_index)
        return job->scores->store->find(job->transaction, job->page.items, job->page.count, found);
    for (size_t i = 0; i < job->page.count; i++) {
        const cgi_known *known = cgi_table_find(&job->index, job->page.items[i].id);
        cg_record stored = known ? cgi_known_record(known) : (cg_record){0};
        if (known && cg_records_add(found, &stored) != CG_OK)
            return cgi_report(job->error, CG_OUT_OF_MEMORY);
    }
    return CG_OK;
}

static cg_status stop_at_edited_line(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    scan->stopped = cgi_is_edited_line(record, scan->context);
    return CG_OK;
}

/* One id has two results. The stored one stands, unless a line of a file was edited. Stores do not
 * remember which records came from lines, so the earlier sources are searched for the id. */
static cg_status check_conflict(const importing *job, const cg_record *stored, cg_record *incoming,
                                size_t source)
{
    cg_query earlier = job->sources;
    if (cgi_is_edited_line(stored, incoming)) {
        const cg_scores *file = incoming->id_is_of_line ? earlier.sources[source] : job->scores;
        return cgi_refuse_edited_file(cg_scores_get_path(file), job->error);
    }
    earlier.count = earlier.is_unmerged ? source : 0;
    cg_query_match(&earlier, CG_FIELD_ID, incoming->id, NULL);
    cgi_scan scan = {.take = stop_at_edited_line, .context = incoming};
    cg_status status = cgi_query_read(&earlier, &scan, NULL, job->error);
    if (status == CG_OK && scan.stopped)
        return cgi_refuse_edited_file(cg_scores_get_path(earlier.sources[scan.source]), job->error);
    return status;
}

/* Marks the incoming copy of `stored` as a repeat. If `stored` gains by it, it joins `changed`. */
static cg_status merge(importing *job, cg_record stored, cg_records *changed)
{
    const page_entry *entry = cgi_table_find(&job->page_ids, stored.id);
    cg_record *incoming = &job->page.items[entry->position];
    incoming->repeat = true;
    cg_status status = CG_OK;
    if (!cgi_has_same_result(&stored, incoming))
        status = check_conflict(job, &stored, incoming, entry->source);
    if (status != CG_OK)
        return status;
    cgi_import_counts *counts = &job->report->counts;
    bool is_corrected = cgi_take_corrections(&stored, incoming);
    if (!job->scores->store->update) {
        counts->not_taken += is_corrected;
        return CG_OK;
    }
    bool gains_history = cgi_take_history(&stored, incoming);
    counts->corrected += is_corrected;
    counts->histories += gains_history;
    return cgi_report(job->error,
                      is_corrected || gains_history ? cg_records_add(changed, &stored) : CG_OK);
}

static cg_status merge_repeats(importing *job)
{
    cg_records found = {0};
    cg_records changed = {0};
    cg_status status = find_stored(job, &found);
    for (size_t i = 0; status == CG_OK && i < found.count; i++)
        status = merge(job, found.items[i], &changed);
    if (status == CG_OK && changed.count > 0 && !job->is_preview)
        status = job->scores->store->update(job->transaction, changed.items, changed.count);
    cgi_records_release(&found);
    cgi_records_release(&changed);
    return status;
}

static void empty_page(importing *job)
{
    cgi_records_truncate(&job->page, 0);
    cgi_table_truncate(&job->page_ids, 0);
    job->page_history = 0;
}

static cg_status store_page(importing *job)
{
    cg_records *page = &job->page;
    cg_records *shown = &job->report->first_records;
    size_t offered = page->count;
    cg_status status = offered > 0 ? merge_repeats(job) : CG_OK;
    for (size_t i = 0; status == CG_OK && job->uses_index && i < offered; i++)
        status = cgi_report(job->error, cgi_index_add(&job->index, &page->items[i], 0));
    size_t fresh = cgi_records_drop_repeats(page, offered);
    /* Nothing may fail after the insert, which a custom repository cannot undo. */
    for (size_t i = 0; status == CG_OK && i < fresh && shown->count < MOST_SHOWN; i++) {
        cg_record brief = page->items[i];
        brief.history = NULL;
        status = cgi_report(job->error, cg_records_add(shown, &brief));
    }
    if (status == CG_OK && fresh > 0 && !job->is_preview)
        status = job->scores->store->insert(job->transaction, page->items, fresh);
    size_t added = cgi_records_drop_repeats(page, fresh); /* another writer may have been first */
    job->report->counts.added += added;
    job->report->counts.already_there += offered - added;
    empty_page(job);
    return status;
}

static cg_status take(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    importing *job = scan->context;
    bool is_full = job->page.count == CGI_PAGE || job->page_history > MOST_HISTORY_IN_A_PAGE;
    if (!job->is_one_page && (is_full || scan->source != job->last_source)) {
        cg_status status = store_page(job);
        if (status != CG_OK)
            return status;
    }
    job->last_source = scan->source;
    cg_record incoming = *record;
    incoming.repeat = false;
    incoming.bookmark = (cgi_bookmark){0};
    if (incoming.history && job->scores->store->drops_history) {
        incoming.history = NULL;
        job->report->dropped_history = true;
    }
    const page_entry *earlier = cgi_table_find(&job->page_ids, incoming.id);
    if (earlier) {
        cg_record merged = job->page.items[earlier->position];
        cgi_take_corrections(&merged, &incoming);
        cgi_take_history(&merged, &incoming);
        job->report->counts.already_there++;
        return cgi_record_replace(&job->page.items[earlier->position], &merged);
    }
    page_entry *entry = cgi_table_get(&job->page_ids, incoming.id);
    if (!entry || cg_records_add(&job->page, &incoming) != CG_OK)
        return CG_OUT_OF_MEMORY;
    entry->position = job->page.count - 1;
    entry->source = scan->source;
    job->page_history += incoming.history ? strlen(incoming.history) : 0;
    return CG_OK;
}

static cg_status read_sources(importing *job)
{
    empty_page(job);
    job->report->counts = (cgi_import_counts){0};
    cgi_records_truncate(&job->report->first_records, 0);
    cgi_scan scan = {.take = take, .context = job, .may_call_out = true};
    cg_error *reason = NULL; /* apart, since the destination may set the job's error meanwhile */
    cg_status status =
        cgi_query_read(&job->sources, &scan, &job->report->counts.already_there, &reason);
    if (reason && job->error && !*job->error)
        *job->error = reason;
    else
        cg_error_free(reason);
    return status;
}

static cg_status run(cgi_change *change, void *transaction)
{
    importing *job = (importing *)change;
    job->transaction = transaction;
    cg_status status = job->is_one_page ? CG_OK : read_sources(job);
    return status == CG_OK ? store_page(job) : status;
}

static cg_status note_stored(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    return cgi_index_add(scan->context, record, 0);
}

static cg_status read_destination(importing *job)
{
    cgi_scan scan = {.take = note_stored, .context = &job->index};
    cg_status status = cgi_scores_read(job->scores, &scan, job->error);
    bool is_text = cg_scores_get_kind(job->scores) == CG_SCORES_TEXT;
    if (status != CG_BAD_FORMAT || !is_text || job->index.count > 0)
        return status;
    cg_error_free(job->error ? *job->error : NULL);
    return cgi_fail_at(job->error, status, (cgi_where){.path = cg_scores_get_path(job->scores)},
                       "this is neither score text nor a database, so it cannot be an import's "
                       "destination");
}

static cg_status locate(const cg_scores *scores, cgi_place *place, cg_error **error)
{
    return scores->store->locate(cgi_scores_call(scores, error), place);
}

/* One table on a server has many addresses, such as one for each role. */
static cg_status check_apart(const cg_scores *scores, const cg_query *sources, cg_error **error)
{
    cg_status status = cgi_report(error, CG_OK);
    bool same = cgi_query_has(sources, scores);
    for (size_t i = 0; status == CG_OK && !same && i < sources->count; i++) {
        cgi_place from = {{0}};
        cgi_place to = {{0}};
        if (scores->store->locate && sources->sources[i]->store->locate)
            status = locate(sources->sources[i], &from, error);
        if (status == CG_OK && *from.text)
            status = locate(scores, &to, error);
        same = status == CG_OK && *to.text && strcmp(from.text, to.text) == 0;
    }
    if (!same)
        return status;
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){.path = cg_scores_get_path(scores)},
                       "a source of the import is also its destination");
}

/* The summary reads the sources to their end, so a bad one neither creates nor locks anything. */
static cg_status carry_out(importing *job)
{
    cg_query each = job->sources;
    each.is_unmerged = true;
    cg_status status = check_apart(job->scores, &each, job->error);
    if (status == CG_OK && !job->scores->store->write)
        status = cg_scores_prepare(job->scores, job->error); /* which says why not */
    if (status == CG_OK && job->uses_index)
        status = read_destination(job);
    if (status == CG_OK)
        status = cg_query_summarize(&each, &job->report->summary, job->error);
    if (status == CG_OK && job->is_one_page)
        status = read_sources(job);
    if (status != CG_OK)
        return status;
    return job->is_preview ? run(&job->change, NULL)
                           : cgi_scores_write(job->scores, &job->change, job->error);
}

static cg_status import(cg_scores *scores, const cg_query *sources, bool is_preview,
                        cg_import **report, cg_error **error)
{
    CGI_SET_IF_WANTED(report, NULL);
    if (!scores || !sources)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    const cgi_store *store = scores->store;
    /* Memory's lock cannot be held while a source runs, and a custom repository gets one batch. */
    bool is_one_page = store->kind == CG_SCORES_MEMORY || store->kind == CG_SCORES_CUSTOM;
    importing job = {.change = {.run = run, .repeats_likely = sources->count > 1},
                     .scores = scores,
                     .sources = *sources,
                     .is_preview = is_preview,
                     .is_one_page = is_one_page,
                     .page_ids = CGI_TABLE_OF(page_entry),
                     .uses_index = is_preview || !store->find,
                     .index = CGI_TABLE_OF(cgi_known),
                     .report = calloc(1, sizeof *job.report),
                     .error = error};
    if (!job.report)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    /* A database merges copies itself, but a filter by player needs corrections merged first. */
    job.sources.is_unmerged = store->update && !is_one_page && !*sources->filter.player;
    job.report->may_drop_ids = store->may_drop_ids;
    cg_status status = carry_out(&job);
    cgi_records_release(&job.page);
    cgi_table_release(&job.page_ids);
    cgi_index_release(&job.index);
    if (status == CG_OK && report)
        *report = job.report;
    else
        cg_import_free(job.report);
    return status;
}

cg_status cg_scores_import(cg_scores *scores, const cg_query *sources, cg_import **report,
                           cg_error **error)
{
    return import(scores, sources, false, report, error);
}

cg_status cg_scores_preview_import(cg_scores *scores, const cg_query *sources, cg_import **report,
                                   cg_error **error)
{
    return import(scores, sources, true, report, error);
}
