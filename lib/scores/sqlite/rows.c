#include "scores/sqlite/rows.h"

#include "scores/sqlite/schema.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    ROW_ID,
    TIME_TEXT,
    HIGH_SCORE,
    WINNER,
    TIME,
    STARTING_BALANCE,
    FINAL_BALANCE,
    PRACTICE,
    RECORD_ID,
    PLAYER,
    STATION,
    RULES,
    HISTORY
};

static const char *unless_ignored(cgi_fields ignores, cg_field field, const char *column)
{
    return ignores & CGI_FIELD(field) ? "NULL" : column;
}

cgi_rows cgi_rows_open(cgi_connection *connection, cgi_fields ignores)
{
    cgi_rows rows = {.connection = connection, .has_details = cgi_schema_has_details(connection)};
    char details[100] = "";
    if (rows.has_details)
        snprintf(details, sizeof details,
                 ", starting_balance, final_balance, practice, record_id, %s, %s, %s, %s",
                 unless_ignored(ignores, CG_FIELD_PLAYER, "player"),
                 unless_ignored(ignores, CG_FIELD_STATION, "station"),
                 unless_ignored(ignores, CG_FIELD_RULES, "rules"),
                 unless_ignored(ignores, CG_FIELD_HISTORY, "history"));
    char sql[300];
    snprintf(sql, sizeof sql,
             "SELECT rowid, recorded_at, high_score, winner, %s%s "
             "FROM records WHERE rowid >= ? ORDER BY rowid",
             unless_ignored(ignores, CG_FIELD_TIME, "strftime('%s', recorded_at)"), details);
    rows.onward = cgi_connection_prepare(connection, sql);
    rows.backward = cgi_connection_prepare(
        connection, "SELECT rowid, recorded_at FROM records WHERE rowid < ? ORDER BY rowid DESC");
    return rows;
}

static void report_disorder(const cgi_rows *rows)
{
    cgi_connection_report_damage(rows->connection, "rows are missing or out of order");
}

/* No column of ours holds a NUL, so one is taken for zeros on the disk. */
static const char *read_text(const cgi_rows *rows, sqlite3_value *cell)
{
    if (sqlite3_value_type(cell) == SQLITE_NULL)
        return NULL;
    const char *text = (const char *)sqlite3_value_text(cell);
    if (!text)
        cgi_connection_report_no_memory(rows->connection);
    else if (strlen(text) != (size_t)sqlite3_value_bytes(cell))
        cgi_connection_report_damage(rows->connection, "part of a row is blank");
    return text;
}

/* -1, which no field can be, for anything but a whole number or NULL. */
static int64_t read_number(sqlite3_value *cell)
{
    int type = sqlite3_value_type(cell);
    return type == SQLITE_INTEGER ? sqlite3_value_int64(cell) : type == SQLITE_NULL ? 0 : -1;
}

/* Checks can be switched off, so an edit can make a row that is not a record. */
static const char *read_result(cgi_rows *rows)
{
    sqlite3_value *score = sqlite3_column_value(rows->onward, HIGH_SCORE);
    const char *winner = read_text(rows, sqlite3_column_value(rows->onward, WINNER));
    cg_record *record = &rows->record;
    *record = (cg_record){.kind = winner ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE,
                          .value = winner ? CG_SIDE_NONE : read_number(score)};
    if (winner && strcmp(winner, "player") == 0)
        record->value = CG_SIDE_PLAYER;
    else if (winner && strcmp(winner, "computer") == 0)
        record->value = CG_SIDE_COMPUTER;
    bool has_score = sqlite3_value_type(score) != SQLITE_NULL;
    if (has_score == (winner != NULL) || !cgi_record_is_valid(record))
        return "holds neither a valid high score nor a winner";
    int64_t time = sqlite3_column_int64(rows->onward, TIME);
    record->time = time >= 0 && time <= CGI_LATEST_TIME ? time : CG_TIME_UNKNOWN;
    return NULL;
}

/* An editor with a grid saves a cleared cell as empty text. */
static const char *read_field(const cgi_rows *rows, int column)
{
    const char *text = read_text(rows, sqlite3_column_value(rows->onward, column));
    return text && *text ? text : NULL;
}

