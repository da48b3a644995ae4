/* The repository made of the caller's functions. */
#include "platform/entropy.h"
#include "platform/fork.h"
#include "platform/threads.h"
#include "scores/store.h"

#include <cardgames/custom_scores.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cgi_mutex mutex; /* one call at a time */
    cg_scores_backend backend;
    void *context;
    cgi_store store;
    cgi_fork_repair repair;
    bool has_origin;
    cgi_origin origin; /* random, as it has no path from which to make ids for records without */
} custom_store;

/* A fork cannot wait for the caller's code, which may need a lock that the forking thread holds. */
static void unlock_in_child(void *mutex) { cgi_mutex_init(mutex); }

static custom_store *begin(cgi_call call)
{
    custom_store *custom = call.state;
    cgi_mutex_lock(&custom->mutex);
    return custom;
}

/* The caller's function may have failed and left `reason` unset, or set it and then succeeded. */
static cg_status end(cgi_call call, cg_status status, cg_error *reason)
{
    custom_store *custom = call.state;
    cgi_mutex_unlock(&custom->mutex);
    if (status != CG_OK && reason && call.error) {
        *call.error = reason;
        return status;
    }
    cg_error_free(reason);
    return call.error && *call.error ? status : cgi_report(call.error, status);
}

typedef struct {
    const custom_store *custom;
    cgi_change *change;
    cg_error *reason;
} adding;

static cg_error **fresh_reason(adding *job)
{
    cg_error_free(job->reason);
    job->reason = NULL;
    return &job->reason;
}

static cg_status check_repeat(adding *job, cg_record *record)
{
    const custom_store *custom = job->custom;
    record->repeat = false;
    if (!custom->backend.has_id)
        return CG_OK;
    return custom->backend.has_id(custom->context, record->id, &record->repeat, fresh_reason(job));
}

static cg_status insert_each(adding *job, cg_record *records, size_t count)
{
    const custom_store *custom = job->custom;
    for (size_t i = 0; i < count; i++) {
        cg_status status = check_repeat(job, &records[i]);
        if (status == CG_OK && !records[i].repeat)
            status = custom->backend.add(custom->context, &records[i], fresh_reason(job));
        if (status != CG_OK)
            return status;
        job->change->kept++;
    }
    return CG_OK;
}

static cg_status insert(void *transaction, cg_record *records, size_t count)
{
    adding *job = transaction;
    const custom_store *custom = job->custom;
    if (!custom->backend.add_all || count == 1)
        return insert_each(job, records, count);
    cg_records fresh = {0}; /* it only borrows their text */
    cg_status status = cgi_records_reserve(&fresh, count);
    for (size_t i = 0; status == CG_OK && i < count; i++) {
        status = check_repeat(job, &records[i]);
        if (!records[i].repeat)
            fresh.items[fresh.count++] = records[i];
    }
    if (status == CG_OK && fresh.count > 0)
        status = custom->backend.add_all(custom->context, &fresh, fresh_reason(job));
    free(fresh.items);
    return status;
}

static cg_status write_change(cgi_call call, cgi_change *change)
{
    adding job = {.custom = begin(call), .change = change};
    cg_status status = change->run(change, &job);
    return end(call, status, job.reason);
}

struct cg_sink {
    cgi_scan *scan;
    cgi_origin origin;
    int64_t offered;
    bool last_was_invalid;
};

bool cg_sink_put_record(cg_sink *sink, const cg_record *record)
{
    if (!sink || sink->scan->stopped || sink->last_was_invalid)
        return false;
    sink->offered++;
    /* Text is checked when it is set. */
    sink->last_was_invalid = !record || cgi_record_check_numbers(record, NULL) != CG_OK;
    if (sink->last_was_invalid)
        return false;
    cg_record whole = *record;
    whole.id_is_of_line = false; /* only a file itself can show that a line was edited */
    cgi_id id;
    if (!whole.id && !(sink->scan->ignores & CGI_FIELD(CG_FIELD_ID)))
        cgi_give_row_id(&whole, sink->origin, sink->offered, &id);
    return cgi_scan_offer(sink->scan, &whole);
}

bool cg_sink_put(cg_sink *sink, cg_record_kind kind, int64_t value, int64_t time)
{
    return cg_sink_put_record(sink, &(cg_record){.kind = kind, .value = value, .time = time});
}

static cg_status read_records(cgi_call call, cgi_scan *scan)
{
    custom_store *custom = begin(call);
    if (!custom->has_origin)
        custom->has_origin = cgi_entropy_fill(&custom->origin, sizeof custom->origin);
    if (!custom->has_origin && !(scan->ignores & CGI_FIELD(CG_FIELD_ID)))
        return end(call, CG_NO_ENTROPY, NULL);
    cg_sink sink = {.scan = scan,
                    .origin = call.source->chosen ? cgi_origin_of(call.source) : custom->origin};
    cg_error *reason = NULL;
    cg_status status = custom->backend.visit(custom->context, &sink, &reason);
    if (sink.last_was_invalid) {
        cg_error_free(reason);
        status = cgi_fail_at(&reason, CG_BAD_FORMAT, (cgi_where){0},
                             "Record %" PRId64 " of the custom repository is out of range.",
                             sink.offered);
    }
    return end(call, status, reason);
}

static cg_status prepare(cgi_call call)
{
    custom_store *custom = begin(call);
    cg_error *reason = NULL;
    cg_status status =
        custom->backend.prepare ? custom->backend.prepare(custom->context, &reason) : CG_OK;
    return end(call, status, reason);
}

static void destroy(void *state)
{
    custom_store *custom = state;
    if (custom->backend.destroy)
        custom->backend.destroy(custom->context);
    cgi_fork_repair_remove(&custom->repair);
    cgi_mutex_destroy(&custom->mutex);
    free(custom);
}

cg_status cg_scores_new_custom(cg_scores **scores, const cg_scores_backend *backend, size_t size,
                               void *context)
{
    if (scores)
        *scores = NULL;
    if (!scores || !backend || size % sizeof backend->add != 0)
        return CG_INVALID_ARGUMENT;
    /* An older caller's table is shorter than ours, and a newer caller's is longer. */
    cg_scores_backend known = {0};
    memcpy(&known, backend, size < sizeof known ? size : sizeof known);
    if (!known.add || !known.visit)
        return CG_INVALID_ARGUMENT;

    custom_store *custom = calloc(1, sizeof *custom);
    if (!custom || !cgi_mutex_init(&custom->mutex)) {
        free(custom);
        return CG_OUT_OF_MEMORY;
    }
    custom->store = (cgi_store){.kind = CG_SCORES_CUSTOM,
                                .may_drop_ids = !known.has_id,
                                .read = read_records,
                                .prepare = prepare,
                                .destroy = destroy,
                                .write = write_change,
                                .insert = insert};
    cgi_fork_repair_add(&custom->repair, unlock_in_child, &custom->mutex);
    cg_status status = cgi_scores_new(scores, &custom->store, custom, NULL);
    if (status != CG_OK) {
        destroy(custom); /* its table is still empty, so the context is left alone */
        return status;
    }
    custom->backend = known;
    custom->context = context;
    return CG_OK;
}
