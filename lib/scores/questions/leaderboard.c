/* A ranking for each kind of record and each set of rules. */
#include "core/error.h"
#include "core/optional_out.h"
#include "scores/questions/ranking.h"
#include "scores/questions/reading.h"
#include "scores/record/list.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const cgi_ranked *row;
    const char *rules;
} line;

struct cg_leaderboard {
    cgi_table rankings;
    line *lines; /* every ranking's rows: the high scores, and then the players */
    size_t line_count;
    cg_records high_scores; /* it borrows the rows' text */
};

typedef struct {
    const cg_query *query;
    size_t length;
    cgi_table *rankings;
    const cgi_table *own; /* while a player's rivals are being ranked: that player's rankings */
} drawing_up;

static cgi_ranking *ranking_for(const drawing_up *job, const cg_record *record)
{
    const cgi_filter *filter = &job->query->filter;
    const char *rules = filter->has_rules || !record->rules ? filter->rules : record->rules;
    char key[sizeof((cgi_ranking){0}).key];
    key[0] = (char)('0' + record->kind);
    memcpy(key + 1, rules, strlen(rules) + 1);
    cgi_ranking *ranking = cgi_table_get(job->rankings, key);
    if (ranking && ranking->kind == CG_RECORD_NONE) {
        ranking->kind = record->kind;
        ranking->length = job->length;
        ranking->rows = CGI_TABLE_OF(cgi_ranked);
    }
    return ranking;
}

/* The player's row in the list that matches that ranking; NULL if they are not in it. */
static cgi_ranked *own_row(const drawing_up *job, const cgi_ranking *ranking)
{
    const cgi_ranking *own = cgi_table_find(job->own, ranking->key);
    return own && own->rows.count > 0 ? cgi_table_at(&own->rows, 0) : NULL;
}

static cg_status take(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    const drawing_up *job = scan->context;
    bool is_win = record->kind == CG_RECORD_WIN;
    if (record->is_void || (record->practice && !job->query->counts_practice) ||
        (is_win && !record->player))
        return CG_OK;
    cgi_ranking *ranking = ranking_for(job, record);
    if (!ranking)
        return CG_OUT_OF_MEMORY;
    if (is_win || !job->own)
        return cgi_ranking_add(ranking, record, copies);
    cgi_ranked *own = own_row(job, ranking);
    if (!own || record->value <= own->record.value)
        return CG_OK;
    if (record->player)
        return cgi_ranking_add(ranking, record, copies);
    own->place++; /* nameless rivals could be any number, so they are counted and not kept */
    return CG_OK;
}

static cg_status draw_up(drawing_up job, cg_error **error)
{
    cgi_scan scan = {.ignores = CGI_FIELD(CG_FIELD_HISTORY),
                     .best = job.query->counts_practice ? 0 : job.length,
                     .take = take,
                     .context = &job,
                     .may_count_wins = true};
    cg_status status = cgi_query_read(job.query, &scan, NULL, error);
    for (size_t i = 0; status == CG_OK && i < job.rankings->count; i++)
        cgi_ranking_sort(cgi_table_at(job.rankings, i));
    return status;
}

static void release(cgi_table *rankings)
{
    for (size_t i = 0; i < rankings->count; i++)
        cgi_ranking_release(cgi_table_at(rankings, i));
    cgi_table_release(rankings);
}

/* One player's rows all start in first place. This moves each down past every rival ahead of it. */
static cg_status find_true_places(const cg_query *query, const cgi_table *own, cg_error **error)
{
    cg_query everyone = *query;
    everyone.filter.player[0] = '\0';
    cgi_table rivals = CGI_TABLE_OF(cgi_ranking);
    drawing_up job = {.query = &everyone, .length = SIZE_MAX, .rankings = &rivals, .own = own};
    cg_status status = draw_up(job, error);
    for (size_t i = 0; status == CG_OK && i < rivals.count; i++) {
        const cgi_ranking *ranking = cgi_table_at(&rivals, i);
        cgi_ranked *row = own_row(&job, ranking);
        for (size_t at = 0; row && at < ranking->rows.count; at++) {
            const cgi_ranked *rival = cgi_table_at(&ranking->rows, at);
            row->place += cgi_is_ahead(rival, row) && strcmp(rival->key, row->key) != 0;
        }
    }
    release(&rivals);
    return status;
}

