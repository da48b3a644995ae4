/* The repository in an SQLite database: its schema and queries. See docs/scores.md. */
#include "scores/sqlite/connection.h"

#include <inttypes.h>
#include <stdio.h>

static const char schema[] =
    "CREATE TABLE records (\n"
    "    id          INTEGER PRIMARY KEY,\n"
    "    recorded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')), -- UTC\n"
    "    high_score  INTEGER CHECK (high_score IS NULL OR (typeof(high_score) = 'integer'\n"
    "                               AND high_score BETWEEN 0 AND 9000000000000000)),\n"
    "    winner      TEXT CHECK (winner IN ('player', 'computer')),\n"
    "    CHECK ((high_score IS NULL) <> (winner IS NULL))\n"
    ")";

/* Within a transaction: false if the database is still blank, or on failure. */
static bool has_schema(cgi_connection *connection)
{
    int64_t application_id = cgi_connection_ask(connection, "PRAGMA application_id");
    int64_t version = cgi_connection_ask(connection, "PRAGMA user_version");
    bool blank = application_id == 0 && version == 0 &&
                 cgi_connection_ask(connection, "SELECT count(*) FROM sqlite_master") == 0;
    if (connection->status == CG_OK && !blank)
        connection->status = cgi_score_file_check_schema(connection->call, application_id, version);
    return connection->status == CG_OK && !blank;
}

static void stamp(cgi_connection *connection)
{
    char sql[80];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             CGI_APPLICATION_ID, CGI_SCHEMA_VERSION);
    cgi_connection_run(connection, sql);
}

/* The schema is committed alone. A large first batch could otherwise reach the disk before the
 * header does, and others would not know the file for ours. */
static void begin_writing(cgi_connection *connection)
{
    cgi_connection_lock(connection);
    if (has_schema(connection))
        return;
    stamp(connection);
    cgi_connection_run(connection, schema);
    cgi_connection_commit(connection);
    cgi_connection_lock(connection);
}

static void prepare_insert(cgi_connection *connection)
{
    cgi_connection_prepare(connection,
                           "INSERT INTO records (recorded_at, high_score, winner) VALUES ("
                           "strftime('%Y-%m-%dT%H:%M:%SZ', ?1, 'unixepoch'), "
                           "CASE ?2 WHEN 0 THEN ?3 END, "
                           "CASE ?2 * ?3 WHEN 1 THEN 'player' WHEN 2 THEN 'computer' END)");
}

static cgi_put_result insert(const cg_record *record, void *context)
{
    cgi_connection *connection = context;
    cgi_connection_bind(connection, 1, record->time);
    cgi_connection_bind(connection, 2, record->kind == CG_RECORD_WIN);
    cgi_connection_bind(connection, 3, record->value);
    cgi_connection_step(connection);
    return connection->status == CG_OK ? CGI_PUT_ADDED : CGI_PUT_FAILED;
}

static cg_status add(cgi_call call, cgi_batch *batch)
{
    cgi_connection connection;
    if (!cgi_connection_open(&connection, call, true))
        return connection.status;
    begin_writing(&connection);
    prepare_insert(&connection);
    cg_status source = cgi_batch_each(batch, insert, &connection, call.error);
    if (connection.status == CG_OK)
        connection.status = source;
    cgi_connection_commit(&connection);
    return cgi_connection_close(&connection);
}

static cg_status prepare(cgi_call call)
{
    cgi_connection connection;
    if (!cgi_connection_open(&connection, call, true))
        return connection.status;
    begin_writing(&connection);
    prepare_insert(&connection);
    /* A change that is rolled back shows whether the folder can take a journal. */
    stamp(&connection);
    return cgi_connection_close(&connection);
}

enum { PAGE = 1024 };
enum { COLUMN_ID, COLUMN_TIME, COLUMN_SCORE, COLUMN_WINNER };

/* A row that is no record gets CG_RECORD_NONE. Checks can be switched off, so an edit can make one.
 */
static cg_record read_row(sqlite3_stmt *row)
{
    int score_type = sqlite3_column_type(row, COLUMN_SCORE);
    bool has_winner = sqlite3_column_type(row, COLUMN_WINNER) != SQLITE_NULL;
    cg_record record = {.time = sqlite3_column_int64(row, COLUMN_TIME)};
    if (record.time < 0 || record.time > CGI_LATEST_TIME)
        record.time = CG_TIME_UNKNOWN;
    if (score_type == (has_winner ? SQLITE_NULL : SQLITE_INTEGER))
        record.kind = has_winner ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE;
    record.value = sqlite3_column_int64(row, has_winner ? COLUMN_WINNER : COLUMN_SCORE);
    return record;
}

/* Reads a page from row `*next` on, and only then passes it to the sink, with no lock held. Returns
 * true if there may be more. */
static bool pour_page(cgi_connection *connection, cg_sink *sink, int64_t *next, int64_t last)
{
    cg_record page[PAGE];
    int64_t ids[PAGE];
    size_t count = 0;
    cgi_connection_bind(connection, 1, *next);
    for (; cgi_connection_step(connection); count++) {
        ids[count] = sqlite3_column_int64(connection->statement, COLUMN_ID);
        page[count] = read_row(connection->statement);
    }
    for (size_t i = 0; i < count && connection->status == CG_OK; i++) {
        const cgi_score_file *file = connection->call.state;
        if (!cgi_record_is_valid(&page[i]))
            connection->status = cgi_fail_at(
                connection->call.error, CG_BAD_FORMAT, (cgi_where){.path = file->given},
                "the row with id %" PRId64 " holds neither a valid high score nor a winner",
                ids[i]);
        else if (!cgi_sink_take(sink, &page[i]) || ids[i] == last)
            return false;
        else
            *next = ids[i] + 1;
    }
    return count == PAGE && connection->status == CG_OK;
}

static cg_status visit(cgi_call call, cg_sink *sink)
{
    cgi_connection connection;
    if (!cgi_connection_open(&connection, call, false))
        return connection.status;
    cgi_connection_run(&connection, "BEGIN");
    if (!has_schema(&connection))
        return cgi_connection_close(&connection);
    int64_t last = cgi_connection_ask(&connection, "SELECT max(rowid) FROM records");
    cgi_connection_commit(&connection);

    cgi_connection_prepare(
        &connection,
        "SELECT rowid, CASE WHEN ?4 THEN CAST(strftime('%s', recorded_at) AS INTEGER) END, "
        "high_score, "
        "CASE winner WHEN 'player' THEN 1 WHEN 'computer' THEN 2 ELSE 0 * length(winner) END "
        "FROM records WHERE rowid BETWEEN ?1 AND ?2 ORDER BY rowid LIMIT ?3");
    cgi_connection_bind(&connection, 2, last);
    cgi_connection_bind(&connection, 3, PAGE);
    cgi_connection_bind(&connection, 4, sink->summary == NULL); /* a summary needs no times */
    for (int64_t next = INT64_MIN; pour_page(&connection, sink, &next, last);) {
    }
    return cgi_connection_close(&connection);
}

const cgi_store *cgi_sqlite_store(void)
{
    static const cgi_store store = {.kind = CG_SCORES_SQLITE,
                                    .add = add,
                                    .visit = visit,
                                    .prepare = prepare,
                                    .destroy = cgi_score_file_free};
    return &store;
}
