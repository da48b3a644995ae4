/* The repository in memory. */
#include "platform/fork.h"
#include "platform/threads.h"
#include "scores/record/table.h"
#include "scores/store.h"

#include <stdio.h>
#include <stdlib.h>

/* Wins that count alike. */
typedef struct {
    char key[sizeof "000\t" + CGI_LONGEST_NAME + CGI_LONGEST_RULES];
    size_t position; /* of one of them */
    uint64_t count;
} win_group;

typedef struct {
    cgi_mutex mutex;
    cg_records records;
    cgi_table ids; /* in the same order as the records */
    cgi_table wins;
    size_t grouped; /* how many of the records `wins` covers */

    /* Records as they were before each correction, since a reader may still be using their text. */
    cg_records replaced;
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

static cg_record *record_with(const memory_store *memory, const char *id)
{
    const cgi_id *found = cgi_table_find(&memory->ids, id);
    return found ? &memory->records.items[found - (cgi_id *)cgi_table_at(&memory->ids, 0)] : NULL;
}

static cg_status insert(void *transaction, cg_record *records, size_t count)
{
    memory_store *memory = transaction;
    for (cg_record *record = records; record < records + count; record++) {
        record->repeat = record_with(memory, record->id) != NULL;
        if (record->repeat)
            continue;
        cg_record kept = *record;
        kept.id_is_of_line = false;
        if (!cgi_table_get(&memory->ids, kept.id) ||
            cg_records_add(&memory->records, &kept) != CG_OK)
            return CG_OUT_OF_MEMORY;
    }
    return CG_OK;
}

static cg_status find(void *transaction, const cg_record *wanted, size_t count, cg_records *found)
{
    for (size_t i = 0; i < count; i++) {
        const cg_record *stored = record_with(transaction, wanted[i].id);
        if (stored && cg_records_add(found, stored) != CG_OK)
            return CG_OUT_OF_MEMORY;
    }
    return CG_OK;
}

static void swap_with_stored(const memory_store *memory, cg_record *record)
{
    cg_record *stored = record_with(memory, record->id);
    cg_record before = *stored;
    *stored = *record;
    *record = before;
}

static cg_status update(void *transaction, const cg_record *records, size_t count)
{
    memory_store *memory = transaction;
    cgi_table_truncate(&memory->wins, 0);
    memory->grouped = 0;
    for (size_t i = 0; i < count; i++) {
        if (cg_records_add(&memory->replaced, &records[i]) != CG_OK)
            return CG_OUT_OF_MEMORY;
        swap_with_stored(memory, &memory->replaced.items[memory->replaced.count - 1]);
    }
    return CG_OK;
}

static cg_status write_change(cgi_call call, cgi_change *change)
{
    memory_store *memory = call.state;
    lock(memory);
    size_t records_before = memory->records.count;
    size_t replaced_before = memory->replaced.count;
    cg_status status = change->run(change, memory);
    if (status != CG_OK) {
        for (size_t i = memory->replaced.count; i > replaced_before; i--)
            swap_with_stored(memory, &memory->replaced.items[i - 1]);
        cgi_records_truncate(&memory->replaced, replaced_before);
        cgi_records_truncate(&memory->records, records_before);
        cgi_table_truncate(&memory->ids, records_before);
    }
    unlock(memory);
    return call.error && *call.error ? status : cgi_report(call.error, status);
}

/* Copies a few at a time, so that a visitor runs with no lock held. A record's text never moves. */
static cg_status read_records(cgi_call call, cgi_scan *scan)
{
    enum { FEW = 32 };
    memory_store *memory = call.state;
    lock(memory);
    size_t total = memory->records.count;
    unlock(memory);

    for (size_t first = 0; first < total && !scan->stopped; first += FEW) {
        cg_record copies[FEW];
        size_t count = total - first < FEW ? total - first : FEW;
        lock(memory);
        memcpy(copies, memory->records.items + first, count * sizeof *copies);
        unlock(memory);
        for (size_t i = 0; i < count; i++)
            cgi_scan_offer(scan, &copies[i]);
    }
    return CG_OK;
}

static bool group_new_wins(memory_store *memory)
{
    for (; memory->grouped < memory->records.count; memory->grouped++) {
        const cg_record *win = &memory->records.items[memory->grouped];
        if (win->kind != CG_RECORD_WIN)
            continue;
        char key[sizeof((win_group){0}).key];
        snprintf(key, sizeof key, "%d%d%d%s\t%s", win->value == CG_SIDE_PLAYER, win->practice,
                 win->is_void, win->player ? win->player : "", win->rules ? win->rules : "");
        win_group *group = cgi_table_get(&memory->wins, key);
        if (!group)
            return false;
        group->position = memory->grouped;
        group->count++;
    }
    return true;
}

/* So that a bot which asks for the scores after each game does not slow down as it plays. */
static cg_status count_wins(cgi_call call, cgi_scan *scan)
{
    memory_store *memory = call.state;
    lock(memory);
    bool is_grouped = group_new_wins(memory);
    for (size_t i = 0; is_grouped && i < memory->wins.count; i++) {
        const win_group *group = cgi_table_at(&memory->wins, i);
        cgi_scan_offer_many(scan, &memory->records.items[group->position], group->count);
    }
    unlock(memory);
    return cgi_report(call.error, is_grouped ? CG_OK : CG_OUT_OF_MEMORY);
}

static cg_status prepare(cgi_call call) { return cgi_report(call.error, CG_OK); }

static void destroy(void *state)
{
    memory_store *memory = state;
    cgi_mutex_destroy(&memory->mutex);
    cgi_records_release(&memory->records);
    cgi_records_release(&memory->replaced);
    cgi_table_release(&memory->ids);
    cgi_table_release(&memory->wins);
    free(memory);
}

cg_status cg_scores_new_memory(cg_scores **scores)
{
    static const cgi_store store = {.kind = CG_SCORES_MEMORY,
                                    .read = read_records,
                                    .prepare = prepare,
                                    .destroy = destroy,
                                    .write = write_change,
                                    .insert = insert,
                                    .find = find,
                                    .update = update,
                                    .count_wins = count_wins};
    if (!scores)
        return CG_INVALID_ARGUMENT;
    *scores = NULL;
    memory_store *memory = calloc(1, sizeof *memory);
    if (!memory || !cgi_mutex_init(&memory->mutex)) {
        free(memory);
        return CG_OUT_OF_MEMORY;
    }
    memory->ids = CGI_TABLE_OF(cgi_id);
    memory->wins = CGI_TABLE_OF(win_group);
    cg_status status = cgi_scores_new(scores, &store, memory, NULL);
    if (status != CG_OK)
        destroy(memory);
    return status;
}