static int by_kind_and_rules(const void *first, const void *second)
{
    return strcmp(((const cgi_ranking *)first)->key, ((const cgi_ranking *)second)->key);
}

static cg_status lay_out(cg_leaderboard *board)
{
    cgi_table_sort(&board->rankings, by_kind_and_rules);
    size_t total = 1;
    for (size_t i = 0; i < board->rankings.count; i++)
        total += ((const cgi_ranking *)cgi_table_at(&board->rankings, i))->rows.count;
    board->lines = calloc(total, sizeof *board->lines);
    if (!board->lines || cgi_records_reserve(&board->high_scores, total) != CG_OK)
        return CG_OUT_OF_MEMORY;
    for (size_t i = 0; i < board->rankings.count; i++) {
        const cgi_ranking *ranking = cgi_table_at(&board->rankings, i);
        for (size_t at = 0; at < ranking->rows.count; at++) {
            const cgi_ranked *row = cgi_table_at(&ranking->rows, at);
            board->lines[board->line_count++] = (line){row, ranking->key + 1};
            if (ranking->kind == CG_RECORD_HIGH_SCORE)
                board->high_scores.items[board->high_scores.count++] = row->record;
        }
    }
    return CG_OK;
}

cg_status cg_query_rank(const cg_query *query, size_t count, cg_leaderboard **leaderboard,
                        cg_error **error)
{
    if (leaderboard)
        *leaderboard = NULL;
    if (!query || !leaderboard)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_leaderboard *board = calloc(1, sizeof *board);
    if (!board)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    board->rankings = CGI_TABLE_OF(cgi_ranking);
    cg_status status =
        draw_up((drawing_up){.query = query, .length = count, .rankings = &board->rankings}, error);
    if (status == CG_OK && *query->filter.player && board->rankings.count > 0)
        status = find_true_places(query, &board->rankings, error);
    if (status == CG_OK)
        status = cgi_report(error, lay_out(board));
    if (status == CG_OK)
        *leaderboard = board;
    else
        cg_leaderboard_free(board);
    return status;
}

void cg_leaderboard_free(cg_leaderboard *leaderboard)
{
    if (!leaderboard)
        return;
    release(&leaderboard->rankings);
    free(leaderboard->lines);
    free(leaderboard->high_scores.items);
    free(leaderboard);
}

const cg_records *cg_leaderboard_get_high_scores(const cg_leaderboard *leaderboard)
{
    return leaderboard ? &leaderboard->high_scores : NULL;
}

static const line *line_at(const cg_leaderboard *board, cg_record_kind kind, size_t index)
{
    size_t scores = board ? board->high_scores.count : 0;
    size_t players = board ? board->line_count - scores : 0;
    if (kind == CG_RECORD_HIGH_SCORE && index < scores)
        return &board->lines[index];
    return kind == CG_RECORD_WIN && index < players ? &board->lines[scores + index] : NULL;
}

const char *cg_leaderboard_player_at(const cg_leaderboard *leaderboard, size_t index,
                                     uint64_t *wins, uint64_t *losses)
{
    const line *found = line_at(leaderboard, CG_RECORD_WIN, index);
    CGI_SET_IF_WANTED(wins, found ? found->row->wins : 0);
    CGI_SET_IF_WANTED(losses, found ? found->row->losses : 0);
    return found ? found->row->record.player : NULL;
}

uint64_t cg_leaderboard_place_at(const cg_leaderboard *leaderboard, cg_record_kind kind,
                                 size_t index)
{
    const line *found = line_at(leaderboard, kind, index);
    return found ? found->row->place : 0;
}

const char *cg_leaderboard_rules_at(const cg_leaderboard *leaderboard, cg_record_kind kind,
                                    size_t index)
{
    const line *found = line_at(leaderboard, kind, index);
    return found ? found->rules : NULL;
}
