#include "scores/sqlite/checkpoint.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* A change to any one value changes the result. It guards against accidents, not against people. */
static int64_t mix(int64_t digest, int64_t value)
{
    uint64_t bits = ((uint64_t)digest ^ (uint64_t)value) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    return (int64_t)(bits ^ bits >> 32);
}

int64_t cgi_checkpoint_digest_row(int64_t digest, const cgi_rows *rows)
{
    const cg_record *record = &rows->record;
    digest = mix(mix(mix(digest, rows->id), record->kind), record->value);
    return mix(mix(mix(digest, record->starting_balance), record->final_balance), record->practice);
}

/* The same whether a player's games come one by one or all together, and in any order. */
static int64_t digest_standing(int64_t digest, const char *player, int64_t wins, int64_t losses)
{
    int64_t name = 0;
    for (; *player; player++)
        name = mix(name, (unsigned char)*player);
    return (int64_t)((uint64_t)digest + (uint64_t)wins * (uint64_t)mix(name, 1) +
                     (uint64_t)losses * (uint64_t)mix(name, 2));
}

/* The table's columns: these numbers, then the leaders and the seal. */
enum { NUMBERS = 7, LEADERS = NUMBERS, SEAL };

static int64_t *number_at(cgi_checkpoint *checkpoint, int column)
{
    int64_t *numbers[NUMBERS] = {&checkpoint->through,
                                 &checkpoint->row_count,
                                 &checkpoint->row_digest,
                                 &checkpoint->player_wins,
                                 &checkpoint->computer_wins,
                                 &checkpoint->standings_digest,
                                 &checkpoint->least_leading_score};
    return numbers[column];
}

/* It takes in the schema's version, so it breaks if the triggers may have been away, and in a copy
 * that was recovered from a damaged file. */
static int64_t seal_of(cgi_connection *connection, cgi_checkpoint *checkpoint)
{
    int64_t seal = cgi_connection_ask(connection, "PRAGMA schema_version");
    for (int column = 0; column < NUMBERS; column++)
        seal = mix(seal, *number_at(checkpoint, column));
    for (size_t i = 0; i < checkpoint->leader_count; i++)
        seal = mix(seal, checkpoint->leaders[i]);
    return seal;
}

static void read_columns(cgi_checkpoint *checkpoint, sqlite3_stmt *row)
{
    for (int column = 0; column < NUMBERS; column++)
        *number_at(checkpoint, column) = sqlite3_column_int64(row, column);
    char *ids = (char *)sqlite3_column_text(row, LEADERS);
    while (ids && *ids && checkpoint->leader_count < CGI_MOST_LEADERS)
        checkpoint->leaders[checkpoint->leader_count++] = strtoll(ids, &ids, 10);
    checkpoint->seal = sqlite3_column_int64(row, SEAL);
}

bool cgi_checkpoint_load(cgi_connection *connection, cgi_checkpoint *checkpoint)
{
    *checkpoint = (cgi_checkpoint){0};
    if (!cgi_connection_ask(connection,
                            "SELECT 1 FROM sqlite_master WHERE name = 'records_checkpoint'"))
        return false;
    cgi_checkpoint found = {0};
    sqlite3_stmt *row = cgi_connection_prepare(connection, "SELECT * FROM records_checkpoint");
    bool exists = cgi_connection_step(connection, row);
    if (exists)
        read_columns(&found, row);
    sqlite3_finalize(row);
    if (!exists || found.seal != seal_of(connection, &found))
        return false;
    *checkpoint = found;
    return true;
}

