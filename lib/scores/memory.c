/* The repository in memory. */
#include "platform/fork.h"
#include "platform/threads.h"
#include "scores/store.h"

#include <stdlib.h>

typedef struct {
    cgi_mutex mutex;
    cg_records records;
    cgi_lookup ids;
    uint64_t wins[CGI_SIDE_SLOTS];
} memory_store;

static void lock(memory_store *memory)
{
    cgi_forks_hold();
    cgi_mutex_lock(&memory->mutex);
}

static void unlock(memory_store *memory)
{
    cgi_mutex_unlock(&memory->mutex);
    cgi_forks_allow();
}

static size_t *slot_of(const memory_store *memory, const char *id)
{
    return cgi_lookup_slot(&memory->ids, id, cgi_id_of, memory->records.items);
}

static cgi_put_result put(const cg_record *record, void *context)
{
    memory_store *memory = context;
    cg_records *kept = &memory->records;
    if (record->id && cgi_lookup_reserve(&memory->ids, kept->count + 1, cgi_id_of, kept->items,
                                         kept->count) != CG_OK)
        return CGI_PUT_FAILED;
    size_t *slot = record->id ? slot_of(memory, record->id) : NULL;
    if (slot && *slot)
        return CGI_PUT_REPEAT;
    if (cgi_records_add(kept, record) != CG_OK)
        return CGI_PUT_FAILED;
    if (slot)
        *slot = kept->count;
    if (record->kind == CG_RECORD_WIN)
        memory->wins[record->value]++;
    return CGI_PUT_ADDED;
}

/* Newest first, since only the last id to go in can leave the lookup without hiding others. */
static void undo_down_to(memory_store *memory, size_t count)
{
    while (memory->records.count > count) {
        const cg_record *last = &memory->records.items[memory->records.count - 1];
        if (last->id)
            *slot_of(memory, last->id) = 0;
        if (last->kind == CG_RECORD_WIN)
            memory->wins[last->value]--;
        cgi_records_truncate(&memory->records, memory->records.count - 1);
    }
}

static cg_status add(cgi_call call, cgi_batch *batch)
{
    memory_store *memory = call.state;
    lock(memory);
    size_t before = memory->records.count;
    cgi_batch_each(batch, put, memory, NULL);
    bool complete = batch->added + batch->repeats == batch->count;
    if (!complete)
        undo_down_to(memory, before);
    unlock(memory);
    return cgi_report(call.error, complete ? CG_OK : CG_OUT_OF_MEMORY);
}

/* Copies a page at a time, so that the visitor runs with no lock held. A record's text never moves.
 */
static cg_status visit(cgi_call call, cg_sink *sink)
{
    enum { PAGE = 64 };
    memory_store *memory = call.state;
    lock(memory);
    size_t total = memory->records.count;
    unlock(memory);

    for (size_t first = 0; first < total && !sink->stopped; first += PAGE) {
        cg_record page[PAGE];
        size_t count = total - first < PAGE ? total - first : PAGE;
        lock(memory);
        for (size_t i = 0; i < count; i++)
            page[i] = memory->records.items[first + i];
        unlock(memory);
        for (size_t i = 0; i < count && !sink->stopped; i++)
            cgi_sink_take(sink, &page[i]);
    }
    return CG_OK;
}

static cg_status prepare(cgi_call call) { return cgi_report(call.error, CG_OK); }

static void destroy(void *state)
{
    memory_store *memory = state;
    cgi_mutex_destroy(&memory->mutex);
    cgi_records_release(&memory->records);
    free(memory->ids.slots);
    free(memory);
}

cg_status cg_scores_new_memory(cg_scores **scores)
{
    static const cgi_store store = {.kind = CG_SCORES_MEMORY,
                                    .add = add,
                                    .visit = visit,
                                    .prepare = prepare,
                                    .destroy = destroy};
    if (!scores)
        return CG_INVALID_ARGUMENT;
    *scores = NULL;
    memory_store *memory = calloc(1, sizeof *memory);
    if (!memory || !cgi_mutex_init(&memory->mutex)) {
        free(memory);
        return CG_OUT_OF_MEMORY;
    }
    cg_status status = cgi_scores_new(scores, &store, memory, NULL);
    if (status != CG_OK)
        destroy(memory);
    return status;
}
