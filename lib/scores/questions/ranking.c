#include "scores/questions/ranking.h"

#include <cardgames/game.h>
#include <stdlib.h>
#include <string.h>

static bool beats(const cg_record *record, int64_t score, int64_t time)
{
    return record->value > score || (record->value == score && record->time < time);
}

bool cgi_is_ahead(const cgi_ranked *row, const cgi_ranked *other)
{
    if (row->record.kind == CG_RECORD_HIGH_SCORE)
        return row->record.value > other->record.value;
    return row->wins > other->wins || (row->wins == other->wins && row->losses < other->losses);
}

static int by_rank(const void *first, const void *second)
{
    const cgi_ranked *a = first;
    const cgi_ranked *b = second;
    if (cgi_is_ahead(a, b) || cgi_is_ahead(b, a))
        return cgi_is_ahead(a, b) ? -1 : 1;
    if (a->record.kind == CG_RECORD_WIN)
        return strcmp(a->key, b->key);
    if (a->record.time != b->record.time)
        return a->record.time < b->record.time ? -1 : 1;
    return (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

static void keep_first(cgi_ranking *ranking, size_t count)
{
    for (size_t i = count; i < ranking->rows.count; i++)
        free(((cgi_ranked *)cgi_table_at(&ranking->rows, i))->record.storage);
    cgi_table_truncate(&ranking->rows, count);
}

void cgi_ranking_sort(cgi_ranking *ranking)
{
    cgi_table_sort(&ranking->rows, by_rank);
    keep_first(ranking, ranking->length);
    ranking->sorted = ranking->rows.count;
    for (size_t i = 0; i < ranking->sorted; i++) {
        cgi_ranked *row = cgi_table_at(&ranking->rows, i);
        row->place = i > 0 && !cgi_is_ahead(row - 1, row) ? row[-1].place : i + 1;
        ranking->least_score = row->record.value;
        ranking->least_time = row->record.time;
    }
}

static bool is_closed_to(const cgi_ranking *ranking, const cg_record *record)
{
    return ranking->length == 0 || (ranking->sorted == ranking->length &&
                                    !beats(record, ranking->least_score, ranking->least_time));
}

/* Sorting drops the rows below the cut. Such a player needs a better score to return anyway. */
static cg_status add_high_score(cgi_ranking *ranking, cgi_ranked *row, const cg_record *record)
{
    if (row->record.kind != CG_RECORD_NONE && !beats(record, row->record.value, row->record.time))
        return CG_OK;
    cg_record brief = *record;
    brief.history = NULL;
    row->arrival = ranking->arrivals++;
    cg_status status = cgi_record_replace(&row->record, &brief);
    size_t rows = ranking->rows.count;
    if (status == CG_OK && rows >= ranking->length && rows > 2 * ranking->sorted)
        cgi_ranking_sort(ranking);
    return status;
}

static cg_status add_wins(cgi_ranked *row, const cg_record *record, uint64_t copies)
{
    *(record->value == CG_SIDE_PLAYER ? &row->wins : &row->losses) += copies;
    if (!cgi_is_better_spelling(record->player, row->record.player))
        return CG_OK;
    cg_record named = {.kind = CG_RECORD_WIN, .player = record->player};
    return cgi_record_replace(&row->record, &named);
}

cg_status cgi_ranking_add(cgi_ranking *ranking, const cg_record *record, uint64_t copies)
{
    if (record->kind == CG_RECORD_HIGH_SCORE && is_closed_to(ranking, record))
        return CG_OK;
    char key[CGI_NAME_KEY_SIZE];
    cgi_name_key(record->player, key);
    cgi_ranked *row = cgi_table_get(&ranking->rows, key);
    if (!row)
        return CG_OUT_OF_MEMORY;
    return record->kind == CG_RECORD_WIN ? add_wins(row, record, copies)
                                         : add_high_score(ranking, row, record);
}

void cgi_ranking_release(cgi_ranking *ranking)
{
    keep_first(ranking, 0);
    cgi_table_release(&ranking->rows);
}
