#include "scores/leaderboard.h"

#include "core/array.h"
#include "core/optional_out.h"

#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_score(const cg_record *a, const cg_record *b)
{
    return a->value != b->value ? COMPARE(b->value, a->value) : COMPARE(a->time, b->time);
}

/* Sorting pointers lets their order settle a tie, which qsort() alone would not. */
static int by_score_then_place(const void *first, const void *second)
{
    const cg_record *a = *(cg_record *const *)first;
    const cg_record *b = *(cg_record *const *)second;
    return by_score(a, b) ? by_score(a, b) : COMPARE(a, b);
}

static const char *player_of(const void *records, size_t position)
{
    return ((const cg_record *)records)[position].player;
}

/* Sorts the candidates, and drops those that can no longer reach the board. */
static cg_status keep_the_best(cg_leaderboard *board)
{
    cg_records *best = &board->best;
    cg_records kept = {0};
    cgi_lookup named = {0};
    cg_record **order = calloc(best->count + 1, sizeof(cg_record *));
    bool ready = order && cgi_records_reserve(&kept, best->count + 1) == CG_OK &&
                 cgi_lookup_reserve(&named, best->count, player_of, NULL, 0) == CG_OK;
    if (ready) {
        for (size_t i = 0; i < best->count; i++)
            order[i] = &best->items[i];
        qsort((void *)order, best->count, sizeof(cg_record *), by_score_then_place);
    }
    for (size_t i = 0; ready && i < best->count && kept.count < board->count; i++) {
        const char *player = order[i]->player;
        size_t *slot = player ? cgi_lookup_slot(&named, player, player_of, kept.items) : NULL;
        if (slot && *slot)
            continue;
        kept.items[kept.count++] = *order[i];
        order[i]->storage = NULL;
        if (slot)
            *slot = kept.count;
    }
    free((void *)order);
    free(named.slots);
    cgi_records_release(ready ? best : &kept);
    if (!ready)
        return CG_OUT_OF_MEMORY;
    *best = kept;
    board->sorted = kept.count;
    return CG_OK;
}

static cg_status add_high_score(cg_leaderboard *board, const cg_record *record)
{
    enum { LEAST_BETWEEN_SORTS = 64 };
    bool full = board->sorted == board->count;
    if (full && (board->count == 0 || by_score(record, &board->best.items[board->count - 1]) >= 0))
        return CG_OK;
    cg_record brief = *record;
    brief.history = NULL;
    cg_status status = cgi_records_add(&board->best, &brief);
    bool due = board->best.count >= 2 * board->sorted + LEAST_BETWEEN_SORTS;
    return status == CG_OK && due ? keep_the_best(board) : status;
}

static const char *name_of(const void *standings, size_t position)
{
    return ((const cgi_standing *)standings)[position].name;
}

cg_status cgi_leaderboard_add_wins(cg_leaderboard *board, const char *player, uint64_t wins,
                                   uint64_t losses)
{
    size_t count = board->standing_count;
    cgi_standing *standings =
        cgi_array_grow(board->standings, &board->standing_capacity, count + 1, sizeof *standings);
    if (!standings)
        return CG_OUT_OF_MEMORY;
    board->standings = standings;
    if (cgi_lookup_reserve(&board->players, count + 1, name_of, standings, count) != CG_OK)
        return CG_OUT_OF_MEMORY;
    size_t *slot = cgi_lookup_slot(&board->players, player, name_of, standings);
    if (*slot == 0) {
        standings[count] = (cgi_standing){0};
        memcpy(standings[count].name, player, strlen(player) + 1);
        *slot = ++board->standing_count;
    }
    standings[*slot - 1].wins += wins;
    standings[*slot - 1].losses += losses;
    return CG_OK;
}

cg_status cgi_leaderboard_add(cg_leaderboard *board, const cg_record *record)
{
    if (record->kind == CG_RECORD_HIGH_SCORE)
        return add_high_score(board, record);
    bool won = record->value == CG_SIDE_PLAYER;
    return record->player ? cgi_leaderboard_add_wins(board, record->player, won, !won) : CG_OK;
}

static int by_wins(const void *first, const void *second)
{
    const cgi_standing *a = first;
    const cgi_standing *b = second;
    if (a->wins != b->wins)
        return COMPARE(b->wins, a->wins);
    return a->losses != b->losses ? COMPARE(a->losses, b->losses) : strcmp(a->name, b->name);
}

cg_status cgi_leaderboard_finish(cg_leaderboard *board)
{
    if (board->standing_count > 1)
        qsort(board->standings, board->standing_count, sizeof *board->standings, by_wins);
    if (board->standing_count > board->count)
        board->standing_count = board->count;
    return keep_the_best(board);
}

void cg_leaderboard_free(cg_leaderboard *leaderboard)
{
    if (!leaderboard)
        return;
    cgi_records_release(&leaderboard->best);
    free(leaderboard->standings);
    free(leaderboard->players.slots);
    free(leaderboard);
}

const cg_records *cg_leaderboard_get_high_scores(const cg_leaderboard *leaderboard)
{
    return leaderboard ? &leaderboard->best : NULL;
}

const char *cg_leaderboard_player_at(const cg_leaderboard *leaderboard, size_t index,
                                     uint64_t *wins, uint64_t *losses)
{
    bool exists = leaderboard && index < leaderboard->standing_count;
    CGI_SET_IF_WANTED(wins, exists ? leaderboard->standings[index].wins : 0);
    CGI_SET_IF_WANTED(losses, exists ? leaderboard->standings[index].losses : 0);
    return exists ? leaderboard->standings[index].name : NULL;
}
