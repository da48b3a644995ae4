/* The repository handle: references, listeners and the guard against re-entry. */
#include "scores/scores.h"

#include "core/listeners.h"
#include "platform/fork.h"
#include "platform/threads.h"
#include "scores/store.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { DEFAULT_TIMEOUT_MS = 10000 };

/* A call in progress. It lives on its thread's stack, so there is no thread-local state. */
typedef struct frame {
    struct frame *next;
    cgi_thread thread;
    bool delivering;
} frame;

struct cg_scores {
    const cgi_store *store;
    void *state;
    const char *path;
    atomic_size_t references;
    cgi_timeout timeout_ms;
    atomic_bool disowned; /* the caller has freed its handle, so its listeners are gone */
    cgi_listeners listeners;
    cgi_mutex mutex; /* guards `frames`, and is never held for longer than that takes */
    frame *frames;
    cgi_fork_repair repair;
};

/* A new thread in the child could be given the name and the stack of one that was in a call. */
static void forget_calls_in_child(void *context)
{
    cg_scores *scores = context;
    cgi_mutex_init(&scores->mutex);
    scores->frames = NULL;
}

cg_status cgi_scores_new(cg_scores **scores, const cgi_store *store, void *state, const char *path)
{
    cg_scores *made = calloc(1, sizeof *made);
    if (!made || !cgi_mutex_init(&made->mutex)) {
        free(made);
        return CG_OUT_OF_MEMORY;
    }
    made->store = store;
    made->state = state;
    made->path = path;
    atomic_init(&made->references, 1);
    atomic_init(&made->timeout_ms, DEFAULT_TIMEOUT_MS);
    atomic_init(&made->disowned, false);
    cgi_fork_repair_add(&made->repair, forget_calls_in_child, made);
    *scores = made;
    return CG_OK;
}

cg_scores *cgi_scores_retain(cg_scores *scores)
{
    if (scores)
        atomic_fetch_add(&scores->references, 1);
    return scores;
}

void cgi_scores_release(cg_scores *scores)
{
    if (!scores || atomic_fetch_sub(&scores->references, 1) > 1)
        return;
    scores->store->destroy(scores->state);
    cgi_listeners_release(&scores->listeners);
    cgi_fork_repair_remove(&scores->repair);
    cgi_mutex_destroy(&scores->mutex);
    free(scores);
}

void cg_scores_free(cg_scores *scores)
{
    if (scores)
        atomic_store(&scores->disowned, true);
    cgi_scores_release(scores);
}

/* This thread's innermost call from `found` outwards, if it is inside one. Needs the mutex. */
static const frame *own_frame(const frame *found)
{
    while (found && !cgi_thread_is_self(found->thread))
        found = found->next;
    return found;
}

typedef enum { READING, WRITING } purpose;

/* The call holds a reference, so a callback may free the handle. */
static cg_status enter(cg_scores *scores, frame *call, purpose aim, cg_error **error)
{
    if (!scores)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cgi_mutex_lock(&scores->mutex);
    const frame *outer = own_frame(scores->frames);
    bool allowed = !outer || (outer->delivering && aim == READING);
    if (allowed) {
        *call = (frame){.next = scores->frames, .thread = cgi_thread_self()};
        scores->frames = call;
        cgi_scores_retain(scores);
    }
    cgi_mutex_unlock(&scores->mutex);
    cgi_report(error, allowed ? CG_OK : CG_IN_CALLBACK);
    return allowed ? CG_OK : CG_IN_CALLBACK;
}

static cg_status leave(cg_scores *scores, const frame *call, cg_status status)
{
    cgi_mutex_lock(&scores->mutex);
    frame **link = &scores->frames;
    while (*link && *link != call)
        link = &(*link)->next;
    if (*link) /* or else a callback has forked, and this is the child */
        *link = call->next;
    cgi_mutex_unlock(&scores->mutex);
    cgi_scores_release(scores);
    return status;
}

static cgi_call store_call(const cg_scores *scores, cg_error **error)
{
    return (cgi_call){.state = scores->state, .timeout_ms = &scores->timeout_ms, .error = error};
}

cg_scores_kind cg_scores_get_kind(const cg_scores *scores)
{
    return scores ? scores->store->kind : CG_SCORES_NONE;
}

const char *cg_scores_get_path(const cg_scores *scores) { return scores ? scores->path : NULL; }

cg_status cg_scores_set_timeout(cg_scores *scores, uint32_t milliseconds)
{
    if (!scores)
        return CG_INVALID_ARGUMENT;
    atomic_store(&scores->timeout_ms, milliseconds);
    return CG_OK;
}

uint32_t cg_scores_get_timeout(const cg_scores *scores) { return scores ? scores->timeout_ms : 0; }

cg_status cg_scores_prepare(cg_scores *scores, cg_error **error)
{
    frame call;
    cg_status status = enter(scores, &call, WRITING, error);
    if (status != CG_OK)
        return status;
    return leave(scores, &call, scores->store->prepare(store_call(scores, error)));
}

const cgi_store *cgi_scores_store(const cg_scores *scores) { return scores->store; }

void *cgi_scores_state(const cg_scores *scores) { return scores->state; }

static void announce(cg_scores *scores, frame *call, const cgi_batch *stored)
{
    if (scores->disowned)
        return;
    size_t audience = scores->listeners.count;
    call->delivering = true;
    for (size_t i = 0; i < stored->count; i++) {
        cg_record record = cgi_batch_at(stored, i);
        cg_event event = {.kind = CG_EVENT_RECORD_ADDED, .record = &record};
        if (!record.repeat)
            cgi_listeners_tell(&scores->listeners, audience, &event);
    }
    if (scores->listeners.has_gaps)
        cgi_listeners_close_gaps(&scores->listeners);
}

