/* The repository made of the caller's functions. */
#include "platform/fork.h"
#include "platform/threads.h"
#include "scores/store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cgi_mutex mutex; /* one call at a time */
    cg_scores_backend backend;
    void *context;
    cgi_fork_repair repair;
} custom_store;

/* A fork cannot wait for the author's code, which may need a lock that the forking thread holds. */
static void unlock_in_child(void *mutex) { cgi_mutex_init(mutex); }

static custom_store *begin(cgi_call call)
{
    custom_store *custom = call.state;
    cgi_mutex_lock(&custom->mutex);
    return custom;
}

/* The author may have left `reason` unset after a failure, or set it and then succeeded. */
static cg_status end(cgi_call call, cg_status status, cg_error *reason)
{
    custom_store *custom = call.state;
    cgi_mutex_unlock(&custom->mutex);
    if (status != CG_OK && reason && call.error) {
        *call.error = reason;
        return status;
    }
    cg_error_free(reason);
    return cgi_report(call.error, status);
}

typedef struct {
    const custom_store *custom;
    cgi_batch *batch;
    cg_records *gathered; /* for add_all, with borrowed text; NULL to add one by one */
    cgi_lookup gathered_ids;
    cg_status status;
    cg_error *reason;
} adding;

static cg_error **fresh_reason(adding *job)
{
    cg_error_free(job->reason);
    job->reason = NULL;
    return &job->reason;
}

static cgi_put_result put(const cg_record *record, void *context)
{
    adding *job = context;
    const cg_scores_backend *backend = &job->custom->backend;
    bool checks_id = record->id && backend->has_id;
    size_t *slot = checks_id && job->gathered ? cgi_lookup_slot(&job->gathered_ids, record->id,
                                                                cgi_id_of, job->gathered->items)
                                              : NULL;
    bool repeat = slot && *slot;
    if (checks_id && !repeat)
        job->status = backend->has_id(job->custom->context, record->id, &repeat, fresh_reason(job));
    if (job->status == CG_OK && !repeat && !job->gathered)
        job->status = backend->add(job->custom->context, record, fresh_reason(job));
    if (job->status != CG_OK)
        return CGI_PUT_FAILED;

    if (!job->gathered) {
        job->batch->stored++;
    } else if (!repeat) {
        job->gathered->items[job->gathered->count++] = *record;
        if (slot)
            *slot = job->gathered->count;
    }
    return repeat ? CGI_PUT_REPEAT : CGI_PUT_ADDED;
}

static cg_status add(cgi_call call, cgi_batch *batch)
{
    custom_store *custom = begin(call);
    cg_records gathered = {0};
    adding job = {.custom = custom, .batch = batch};
    if (custom->backend.add_all && batch->count > 1) {
        job.gathered = &gathered;
        job.status = cgi_records_reserve(&gathered, batch->count);
        if (job.status == CG_OK && custom->backend.has_id)
            job.status = cgi_lookup_reserve(&job.gathered_ids, batch->count, cgi_id_of, NULL, 0);
    }
    if (job.status == CG_OK)
        cgi_batch_each(batch, put, &job, NULL);
    if (job.status == CG_OK && gathered.count > 0)
        job.status = custom->backend.add_all(custom->context, &gathered, fresh_reason(&job));
    if (!custom->backend.has_id)
        batch->without_id = batch->added;
    free(gathered.items);
    free(job.gathered_ids.slots);
    return end(call, job.status, job.reason);
}

bool cg_sink_put_record(cg_sink *sink, const cg_record *record)
{
    if (!sink || sink->stopped)
        return false;
    sink->offered++;
    /* Text is checked when it is set. */
    sink->stopped = sink->last_was_invalid =
        !record || cgi_record_check_numbers(record, NULL) != CG_OK;
    return !sink->stopped && cgi_sink_take(sink, record);
}

bool cg_sink_put(cg_sink *sink, cg_record_kind kind, int64_t value, int64_t time)
{
    return cg_sink_put_record(sink, &(cg_record){.kind = kind, .value = value, .time = time});
}

static cg_status visit(cgi_call call, cg_sink *sink)
{
    custom_store *custom = begin(call);
    cg_error *reason = NULL;
    sink->offered = 0;
    cg_status status = custom->backend.visit(custom->context, sink, &reason);
    if (sink->last_was_invalid) {
        cg_error_free(reason);
        status = cgi_fail_at(&reason, CG_BAD_FORMAT, (cgi_where){0},
                             "Record %" PRIu64 " of the custom repository is out of range.",
                             sink->offered);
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
    static const cgi_store store = {.kind = CG_SCORES_CUSTOM,
                                    .add = add,
                                    .visit = visit,
                                    .prepare = prepare,
                                    .destroy = destroy};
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
    cgi_fork_repair_add(&custom->repair, unlock_in_child, &custom->mutex);
    cg_status status = cgi_scores_new(scores, &store, custom, NULL);
    if (status != CG_OK) {
        destroy(custom); /* its table is still empty, so the context is left alone */
        return status;
    }
    custom->backend = known;
    custom->context = context;
    return CG_OK;
}
