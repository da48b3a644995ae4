#include "scores/record/merge.h"

#include "core/error.h"

#include <cardgames/score_list.h>
#include <stdlib.h>
#include <string.h>

/* Corrections made in the same second are ranked by content, so merging order does not matter. */
static bool is_later(int64_t time, int64_t than, bool wins_a_tie)
{
    return time > than || (time == than && time != CG_TIME_UNKNOWN && wins_a_tie);
}

bool cgi_take_corrections(cg_record *record, const cg_record *other)
{
    bool sorts_later =
        other->player && (!record->player || strcmp(other->player, record->player) > 0);
    bool takes_player = is_later(other->player_corrected, record->player_corrected, sorts_later);
    bool takes_mark =
        is_later(other->void_corrected, record->void_corrected, other->is_void && !record->is_void);
    if (takes_player) {
        record->player = other->player;
        record->player_corrected = other->player_corrected;
    }
    if (takes_mark) {
        record->is_void = other->is_void;
        record->void_corrected = other->void_corrected;
    }
    return takes_player || takes_mark;
}

bool cgi_has_same_result(const cg_record *record, const cg_record *other)
{
    return record->kind == other->kind && record->value == other->value;
}

/* A history is taken only from the same result: a copied save may have ended another way. */
bool cgi_take_history(cg_record *record, const cg_record *other)
{
    bool takes = !record->history && other->history && cgi_has_same_result(record, other) &&
                 record->final_balance == other->final_balance;
    if (takes)
        record->history = other->history;
    return takes;
}

bool cgi_is_edited_line(const cg_record *record, const cg_record *other)
{
    return (record->id_is_of_line || other->id_is_of_line) && !cgi_has_same_result(record, other);
}

cg_status cgi_refuse_edited_file(const char *path, cg_error **error)
{
    return cgi_fail_at(error, CG_BAD_FORMAT, (cgi_where){.path = path, .remedy = CG_REMEDY_SOURCE},
                       "this file has been edited or replaced since it was imported; put its "
                       "earlier lines back, or, if all its scores are new, import it under a new "
                       "source name");
}

cg_record cgi_known_record(const cgi_known *known)
{
    cg_record record = known->gains ? *known->gains : (cg_record){0};
    record.id = known->id.text;
    record.id_is_of_line = known->id_is_of_line;
    record.kind = known->kind;
    record.value = known->value;
    record.final_balance = known->final_balance;
    if (known->has_history)
        record.history = "its own";
    return record;
}

cg_status cgi_index_add(cgi_table *index, const cg_record *record, size_t source)
{
    cgi_known *known = cgi_table_get(index, record->id);
    if (!known)
        return CG_OUT_OF_MEMORY;
    if (known->kind == CG_RECORD_NONE)
        *known = (cgi_known){.id = known->id,
                             .id_is_of_line = record->id_is_of_line,
                             .has_history = record->history != NULL,
                             .kind = record->kind,
                             .source = source,
                             .value = record->value,
                             .final_balance = record->final_balance};
    cg_record merged = cgi_known_record(known);
    bool is_corrected = cgi_take_corrections(&merged, record);
    if (!cgi_take_history(&merged, record) && !is_corrected)
        return CG_OK;
    if (!known->gains)
        known->gains = calloc(1, sizeof *known->gains);
    return known->gains ? cgi_record_replace(known->gains, &merged) : CG_OUT_OF_MEMORY;
}

void cgi_index_release(cgi_table *index)
{
    for (size_t i = 0; i < index->count; i++)
        cg_record_free(((cgi_known *)cgi_table_at(index, i))->gains);
    cgi_table_release(index);
}