/* Stores the first `count` of a list. They leave it before any listener runs, so that none can see
 * them in both places. */
static cg_status add(cg_scores *scores, cg_records *list, size_t count, cg_error **error)
{
    frame call;
    cg_status status = enter(scores, &call, WRITING, error);
    if (status != CG_OK)
        return status;
    if (count == 0)
        return leave(scores, &call, CG_OK);
    cg_record only; /* a game's one score should not need memory to be stored */
    cg_records taken = {.items = &only};
    if (count > 1) {
        taken.items = scores->listeners.count > 0 ? calloc(count, sizeof only) : NULL;
        if (scores->listeners.count > 0 && !taken.items)
            return leave(scores, &call, cgi_report(error, CG_OUT_OF_MEMORY));
    }

    cgi_batch batch = {.list = list, .count = count, .now = cgi_record_time_now()};
    status = scores->store->add(store_call(scores, error), &batch);
    size_t stored = status == CG_OK ? count : batch.stored;
    cgi_records_take_first(list, stored, taken.items);
    taken.count = taken.items ? stored : 0;
    announce(scores, &call, &(cgi_batch){.list = &taken, .count = taken.count, .now = batch.now});
    cgi_records_truncate(&taken, 0);
    if (count > 1)
        free(taken.items);
    return leave(scores, &call, status);
}

cg_status cg_scores_add(cg_scores *scores, const cg_record *record, cg_error **error)
{
    if (!record)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_record copy; /* a listener may free the caller's */
    cg_status status = cgi_record_check_numbers(record, error);
    if (status == CG_OK)
        status = cgi_report(error, cgi_record_copy(&copy, record));
    if (status != CG_OK)
        return status;
    cg_records list = {.items = &copy, .count = 1};
    status = add(scores, &list, 1, error);
    cgi_records_truncate(&list, 0);
    return status;
}

cg_status cg_scores_add_high_score(cg_scores *scores, int64_t score, cg_error **error)
{
    return cg_scores_add(scores, &(cg_record){.kind = CG_RECORD_HIGH_SCORE, .value = score}, error);
}

cg_status cg_scores_add_win(cg_scores *scores, cg_side winner, cg_error **error)
{
    return cg_scores_add(scores, &(cg_record){.kind = CG_RECORD_WIN, .value = winner}, error);
}

cg_status cg_scores_add_all(cg_scores *scores, cg_records *records, cg_error **error)
{
    if (!records)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    return add(scores, records, records->count, error);
}

cg_status cgi_scores_add_unsaved(cg_scores *scores, cg_records *unsaved, cg_error **error)
{
    enum { FEW = 16 };
    cg_status status = unsaved->count > FEW ? add(scores, unsaved, FEW, error) : CG_OK;
    return status == CG_OK ? cg_scores_add_all(scores, unsaved, error) : status;
}

cgi_bookmark cgi_scores_bookmark(const cg_scores *scores)
{
    bool has_one = scores && scores->store->bookmark;
    return has_one ? scores->store->bookmark(store_call(scores, NULL)) : (cgi_bookmark){0};
}

cg_status cgi_scores_write(cg_scores *scores, cgi_batch *batch, cg_error **error)
{
    frame call;
    cg_status status = enter(scores, &call, WRITING, error);
    if (status != CG_OK)
        return status;
    return leave(scores, &call, scores->store->add(store_call(scores, error), batch));
}

cg_status cgi_scores_locate(cg_scores *scores, cgi_place *place, cg_error **error)
{
    *place = (cgi_place){0};
    cgi_report(error, CG_OK);
    return scores->store->locate ? scores->store->locate(store_call(scores, error), place) : CG_OK;
}

static cg_status read_store(const cgi_store *store, cgi_call call, cg_sink *sink)
{
    if (sink->summary && !sink->visitor && store->summarize)
        return store->summarize(call, sink);
    if (sink->leaderboard && store->rank)
        return store->rank(call, sink);
    return store->visit(call, sink);
}

cg_status cgi_scores_read(cg_scores *scores, cg_sink *sink, cg_error **error)
{
    frame call;
    cg_status status = enter(scores, &call, READING, error);
    if (status != CG_OK)
        return status;
    if (sink->summary && !(scores->store->lacks & CGI_FIELD(CG_FIELD_STARTING_BALANCE)))
        sink->summary->has_takings = true;
    status = read_store(scores->store, store_call(scores, error), sink);
    if (status == CG_OK && sink->out_of_memory)
        status = cgi_report(error, CG_OUT_OF_MEMORY);
    return leave(scores, &call, status);
}

cg_status cg_scores_listen(cg_scores *scores, cg_listener listener, void *context, cg_token *token)
{
    return cgi_listeners_add(scores ? &scores->listeners : NULL, listener, context, token);
}

cg_status cg_scores_unlisten(cg_scores *scores, cg_token token)
{
    if (!scores)
        return CG_INVALID_ARGUMENT;
    cgi_mutex_lock(&scores->mutex);
    /* Leave a gap only for this thread's own delivery to close. Later ones may run in parallel. */
    const frame *delivery = own_frame(scores->frames);
    while (delivery && !delivery->delivering)
        delivery = own_frame(delivery->next);
    cgi_mutex_unlock(&scores->mutex);
    return cgi_listeners_remove(&scores->listeners, token, delivery != NULL);
}