static void save(cgi_connection *connection, cgi_checkpoint *checkpoint)
{
    char ids[CGI_MOST_LEADERS * sizeof " -9223372036854775808"] = "";
    for (size_t i = 0, length = 0; i < checkpoint->leader_count; i++)
        length += (size_t)snprintf(ids + length, sizeof ids - length, " %" PRId64,
                                   checkpoint->leaders[i]);
    int64_t seal = seal_of(connection, checkpoint);
    cgi_connection_run(connection, "DELETE FROM records_checkpoint");
    sqlite3_stmt *insert = cgi_connection_prepare(
        connection, "INSERT INTO records_checkpoint VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    if (!insert)
        return;
    for (int column = 0; column < NUMBERS; column++)
        sqlite3_bind_int64(insert, 1 + column, *number_at(checkpoint, column));
    sqlite3_bind_text(insert, 1 + LEADERS, ids, -1, SQLITE_STATIC);
    sqlite3_bind_int64(insert, 1 + SEAL, seal);
    cgi_connection_step(connection, insert);
    sqlite3_finalize(insert);
}

/* A checkpoint while rows are being taken in. */
typedef struct {
    cgi_connection *connection;
    cgi_checkpoint checkpoint;
    cg_leaderboard *board; /* NULL until a score may change the leaders */
    sqlite3_stmt *count_game;
} progress;

#define UNRANKED_FIELDS (CGI_ALL_FIELDS & ~CGI_FIELD(CG_FIELD_TIME) & ~CGI_FIELD(CG_FIELD_PLAYER))

/* The board does not look at balances, so one of them carries the row's id through it. */
static void offer(progress *work, const cgi_rows *rows)
{
    cg_record entry = {.kind = CG_RECORD_HIGH_SCORE,
                       .value = rows->record.value,
                       .time = rows->record.time,
                       .player = rows->record.player,
                       .final_balance = rows->id};
    if (cgi_leaderboard_add(work->board, &entry) != CG_OK)
        cgi_connection_report_no_memory(work->connection);
}

static bool recall_leaders(progress *work)
{
    work->board = calloc(1, sizeof *work->board);
    if (!work->board) {
        cgi_connection_report_no_memory(work->connection);
        return false;
    }
    work->board->count = CGI_MOST_LEADERS;
    cgi_rows rows = cgi_rows_open(work->connection, UNRANKED_FIELDS);
    for (size_t i = 0; i < work->checkpoint.leader_count; i++) {
        if (cgi_rows_fetch(&rows, work->checkpoint.leaders[i]))
            offer(work, &rows);
    }
    cgi_rows_pause(&rows);
    return true;
}

static void settle_leaders(progress *work)
{
    if (cgi_leaderboard_finish(work->board) != CG_OK) {
        cgi_connection_report_no_memory(work->connection);
        return;
    }
    const cg_records *best = &work->board->best;
    work->checkpoint.leader_count = best->count;
    for (size_t i = 0; i < best->count; i++)
        work->checkpoint.leaders[i] = best->items[i].final_balance;
    if (best->count == CGI_MOST_LEADERS)
        work->checkpoint.least_leading_score = best->items[best->count - 1].value;
}

static void count_game(progress *work, const char *player, bool won)
{
    if (!work->count_game)
        work->count_game = cgi_connection_prepare(
            work->connection, "INSERT INTO records_standings VALUES (?1, ?2, ?3) ON CONFLICT "
                              "(player) DO UPDATE SET wins = wins + ?2, losses = losses + ?3");
    if (!work->count_game)
        return;
    sqlite3_bind_text(work->count_game, 1, player, -1, SQLITE_STATIC);
    sqlite3_bind_int(work->count_game, 2, won);
    sqlite3_bind_int(work->count_game, 3, !won);
    cgi_connection_step(work->connection, work->count_game);
    work->checkpoint.standings_digest =
        digest_standing(work->checkpoint.standings_digest, player, won, !won);
}

static void take_in(progress *work, const cgi_rows *rows)
{
    cgi_checkpoint *checkpoint = &work->checkpoint;
    const cg_record *record = &rows->record;
    checkpoint->through = rows->id;
    checkpoint->row_count++;
    checkpoint->row_digest = cgi_checkpoint_digest_row(checkpoint->row_digest, rows);
    if (record->kind == CG_RECORD_WIN) {
        bool won = record->value == CG_SIDE_PLAYER;
        checkpoint->player_wins += won;
        checkpoint->computer_wins += !won;
        if (record->player && !record->practice)
            count_game(work, record->player, won);
    } else if (!record->practice && record->value >= checkpoint->least_leading_score) {
        if (work->board || recall_leaders(work))
            offer(work, rows);
    }
}

void cgi_checkpoint_advance(cgi_connection *connection, uint64_t most)
{
    progress work = {.connection = connection};
    if (!cgi_checkpoint_load(connection, &work.checkpoint))
        cgi_connection_run(connection, "DELETE FROM records_standings");
    cgi_rows rows = cgi_rows_open(connection, UNRANKED_FIELDS);
    if (work.checkpoint.row_count > 0)
        cgi_rows_skip_through(&rows, work.checkpoint.through);
    /* It stops short of a row that is not a record, which readers then meet and report. */
    for (; most > 0 && cgi_rows_next(&rows) && !rows.fault; most--)
        take_in(&work, &rows);
    cgi_rows_pause(&rows);
    if (work.board)
        settle_leaders(&work);
    cg_leaderboard_free(work.board);
    save(connection, &work.checkpoint);
}

static void rank_players(const cgi_checkpoint *checkpoint, cgi_connection *connection,
                         cg_leaderboard *board)
{
    int64_t digest = 0;
    sqlite3_stmt *row =
        cgi_connection_prepare(connection, "SELECT player, wins, losses FROM records_standings");
    while (cgi_connection_step(connection, row)) {
        const char *player = (const char *)sqlite3_column_text(row, 0);
        int64_t wins = sqlite3_column_int64(row, 1);
        int64_t losses = sqlite3_column_int64(row, 2);
        if (!player && sqlite3_errcode(connection->database) == SQLITE_NOMEM)
            cgi_connection_report_no_memory(connection);
        if (!player || sqlite3_column_bytes(row, 0) > CGI_LONGEST_NAME)
            continue;
        digest = digest_standing(digest, player, wins, losses);
        if (cgi_leaderboard_add_wins(board, player, (uint64_t)wins, (uint64_t)losses) != CG_OK)
            cgi_connection_report_no_memory(connection);
    }
    if (digest != checkpoint->standings_digest)
        cgi_connection_report_damage(connection, "the players' wins do not add up");
}

void cgi_checkpoint_rank(const cgi_checkpoint *checkpoint, cgi_rows *rows, cg_sink *sink)
{
    for (size_t i = 0; i < checkpoint->leader_count && i < sink->leaderboard->count; i++) {
        if (cgi_rows_fetch(rows, checkpoint->leaders[i]))
            cgi_sink_take(sink, &rows->record);
    }
    rank_players(checkpoint, rows->connection, sink->leaderboard);
}
