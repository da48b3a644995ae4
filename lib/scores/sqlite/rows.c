#include "scores/sqlite/rows.h"

#include "scores/dates.h"

#include <inttypes.h>
#include <string.h>

/* `onward` gives the table's columns and then this; `backward` gives the time and then this. */
enum { ONWARD_NUMBER = CGI_COLUMN_CHECKSUM + 1, BACKWARD_NUMBER = CGI_COLUMN_TIME + 1 };

cgi_rows cgi_rows_open(cgi_connection *connection, cgi_layout layout, cgi_fields ignores)
{
    if (ignores & CGI_FIELD(CG_FIELD_HISTORY))
        layout.columns &= ~(1U << CGI_COLUMN_HISTORY);
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "SELECT ");
    for (int column = 0; column <= CGI_COLUMN_CHECKSUM; column++)
        sqlite3_str_appendf(sql, "%s, ", cgi_schema_column(layout, column));
    sqlite3_str_appendall(sql, "_rowid_ FROM records WHERE _rowid_ >= ? ORDER BY _rowid_");
    cgi_rows rows = {.connection = connection, .ignores = ignores};
    rows.onward = cgi_connection_prepare_built(connection, sql);
    rows.backward = cgi_connection_prepare(
        connection,
        "SELECT recorded_at, _rowid_ FROM records WHERE _rowid_ < ? ORDER BY _rowid_ DESC");
    return rows;
}

static uint64_t mix(uint64_t sum, uint64_t value)
{
    uint64_t bits = (sum ^ value) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    return bits ^ bits >> 32;
}

static uint64_t mix_cell(uint64_t sum, cgi_cell cell)
{
    const unsigned char *text = (const unsigned char *)cell.text;
    while (text && *text) {
        uint64_t word = 0;
        for (int bytes = 0; bytes < 8 && *text; bytes++)
            word = word << 8 | *text++;
        sum = mix(sum, word);
    }
    return mix(sum, (uint64_t)cell.number);
}

/* The history has the upper half to itself, since most readers pass over it. Stored rows depend on
 * the result, so it must never change. */
int64_t cgi_row_checksum(const cgi_cell cells[CGI_COLUMNS])
{
    uint64_t sum = 0;
    for (int column = 0; column < CGI_COLUMNS; column++) {
        if (column != CGI_COLUMN_HISTORY)
            sum = mix_cell(sum, cells[column]);
    }
    return (int64_t)(mix_cell(0, cells[CGI_COLUMN_HISTORY]) << 32 | (uint32_t)sum);
}

void cgi_rows_report_disorder(const cgi_rows *rows)
{
    cgi_connection_report_damage(rows->connection, "rows are missing or out of order");
}

/* Every true row has a time, and one that has been zeroed has none. */
static void check_not_blank(const cgi_rows *rows, sqlite3_stmt *row)
{
    if (sqlite3_column_type(row, CGI_COLUMN_TIME) == SQLITE_NULL)
        cgi_connection_report_damage(rows->connection, "a row is blank");
}

static int64_t seconds_of(const char *text, size_t length)
{
    int64_t seconds;
    if (length == CGI_STAMP_LENGTH && cgi_stamp_read(text, &seconds))
        return seconds;
    cgi_date date;
    bool readable = cgi_date_read(text, length, CG_DATE_ORDER_NONE, &date) == CGI_DATE_READ;
    return readable ? cgi_date_in_utc(&date) : CGI_BAD_CELL;
}

static cgi_cell read_cell(const cgi_rows *rows, int column)
{
    sqlite3_value *value = sqlite3_column_value(rows->onward, column);
    int stored_as = sqlite3_value_type(value);
    cgi_column_type type = cgi_columns[column].type;
    if (stored_as == SQLITE_NULL)
        return (cgi_cell){0};
    if (type == CGI_HOLDS_NUMBER || type == CGI_HOLDS_MARK)
        return (cgi_cell){true, .number = stored_as == SQLITE_INTEGER ? sqlite3_value_int64(value)
                                                                      : CGI_BAD_CELL};
    const char *text = (const char *)sqlite3_value_text(value);
    size_t length = (size_t)sqlite3_value_bytes(value);
    if (!text)
        cgi_connection_report_no_memory(rows->connection);
    if (!text || strlen(text) != length)
        return (cgi_cell){true, .number = CGI_BAD_CELL};
    /* An editor with a grid saves a cleared cell as empty text. */
    if (length == 0 && column != CGI_COLUMN_TIME && column != CGI_COLUMN_WINNER)
        return (cgi_cell){0};
    return type == CGI_HOLDS_TIME ? (cgi_cell){true, .number = seconds_of(text, length)}
                                  : (cgi_cell){true, .text = text};
}

