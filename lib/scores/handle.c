/* The repository handle: references, listeners and the guard against re-entry. */
#include "scores/handle.h"

#include "scores/scores.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TIMEOUT_MS = 10000 };

/* A child has none of the other threads, and a new one could be mistaken for one in a call. */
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
    made->source.path = path;
    made->source.is_file = path && store->kind != CG_SCORES_POSTGRESQL;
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
    free(scores->source.chosen);
    free(scores);
}

void cg_scores_free(cg_scores *scores)
{
    if (scores)
        atomic_store(&scores->disowned, true);
    cgi_scores_release(scores);
}

/* This thread's innermost call from `found` outwards, if it is inside one. Needs the mutex. */
static const cgi_frame *own_frame(const cgi_frame *found)
{
    while (found && !cgi_thread_is_self(found->thread))
        found = found->next;
    return found;
}

cg_status cgi_scores_enter(cg_scores *scores, cgi_frame *frame, cgi_purpose purpose,
                           cg_error **error)
{
    if (!scores)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cgi_mutex_lock(&scores->mutex);
    const cgi_frame *outer = own_frame(scores->frames);
    bool allowed = !outer || (outer->delivering && purpose == CGI_READING);
    if (allowed) {
        *frame = (cgi_frame){.next = scores->frames, .thread = cgi_thread_self()};
        scores->frames = frame;
        cgi_scores_retain(scores);
    }
    cgi_mutex_unlock(&scores->mutex);
    cgi_report(error, allowed ? CG_OK : CG_IN_CALLBACK);
    return allowed ? CG_OK : CG_IN_CALLBACK;
}

cg_status cgi_scores_leave(cg_scores *scores, const cgi_frame *frame, cg_status status)
{
    cgi_mutex_lock(&scores->mutex);
    cgi_frame **link = &scores->frames;
    while (*link && *link != frame)
        link = &(*link)->next;
    if (*link) /* or else a callback has forked, and this is the child */
        *link = frame->next;
    cgi_mutex_unlock(&scores->mutex);
    cgi_scores_release(scores);
    return status;
}

cgi_call cgi_scores_call(const cg_scores *scores, cg_error **error)
{
    return (cgi_call){.state = scores->state,
                      .timeout_ms = &scores->timeout_ms,
                      .error = error,
                      .source = &scores->source};
}

cg_scores_kind cg_scores_get_kind(const cg_scores *scores)
{
    return scores ? scores->store->kind : CG_SCORES_NONE;
}

const char *cg_scores_get_path(const cg_scores *scores)
{
    return scores ? scores->source.path : NULL;
}

cg_status cg_scores_set_timeout(cg_scores *scores, uint32_t milliseconds)
{
    if (!scores)
        return CG_INVALID_ARGUMENT;
    atomic_store(&scores->timeout_ms, milliseconds);
    return CG_OK;
}

uint32_t cg_scores_get_timeout(const cg_scores *scores) { return scores ? scores->timeout_ms : 0; }

cg_status cg_scores_set_source(cg_scores *scores, const char *name)
{
    if (!scores || (name && !*name))
        return CG_INVALID_ARGUMENT;
    char *copy = name ? malloc(strlen(name) + 1) : NULL;
    if (name && !copy)
        return CG_OUT_OF_MEMORY;
    if (name)
        memcpy(copy, name, strlen(name) + 1);
    free(scores->source.chosen);
    scores->source.chosen = copy;
    return CG_OK;
}

cg_status cg_scores_prepare(cg_scores *scores, cg_error **error)
{
    cgi_frame frame;
    cg_status status = cgi_scores_enter(scores, &frame, CGI_WRITING, error);
    if (status != CG_OK)
        return status;
    status = scores->store->prepare(cgi_scores_call(scores, error));
    return cgi_scores_leave(scores, &frame, status);
}

void *cgi_scores_state(const cg_scores *scores) { return scores->state; }

cgi_bookmark cgi_scores_bookmark(const cg_scores *scores)
{
    bool has_one = scores && scores->store->bookmark;
    return has_one ? scores->store->bookmark(cgi_scores_call(scores, NULL)) : (cgi_bookmark){0};
}

cg_status cgi_scores_write(cg_scores *scores, cgi_change *change, cg_error **error)
{
    cgi_frame frame;
    cg_status status = cgi_scores_enter(scores, &frame, CGI_WRITING, error);
    if (status != CG_OK)
        return status;
    status = scores->store->write(cgi_scores_call(scores, error), change);
    return cgi_scores_leave(scores, &frame, status);
}

/* Reads the records of one kind, if they are wanted, by one of the store's short cuts. */
static cg_status read_kind(cg_status (*short_cut)(cgi_call, cgi_scan *), cg_record_kind kind,
                           cgi_call call, cgi_scan *scan)
{
    const cgi_filter *asked = scan->filter;
    cgi_filter narrowed = asked ? *asked : (cgi_filter){0};
    if (scan->stopped || (narrowed.kind != CG_RECORD_NONE && narrowed.kind != kind))
        return CG_OK;
    narrowed.kind = kind;
    scan->filter = &narrowed;
    cg_status status = short_cut(call, scan);
    scan->filter = asked;
    return status;
}

static cg_status read_store(const cgi_store *store, cgi_call call, cgi_scan *scan)
{
    cgi_fields others = ~(CGI_FIELD(CG_FIELD_PLAYER) | CGI_FIELD(CG_FIELD_RULES));
    if (!scan->may_count_wins || !store->count_wins || (cgi_filter_fields(scan->filter) & others))
        return store->read(call, scan);
    bool reads_best = scan->best > 0 && store->read_best;
    cg_status status =
        read_kind(reads_best ? store->read_best : store->read, CG_RECORD_HIGH_SCORE, call, scan);
    return status == CG_OK ? read_kind(store->count_wins, CG_RECORD_WIN, call, scan) : status;
}

cg_status cgi_scores_read(cg_scores *scores, cgi_scan *scan, cg_error **error)
{
    cgi_frame frame;
    cg_status status = cgi_scores_enter(scores, &frame, CGI_READING, error);
    if (status != CG_OK)
        return status;
    status = read_store(scores->store, cgi_scores_call(scores, error), scan);
    if (status == CG_OK)
        status = cgi_report(error, scan->status);
    return cgi_scores_leave(scores, &frame, status);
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
    /* Only this thread's own delivery is left a gap in the list of listeners to close. Later
     * deliveries may run in parallel, so they must find none. */
    const cgi_frame *delivery = own_frame(scores->frames);
    while (delivery && !delivery->delivering)
        delivery = own_frame(delivery->next);
    cgi_mutex_unlock(&scores->mutex);
    return cgi_listeners_remove(&scores->listeners, token, delivery != NULL);
}
