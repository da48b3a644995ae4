/* The repository in an SQLite database, and how it is written. See docs/databases.md. */
#include "scores/record/list.h"
#include "scores/sqlite/reading.h"
#include "scores/sqlite/rows.h"

/* Each statement's parameters are a row's cells, in order, and then its checksum and its number. */
enum { CHECKSUM_PARAMETER = CGI_COLUMN_CHECKSUM + 1, NUMBER_PARAMETER };

/* clang-format off */
static const char insert_row[] =
    "INSERT INTO records (recorded_at, high_score, winner, starting_balance, final_balance, "
    "practice, record_id, player, station, rules, history, wagered, void, player_corrected_at, "
    "void_corrected_at, checksum) VALUES (" CGI_TIME_TEXT("?1") ", ?2, ?3, ?4, ?5, ?6, ?7, ?8, "
    "?9, ?10, ?11, ?12, ?13, " CGI_TIME_TEXT("?14") ", " CGI_TIME_TEXT("?15") ", ?16)";

static const char correct_row[] =
    "UPDATE records SET player = ?8, history = ?11, void = ?13, "
    "player_corrected_at = " CGI_TIME_TEXT("?14") ", void_corrected_at = " CGI_TIME_TEXT("?15") ", "
    "checksum = ?16 WHERE record_id = ?7";

/* The time is put in our form, so that the index sorts it with the rest. */
static const char mark_row_checked[] =
    "UPDATE OR IGNORE records SET recorded_at = " CGI_TIME_TEXT("?1") ", record_id = ?7, "
    "checksum = ?16 WHERE _rowid_ = ?17";
/* clang-format on */

/* Ids are random, so each one costs a read and a write once their index outgrows the cache. A batch
 * this large for an empty table, as in a first backup, is therefore indexed last, by one sort. If
 * that fails, as it does when an id came twice, the change is made again the usual way. */
enum { LARGE_BATCH = 500 };

typedef struct {
    cgi_change *change;
    bool may_index_last;
    bool indexes_last;
    cgi_connection *connection;
    cgi_rows rows;
    sqlite3_stmt *look_up;
    sqlite3_stmt *insert;
    sqlite3_stmt *correct; /* NULL until it is needed */
} transaction;

static void run_on_record(cgi_connection *connection, sqlite3_stmt *statement,
                          const cg_record *record)
{
    if (connection->status != CG_OK)
        return;
    cgi_cell cells[CGI_COLUMNS];
    cgi_cells_of(record, cells);
    for (int column = 0; column < CGI_COLUMNS; column++) {
        if (cells[column].present && !cells[column].text)
            sqlite3_bind_int64(statement, column + 1, cells[column].number);
        else
            sqlite3_bind_text(statement, column + 1, cells[column].text, -1, SQLITE_STATIC);
    }
    sqlite3_bind_int64(statement, CHECKSUM_PARAMETER, cgi_row_checksum(cells));
    cgi_connection_step(connection, statement);
}

/* Gives an id and a checksum to each valid row that SQL or an earlier release has written. No
 * record changes, so the user's triggers are not told. An invalid row is left for readers to
 * report. */
static void check_new_rows(cgi_rows *rows)
{
    cgi_connection *connection = rows->connection;
    if (!cgi_rows_are_unchecked(connection))
        return;
    sqlite3_db_config(connection->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, false, NULL);
    sqlite3_stmt *unchecked = cgi_connection_prepare(
        connection, "SELECT _rowid_ " CGI_UNCHECKED_ROWS " ORDER BY _rowid_");
    sqlite3_stmt *mark = cgi_connection_prepare(connection, mark_row_checked);
    while (cgi_connection_step(connection, unchecked)) {
        int64_t number = sqlite3_column_int64(unchecked, 0);
        if (rows->has_place && number <= rows->number)
            cgi_rows_report_disorder(rows);
        if (cgi_rows_fetch(rows, number) && !rows->fault) {
            sqlite3_bind_int64(mark, NUMBER_PARAMETER, number);
            run_on_record(connection, mark, &rows->record);
        }
    }
    cgi_rows_pause(rows);
    sqlite3_db_config(connection->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, true, NULL);
}

/* Begins a transaction on a table that has the present layout. */
static cgi_rows begin(cgi_connection *connection)
{
    cgi_connection_begin_writing(connection);
    cgi_layout layout = cgi_schema_inspect(connection);
    /* A new schema is committed alone. A large first batch could otherwise reach the disk before
     * the header does, and others would not know the file for ours. */
    if (!layout.columns) {
        cgi_schema_add_columns(connection, layout);
        cgi_schema_add_indexes(connection);
        cgi_connection_commit(connection);
        cgi_connection_begin_writing(connection);
        layout = cgi_schema_inspect(connection);
    }
    if (!layout.is_current)
        cgi_schema_add_columns(connection, layout);
    cgi_rows rows = cgi_rows_open(connection, (cgi_layout){.columns = ~0U}, 0);
    cgi_rows_check_end(&rows);
    check_new_rows(&rows);
    if (!layout.is_current)
        cgi_schema_add_indexes(connection);
    return rows;
}