static bool fits_checksum(const cgi_rows *rows, const cgi_cell cells[CGI_COLUMNS])
{
    if (sqlite3_column_type(rows->onward, CGI_COLUMN_CHECKSUM) == SQLITE_NULL)
        return true;
    int64_t stored = sqlite3_column_int64(rows->onward, CGI_COLUMN_CHECKSUM);
    uint64_t differences = (uint64_t)stored ^ (uint64_t)cgi_row_checksum(cells);
    return (rows->ignores & CGI_FIELD(CG_FIELD_HISTORY) ? (uint32_t)differences : differences) == 0;
}

static bool read_row(cgi_rows *rows)
{
    rows->number = sqlite3_column_int64(rows->onward, ONWARD_NUMBER);
    rows->has_place = true;
    check_not_blank(rows, rows->onward);
    cgi_cell cells[CGI_COLUMNS];
    for (int column = 0; column < CGI_COLUMNS; column++)
        cells[column] = read_cell(rows, column);
    rows->fault = cgi_record_of(cells, &rows->record);
    if (!rows->fault && !fits_checksum(rows, cells))
        rows->fault = "does not fit its checksum";
    if (!rows->fault && !rows->record.id && !(rows->ignores & CGI_FIELD(CG_FIELD_ID))) {
        if (rows->origin.words[0] == 0)
            rows->origin = cgi_origin_of(rows->connection->call.source);
        cgi_give_row_id(&rows->record, rows->origin, rows->number, &rows->derived_id);
    }
    return rows->connection->status == CG_OK;
}

bool cgi_rows_require_record(const cgi_rows *rows)
{
    cgi_connection *connection = rows->connection;
    const cgi_score_file *file = connection->call.state;
    if (rows->fault)
        connection->status = cgi_fail_at(
            connection->call.error, CG_BAD_FORMAT, (cgi_where){.path = file->given},
            "the row with id %" PRId64 " %s; correct or delete it. If nobody edited it, the "
            "database is damaged: restore a backup",
            rows->number, rows->fault);
    return !rows->fault;
}

static bool seek(cgi_rows *rows, int64_t number)
{
    if (rows->connection->status != CG_OK)
        return false;
    sqlite3_reset(rows->onward);
    sqlite3_bind_int64(rows->onward, 1, number);
    return cgi_connection_step(rows->connection, rows->onward);
}

/* Steps back from the row that `onward` has `found`, or else from the end. Returns whether there is
 * a row there, whose number it sets. */
static bool look_back(const cgi_rows *rows, bool found, int64_t *number)
{
    if (rows->connection->status != CG_OK)
        return false;
    if (found)
        sqlite3_bind_int64(rows->backward, 1, sqlite3_column_int64(rows->onward, ONWARD_NUMBER));
    else
        sqlite3_bind_double(rows->backward, 1, 2.0 * (double)INT64_MAX);
    if (!cgi_connection_step(rows->connection, rows->backward))
        return false;
    *number = sqlite3_column_int64(rows->backward, BACKWARD_NUMBER);
    check_not_blank(rows, rows->backward);
    /* Damage that lowered this row's number shows only against the row before it. */
    if (cgi_connection_step(rows->connection, rows->backward) &&
        sqlite3_column_int64(rows->backward, BACKWARD_NUMBER) >= *number)
        cgi_rows_report_disorder(rows);
    sqlite3_reset(rows->backward);
    return true;
}

void cgi_rows_check_end(const cgi_rows *rows) { look_back(rows, false, &(int64_t){0}); }

static bool advance(cgi_rows *rows)
{
    if (rows->running) {
        rows->running = cgi_connection_step(rows->connection, rows->onward);
    } else if (!rows->has_place || rows->number < INT64_MAX) {
        rows->running = seek(rows, rows->has_place ? rows->number + 1 : INT64_MIN);
        /* A search goes by numbers that may be damaged, and can land too far on. */
        int64_t before;
        if (look_back(rows, rows->running, &before) && (!rows->has_place || before > rows->number))
            cgi_rows_report_disorder(rows);
    }
    if (rows->running && rows->has_place &&
        sqlite3_column_int64(rows->onward, ONWARD_NUMBER) <= rows->number)
        cgi_rows_report_disorder(rows);
    return rows->running && rows->connection->status == CG_OK;
}

bool cgi_rows_next(cgi_rows *rows) { return advance(rows) && read_row(rows); }

bool cgi_rows_fetch(cgi_rows *rows, int64_t number)
{
    if (!seek(rows, number) || sqlite3_column_int64(rows->onward, ONWARD_NUMBER) != number)
        cgi_rows_report_disorder(rows);
    return rows->connection->status == CG_OK && read_row(rows);
}

/* Looks one row ahead first: damage that raised a row's number shows only against the next. */
void cgi_rows_pause(cgi_rows *rows)
{
    if (rows->running)
        advance(rows);
    sqlite3_reset(rows->onward);
    rows->running = false;
}
