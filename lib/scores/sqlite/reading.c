#include "scores/sqlite/reading.h"

#include "platform/clock.h"
#include "scores/record/list.h"
#include "scores/sqlite/groups.h"

#include <string.h>

/* A reader takes turns with writers. Its turns are long, since a steady writer makes the lock slow
 * to get back, but far shorter than any writer's timeout. */
enum { TURN_MS = 500, ROWS_BETWEEN_GLANCES = 1024 };

/* A visitor runs with no lock held, so its records are put aside, this many in one turn. */
enum { MOST_PUT_ASIDE = 16384, MOST_HISTORY_PUT_ASIDE = 2 << 20 };

typedef struct {
    cgi_scan *scan;
    void (*short_cut)(cgi_rows *rows, cgi_scan *scan); /* may be NULL */
    cgi_rows rows;
    cg_records aside;
    size_t history_aside;
} reader;

/* Returns false if the turn must end. */
static bool pass_on(reader *read)
{
    const cg_record *record = &read->rows.record;
    cgi_scan *scan = read->scan;
    if (!scan->may_call_out)
        return cgi_scan_offer(scan, record);
    if (scan->filter && !cgi_filter_accepts(scan->filter, record))
        return true;
    if (cg_records_add(&read->aside, record) != CG_OK)
        cgi_connection_report_no_memory(read->rows.connection);
    read->history_aside += record->history ? strlen(record->history) : 0;
    return read->aside.count < MOST_PUT_ASIDE && read->history_aside < MOST_HISTORY_PUT_ASIDE;
}

/* Returns true if there may be more. It goes on past `last`, which a damaged page can get wrong. */
static bool take_turn(reader *read, int64_t last)
{
    cgi_rows *rows = &read->rows;
    uint64_t end_ms = cgi_clock_steady_ms() + TURN_MS;
    for (unsigned count = 1; cgi_rows_next(rows) && cgi_rows_require_record(rows); count++) {
        if (rows->number <= last && !pass_on(read))
            return true;
        if (count % ROWS_BETWEEN_GLANCES == 0 && cgi_clock_steady_ms() >= end_ms)
            return true;
    }
    return false;
}

static void end_turn(reader *read)
{
    cgi_connection *connection = read->rows.connection;
    cgi_rows_pause(&read->rows);
    cgi_connection_commit(connection);
    cgi_forks_allow();
    for (size_t i = 0; i < read->aside.count && connection->status == CG_OK; i++)
        cgi_scan_offer(read->scan, &read->aside.items[i]);
    cgi_forks_hold();
    cgi_records_truncate(&read->aside, 0);
    read->history_aside = 0;
}

static void read_every_row(reader *read, cgi_layout layout)
{
    cgi_connection *connection = read->rows.connection;
    int64_t last = cgi_connection_ask(connection, "SELECT max(_rowid_) FROM records");
    for (;;) {
        bool more = take_turn(read, last);
        if (!more && layout.is_current)
            cgi_groups_check_row_count(connection);
        end_turn(read);
        if (!more || read->scan->stopped)
            return;
        cgi_connection_begin_reading(connection);
    }
}

static void read_by_id(reader *read, const char *prefix)
{
    cgi_connection *connection = read->rows.connection;
    sqlite3_stmt *numbers = cgi_connection_prepare(
        connection, "SELECT _rowid_ FROM records INDEXED BY records_by_id "
                    "WHERE record_id >= ?1 AND record_id < ?1 || 'g' ORDER BY _rowid_");
    if (numbers)
        sqlite3_bind_text(numbers, 1, prefix, -1, SQLITE_STATIC);
    while (cgi_connection_step(connection, numbers) &&
           cgi_rows_fetch(&read->rows, sqlite3_column_int64(numbers, 0)) &&
           cgi_rows_require_record(&read->rows))
        pass_on(read);
    end_turn(read);
}

static void answer(cgi_connection *connection, void *context)
{
    reader *read = context;
    const cgi_filter *filter = read->scan->filter ? read->scan->filter : &(cgi_filter){0};
    cgi_connection_begin_reading(connection);
    cgi_layout layout = cgi_schema_inspect(connection);
    if (!layout.columns)
        return;
    read->rows = cgi_rows_open(connection, layout, read->scan->ignores);
    /* A row that SQL has written may be invalid, or lack its id, until a writer has checked it. */
    bool indexed = layout.is_current && !cgi_rows_are_unchecked(connection);
    if (indexed && read->short_cut)
        read->short_cut(&read->rows, read->scan);
    else if (indexed && filter->id_prefix[0])
        read_by_id(read, filter->id_prefix);
    else if (!indexed || !filter->kind || cgi_groups_have_kind(connection, filter->kind))
        read_every_row(read, layout);
    cgi_records_release(&read->aside);
    connection->start_again &= !read->rows.has_place; /* a record may have been passed on */
}

cg_status cgi_sqlite_read(cgi_call call, cgi_scan *scan)
{
    return cgi_connection_use(call, false, answer, &(reader){.scan = scan});
}

cg_status cgi_sqlite_count_wins(cgi_call call, cgi_scan *scan)
{
    reader read = {.scan = scan, .short_cut = cgi_groups_count_wins};
    return cgi_connection_use(call, false, answer, &read);
}

cg_status cgi_sqlite_read_best(cgi_call call, cgi_scan *scan)
{
    reader read = {.scan = scan, .short_cut = cgi_groups_read_best};
    return cgi_connection_use(call, false, answer, &read);
}