/* Whether a row has that id, and its number. */
static bool look_up(transaction *work, const char *id, int64_t *number)
{
    if (work->indexes_last)
        return false;
    sqlite3_bind_text(work->look_up, 1, id, -1, SQLITE_STATIC);
    bool found = cgi_connection_step(work->connection, work->look_up);
    *number = found ? sqlite3_column_int64(work->look_up, 0) : 0;
    sqlite3_reset(work->look_up);
    return found;
}

/* Looks each id up before inserting, so that the user's triggers never fire for a repeat. */
static cg_status insert(void *context, cg_record *records, size_t count)
{
    transaction *work = context;
    if (work->may_index_last && !work->indexes_last && count >= LARGE_BATCH) {
        cgi_forks_hold();
        work->indexes_last = cgi_schema_drop_indexes_if_unused(work->connection);
        cgi_forks_allow();
    }
    for (size_t i = 0; i < count && work->connection->status == CG_OK; i++) {
        cgi_forks_hold();
        records[i].repeat = look_up(work, records[i].id, &(int64_t){0});
        if (!records[i].repeat)
            run_on_record(work->connection, work->insert, &records[i]);
        cgi_forks_allow();
    }
    return work->connection->status;
}

/* It passes over an invalid row, which must not stop an import. */
static cg_status find(void *context, const cg_record *wanted, size_t count, cg_records *found)
{
    transaction *work = context;
    cgi_forks_hold();
    for (size_t i = 0; i < count; i++) {
        int64_t number;
        if (look_up(work, wanted[i].id, &number) && cgi_rows_fetch(&work->rows, number) &&
            !work->rows.fault && cg_records_add(found, &work->rows.record) != CG_OK)
            cgi_connection_report_no_memory(work->connection);
    }
    cgi_rows_pause(&work->rows);
    cgi_forks_allow();
    return work->connection->status;
}

static cg_status update(void *context, const cg_record *records, size_t count)
{
    transaction *work = context;
    cgi_forks_hold();
    if (!work->correct)
        work->correct = cgi_connection_prepare(work->connection, correct_row);
    for (size_t i = 0; i < count; i++)
        run_on_record(work->connection, work->correct, &records[i]);
    cgi_forks_allow();
    return work->connection->status;
}

static void make_change(cgi_connection *connection, void *context)
{
    transaction *work = context;
    work->connection = connection;
    work->rows = begin(connection);
    work->indexes_last = false;
    work->correct = NULL;
    work->look_up =
        cgi_connection_prepare(connection, "SELECT _rowid_ FROM records WHERE record_id = ?");
    work->insert = cgi_connection_prepare(connection, insert_row);
    if (connection->status != CG_OK)
        return;
    cgi_forks_allow();
    connection->status = work->change->run(work->change, work);
    cgi_forks_hold();
    if (work->indexes_last && connection->status == CG_OK) {
        cgi_schema_add_indexes(connection);
        work->may_index_last = false;
        connection->start_again = connection->status != CG_OK;
    }
    cgi_connection_commit(connection);
}

static cg_status write_change(cgi_call call, cgi_change *change)
{
    transaction work = {.change = change, .may_index_last = !change->repeats_likely};
    return cgi_connection_use(call, true, make_change, &work);
}

static void make_ready(cgi_connection *connection, void *unused)
{
    (void)unused;
    begin(connection);
    cgi_connection_prepare(connection, insert_row);
    cgi_connection_commit(connection);
    /* A change that is rolled back shows whether the folder can take a journal. */
    cgi_connection_begin_writing(connection);
    cgi_schema_stamp(connection);
}

static cg_status prepare(cgi_call call) { return cgi_connection_use(call, true, make_ready, NULL); }

const cgi_store *cgi_sqlite_store(void)
{
    static const cgi_store store = {.kind = CG_SCORES_SQLITE,
                                    .read = cgi_sqlite_read,
                                    .count_wins = cgi_sqlite_count_wins,
                                    .read_best = cgi_sqlite_read_best,
                                    .prepare = prepare,
                                    .write = write_change,
                                    .insert = insert,
                                    .find = find,
                                    .update = update,
                                    .destroy = cgi_score_file_free};
    return &store;
}
