/* Adding new records, and telling the listeners. */
#include "core/optional_out.h"
#include "platform/entropy.h"
#include "scores/handle.h"
#include "scores/record/table.h"
#include "scores/scores.h"

#include <stdlib.h>

/* Sets `repeat` in each record whose id an earlier one has. */
static cg_status mark_repeats(cg_record *records, size_t count)
{
    cgi_table ids = CGI_TABLE_OF(cgi_id);
    bool fits = true;
    for (size_t i = 0; fits && i < count; i++) {
        const char *id = count > 1 ? records[i].id : NULL; /* a lone score must need no memory */
        records[i].repeat = id && cgi_table_find(&ids, id);
        fits = !id || cgi_table_get(&ids, id);
    }
    cgi_table_release(&ids);
    return fits ? CG_OK : CG_OUT_OF_MEMORY;
}

/* A record that cannot be stored keeps its new id and time, so trying again doubles nothing. */
static cg_status give_ids_and_times(const cg_scores *scores, cg_record *records, size_t count)
{
    int64_t now = cgi_record_time_now();
    cgi_origin origin;
    cgi_bookmark bookmark = {0};
    uint64_t given = 0;
    for (cg_record *record = records; record < records + count; record++) {
        if (record->time == CG_TIME_UNKNOWN)
            record->time = now;
        if (record->id)
            continue;
        if (given == 0 && !cgi_entropy_fill(&origin, sizeof origin))
            return CG_NO_ENTROPY;
        if (given == 0)
            bookmark = cgi_scores_bookmark(scores);
        cgi_id id = cgi_id_in_series(origin, given++);
        cg_record named = *record;
        named.id = id.text;
        named.bookmark = bookmark;
        if (cgi_record_replace(record, &named) != CG_OK)
            return CG_OUT_OF_MEMORY;
    }
    return CG_OK;
}

typedef struct {
    cgi_change change;
    const cgi_store *store;
    cg_record *records;
    size_t count;
} insertion;

static cg_status insert(cgi_change *change, void *transaction)
{
    const insertion *job = (insertion *)change;
    return job->store->insert(transaction, job->records, job->count);
}

static void announce(cg_scores *scores, cgi_frame *frame, const cg_records *stored)
{
    if (scores->disowned)
        return;
    size_t audience = scores->listeners.count;
    frame->delivering = true;
    for (size_t i = 0; i < stored->count; i++) {
        cg_event event = {.kind = CG_EVENT_RECORD_ADDED, .record = &stored->items[i]};
        if (!stored->items[i].repeat)
            cgi_listeners_tell(&scores->listeners, audience, &event);
    }
    if (scores->listeners.has_gaps)
        cgi_listeners_close_gaps(&scores->listeners);
}

/* Stores the first `count` records of a list, at least one. Those stored are taken off the list
 * before listeners run, or a listener would see a score as both stored and unsaved. */
static cg_status store_first(cg_scores *scores, cgi_frame *frame, cg_records *list, size_t count,
                             bool *repeat, cg_error **error)
{
    cg_status status = mark_repeats(list->items, count);
    *repeat = list->items[count - 1].repeat;
    if (status == CG_OK) {
        count = cgi_records_drop_repeats(list, count);
        status = give_ids_and_times(scores, list->items, count);
    }
    cg_record only; /* a game's one score should not need memory to be stored */
    cg_records taken = {.items = &only};
    if (status == CG_OK && count > 1) {
        taken.items = scores->listeners.count > 0 ? calloc(count, sizeof only) : NULL;
        status = scores->listeners.count > 0 && !taken.items ? CG_OUT_OF_MEMORY : CG_OK;
    }
    if (status != CG_OK)
        return cgi_report(error, status);

    insertion job = {{.run = insert, .is_one_insert = true}, scores->store, list->items, count};
    status = scores->store->write(cgi_scores_call(scores, error), &job.change);
    *repeat |= list->items[count - 1].repeat;
    size_t stored = status == CG_OK ? count : job.change.kept;
    cgi_records_take_first(list, stored, taken.items);
    taken.count = taken.items ? stored : 0;
    announce(scores, frame, &taken);
    cgi_records_truncate(&taken, 0);
    if (count > 1)
        free(taken.items);
    return status;
}

static cg_status add(cg_scores *scores, cg_records *list, size_t count, bool *repeat,
                     cg_error **error)
{
    cgi_frame frame;
    cg_status status = cgi_scores_enter(scores, &frame, CGI_WRITING, error);
    if (status != CG_OK)
        return status;
    bool last_repeats = false;
    if (!scores->store->write)
        status = scores->store->prepare(cgi_scores_call(scores, error)); /* which says why */
    else if (count > 0)
        status = store_first(scores, &frame, list, count, &last_repeats, error);
    CGI_SET_IF_WANTED(repeat, status == CG_OK && last_repeats);
    return cgi_scores_leave(scores, &frame, status);
}

cg_status cg_scores_add(cg_scores *scores, const cg_record *record, cg_error **error)
{
    if (!record)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_record copy; /* the caller's gets no id, and a listener may free it */
    cg_status status = cgi_record_check_numbers(record, error);
    if (status == CG_OK)
        status = cgi_report(error, cgi_record_copy(&copy, record));
    if (status != CG_OK)
        return status;
    cg_records list = {.items = &copy, .count = 1};
    status = add(scores, &list, 1, NULL, error);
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
    return add(scores, records, records->count, NULL, error);
}

cg_status cgi_scores_deliver(cg_scores *scores, cg_records *unsaved, bool *repeat, cg_error **error)
{
    enum { FEW = 16 };
    cg_status status = unsaved->count > FEW ? add(scores, unsaved, FEW, repeat, error) : CG_OK;
    return status == CG_OK ? add(scores, unsaved, unsaved->count, repeat, error) : status;
}