static const char *read_details(cgi_rows *rows)
{
    cg_record *record = &rows->record;
    record->starting_balance = read_number(sqlite3_column_value(rows->onward, STARTING_BALANCE));
    record->final_balance = read_number(sqlite3_column_value(rows->onward, FINAL_BALANCE));
    int64_t practice = read_number(sqlite3_column_value(rows->onward, PRACTICE));
    record->practice = practice == 1;
    if (practice != record->practice)
        return "has a practice mark that is neither 0 nor 1";
    if (!cgi_record_is_valid(record))
        return "has a balance that is not valid";
    record->id = read_field(rows, RECORD_ID);
    record->player = read_field(rows, PLAYER);
    record->station = read_field(rows, STATION);
    record->rules = read_field(rows, RULES);
    record->history = read_field(rows, HISTORY);
    if (cgi_record_has_text(record) && !cgi_record_is_valid(record))
        return "has a name, record_id, rules or history that is not valid";
    return NULL;
}

/* Every true row has a time, and one that has been zeroed has none. */
static void check_not_blank(const cgi_rows *rows, sqlite3_stmt *row)
{
    if (!read_text(rows, sqlite3_column_value(row, TIME_TEXT)))
        cgi_connection_report_damage(rows->connection, "a row is blank");
}

static bool read_row(cgi_rows *rows)
{
    rows->id = sqlite3_column_int64(rows->onward, ROW_ID);
    rows->has_place = true;
    check_not_blank(rows, rows->onward);
    rows->fault = read_result(rows);
    if (!rows->fault && rows->has_details)
        rows->fault = read_details(rows);
    return rows->connection->status == CG_OK;
}

static bool seek(cgi_rows *rows, int64_t id)
{
    if (rows->connection->status != CG_OK)
        return false;
    sqlite3_reset(rows->onward);
    sqlite3_bind_int64(rows->onward, 1, id);
    return cgi_connection_step(rows->connection, rows->onward);
}

/* A search goes by keys that may be damaged, and can land too far on. One step back, from the row
 * that it `found` or else from the end, must bring us to where we were. */
static void check_none_skipped(const cgi_rows *rows, bool found)
{
    if (rows->connection->status != CG_OK)
        return;
    if (found)
        sqlite3_bind_int64(rows->backward, 1, sqlite3_column_int64(rows->onward, ROW_ID));
    else
        sqlite3_bind_double(rows->backward, 1, 2.0 * (double)INT64_MAX);
    bool sound = !rows->must_remain;
    if (cgi_connection_step(rows->connection, rows->backward)) {
        int64_t before = sqlite3_column_int64(rows->backward, ROW_ID);
        check_not_blank(rows, rows->backward);
        sound = rows->has_place && (rows->must_remain ? before == rows->id : before <= rows->id);
        /* Only the row before that can show that its id is too low. */
        if (cgi_connection_step(rows->connection, rows->backward))
            sound &= sqlite3_column_int64(rows->backward, ROW_ID) < before;
    }
    sqlite3_reset(rows->backward);
    if (!sound)
        report_disorder(rows);
}

static bool advance(cgi_rows *rows)
{
    if (rows->running) {
        rows->running = cgi_connection_step(rows->connection, rows->onward);
    } else if (!rows->has_place || rows->id < INT64_MAX) {
        rows->running = seek(rows, rows->has_place ? rows->id + 1 : INT64_MIN);
        check_none_skipped(rows, rows->running);
        rows->must_remain = false;
    }
    if (rows->running && rows->has_place && sqlite3_column_int64(rows->onward, ROW_ID) <= rows->id)
        report_disorder(rows);
    return rows->running && rows->connection->status == CG_OK;
}

void cgi_rows_skip_through(cgi_rows *rows, int64_t id)
{
    rows->running = false;
    rows->has_place = rows->must_remain = true;
    rows->id = id;
}

bool cgi_rows_next(cgi_rows *rows) { return advance(rows) && read_row(rows); }

static bool is_record(const cgi_rows *rows)
{
    cgi_connection *connection = rows->connection;
    const cgi_score_file *file = connection->call.state;
    if (rows->fault)
        connection->status = cgi_fail_at(
            connection->call.error, CG_BAD_FORMAT, (cgi_where){.path = file->given},
            "the row with id %" PRId64 " %s; correct or delete it. If nobody edited it, the "
            "database is damaged: restore a backup",
            rows->id, rows->fault);
    return !rows->fault;
}

bool cgi_rows_next_record(cgi_rows *rows) { return cgi_rows_next(rows) && is_record(rows); }

bool cgi_rows_fetch(cgi_rows *rows, int64_t id)
{
    rows->running = seek(rows, id);
    if (!rows->running || sqlite3_column_int64(rows->onward, ROW_ID) != id)
        report_disorder(rows);
    return rows->connection->status == CG_OK && read_row(rows) && is_record(rows);
}

/* Only the row that follows can show that this one's id is too high. */
void cgi_rows_pause(cgi_rows *rows)
{
    if (rows->running)
        advance(rows);
    sqlite3_reset(rows->onward);
    rows->running = false;
}
