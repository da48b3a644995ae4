/* The repository in an SQLite database, and how it adds records. See docs/databases.md. */
#include "scores/sqlite/checkpoint.h"
#include "scores/sqlite/reading.h"
#include "scores/sqlite/schema.h"

/* How many rows that others wrote one write takes into the checkpoint. It bounds the wait of the
 * other writers when the checkpoint of a huge file is made again. */
enum { MOST_CATCHING_UP = 2000000 };

/* The schema is committed alone. A large first batch could otherwise reach the disk before the
 * header does, and others would not know the file for ours. */
static void begin_writing(cgi_connection *connection)
{
    cgi_connection_begin_writing(connection);
    if (cgi_schema_exists(connection))
        return;
    cgi_schema_create(connection);
    cgi_schema_upgrade(connection);
    cgi_checkpoint_advance(connection, 0);
    cgi_connection_commit(connection);
    cgi_connection_begin_writing(connection);
}

typedef struct {
    cgi_connection connection;
    sqlite3_stmt *find;
    sqlite3_stmt *insert;
} writer;

static void bind_number(sqlite3_stmt *statement, int parameter, bool present, int64_t number)
{
    if (present)
        sqlite3_bind_int64(statement, parameter, number);
    else
        sqlite3_bind_null(statement, parameter);
}

/* Asked first, since an insert that meets its own id would cost us the checkpoint. */
static bool is_there(writer *write, const char *id)
{
    sqlite3_bind_text(write->find, 1, id, -1, SQLITE_STATIC);
    bool found = cgi_connection_step(&write->connection, write->find);
    sqlite3_reset(write->find);
    return found;
}

static void insert(writer *write, const cg_record *record)
{
    bool is_win = record->kind == CG_RECORD_WIN;
    const char *texts[] = {is_win ? cg_side_name((cg_side)record->value) : NULL,
                           record->id,
                           record->player,
                           record->station,
                           record->rules,
                           record->history};
    int parameter = 1;
    bind_number(write->insert, parameter++, true, record->time);
    bind_number(write->insert, parameter++, !is_win, record->value);
    bind_number(write->insert, parameter++, record->starting_balance, record->starting_balance);
    bind_number(write->insert, parameter++, record->starting_balance, record->final_balance);
    bind_number(write->insert, parameter++, true, record->practice);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        sqlite3_bind_text(write->insert, parameter++, texts[i], -1, SQLITE_STATIC);
    cgi_connection_step(&write->connection, write->insert);
}

static cgi_put_result put(const cg_record *record, void *context)
{
    writer *write = context;
    cgi_forks_hold();
    bool repeat = record->id && is_there(write, record->id);
    if (!repeat)
        insert(write, record);
    cgi_forks_allow();
    if (write->connection.status != CG_OK)
        return CGI_PUT_FAILED;
    return repeat ? CGI_PUT_REPEAT : CGI_PUT_ADDED;
}

static void put_all(writer *write, cgi_batch *batch)
{
    cgi_connection *connection = &write->connection;
    write->find = cgi_connection_prepare(connection, "SELECT 1 FROM records WHERE record_id = ?");
    write->insert = cgi_connection_prepare(
        connection,
        "INSERT INTO records (recorded_at, high_score, starting_balance, final_balance, "
        "practice, winner, record_id, player, station, rules, history) VALUES ("
        "strftime('%Y-%m-%dT%H:%M:%SZ', ?, 'unixepoch'), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    if (connection->status != CG_OK)
        return;
    cgi_forks_allow(); /* an import's source may be the caller's code */
    cg_status status = cgi_batch_each(batch, put, write, connection->call.error);
    cgi_forks_hold();
    if (connection->status == CG_OK)
        connection->status = status;
}

static cg_status add(cgi_call call, cgi_batch *batch)
{
    writer write;
    cgi_connection *connection = &write.connection;
    if (!cgi_connection_open(connection, call, true))
        return connection->status;
    /* In KiB. Ids are random, so a large batch goes all over their index. */
    cgi_connection_run(connection, "PRAGMA cache_size = -12000");
    begin_writing(connection);
    cgi_checkpoint checkpoint;
    if (!cgi_checkpoint_load(connection, &checkpoint))
        cgi_schema_upgrade(connection);
    put_all(&write, batch);
    cgi_checkpoint_advance(connection, batch->added + MOST_CATCHING_UP);
    cgi_connection_commit(connection);
    return cgi_connection_close(connection);
}

/* It upgrades nothing, so a terminal that records no game leaves an old database as it was. */
static cg_status prepare(cgi_call call)
{
    cgi_connection connection;
    if (!cgi_connection_open(&connection, call, true))
        return connection.status;
    begin_writing(&connection);
    cgi_connection_prepare(&connection, "SELECT recorded_at, high_score, winner FROM records");
    /* A change that is rolled back shows whether the folder can take a journal. */
    cgi_schema_stamp(&connection);
    return cgi_connection_close(&connection);
}

const cgi_store *cgi_sqlite_store(void)
{
    static const cgi_store store = {.kind = CG_SCORES_SQLITE,
                                    .add = add,
                                    .visit = cgi_sqlite_read,
                                    .prepare = prepare,
                                    .destroy = cgi_score_file_free};
    return &store;
}
