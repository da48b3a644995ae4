#include "scores/sqlite/connection.h"

#include "platform/file.h"

#include <errno.h>

/* The cause behind a result; 0 if there is none, or it is unknown. sqlite3_system_errno() misses
 * failed commits, so this reads errno itself, which is cleared between steps. */
static int errno_of(int result)
{
    switch (result & 0xFF) {
    case SQLITE_BUSY:
        return EWOULDBLOCK;
    case SQLITE_NOMEM:
        return ENOMEM;
    case SQLITE_FULL:
        return ENOSPC;
    case SQLITE_READONLY:
        return result == SQLITE_READONLY_DBMOVED ? ESTALE : EACCES;
    case SQLITE_CANTOPEN:
        return errno;
    case SQLITE_IOERR:
        /* These two are left over from trying a lock and from looking for a journal. */
        return errno == EWOULDBLOCK || errno == ENOENT ? 0 : errno;
    default:
        return 0;
    }
}

int cgi_sqlite_peek(const char *path, unsigned char header[CGI_DATABASE_HEADER_SIZE])
{
    sqlite3 *database = NULL;
    sqlite3_file *file = NULL;
    errno = 0;
    int result = sqlite3_open_v2(path, &database, SQLITE_OPEN_READONLY, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (result == SQLITE_OK)
        result = file->pMethods->xRead(file, header, CGI_DATABASE_HEADER_SIZE, 0);
    int code = result == SQLITE_IOERR_SHORT_READ ? ENODATA : errno_of(result);
    sqlite3_close(database);
    if (result == SQLITE_OK || code != 0)
        return code;
    /* With no errno, the path is too long for SQLite, which so has no locks there to lose. */
    return result == SQLITE_CANTOPEN ? cgi_file_peek(path, header, CGI_DATABASE_HEADER_SIZE) : EIO;
}

static void note(cgi_connection *connection, int result)
{
    int code = errno_of(result);
    errno = 0;
    if (result == SQLITE_OK || connection->status != CG_OK)
        return;
    const cgi_score_file *file = connection->call.state;
    /* When it cannot create a file SQLite tries to read it, and so reports only that it is missing.
     */
    if (code == ENOENT)
        code = cgi_path_check_creatable(file->absolute);
    if (code != 0) {
        connection->status = cgi_score_file_fail(connection->call, code, connection->doing);
        return;
    }
    /* Our own SQL is sound, so a plain error means that the tables are not as we left them. */
    int primary = result & 0xFF;
    bool damaged = primary == SQLITE_NOTADB || primary == SQLITE_CORRUPT || primary == SQLITE_ERROR;
    connection->status = cgi_fail_at(connection->call.error, damaged ? CG_BAD_FORMAT : CG_IO_ERROR,
                                     (cgi_where){.path = file->given}, "%s: %s", connection->doing,
                                     sqlite3_errmsg(connection->database));
}

static int wait_for_lock(void *context, int earlier_tries)
{
    cgi_lock_wait *wait = context;
    if (earlier_tries == 0)
        wait->pauses = 0;
    return cgi_lock_wait_pause(wait);
}

bool cgi_connection_open(cgi_connection *connection, cgi_call call, bool writing)
{
    const cgi_score_file *file = call.state;
    *connection = (cgi_connection){
        .call = call,
        .doing = writing ? "cannot write the scores" : "cannot read the scores",
        .wait = {.path = file->absolute, .timeout_ms = call.timeout_ms},
    };
    cgi_content content;
    connection->status = cgi_sqlite_check(call, &content);
    if (connection->status != CG_OK || (!writing && content != CGI_CONTENT_DATABASE))
        return false;

    /* A reader opens read-write too, so that it can roll back a writer that died. The path is
     * absolute, so SQLite cannot take it for a URI or for :memory:. */
    int flags = SQLITE_OPEN_READWRITE | (writing ? SQLITE_OPEN_CREATE : 0);
    errno = 0;
    note(connection, sqlite3_open_v2(file->absolute, &connection->database, flags, NULL));
    if (connection->status != CG_OK) {
        cgi_connection_close(connection);
        return false;
    }
    sqlite3_extended_result_codes(connection->database, 1);
    sqlite3_busy_handler(connection->database, wait_for_lock, &connection->wait);
    cgi_connection_run(connection, "PRAGMA synchronous = EXTRA");
    return true;
}

cg_status cgi_connection_close(cgi_connection *connection)
{
    sqlite3_finalize(connection->statement);
    sqlite3_close(connection->database);
    return connection->status;
}

void cgi_connection_run(cgi_connection *connection, const char *sql)
{
    if (connection->status == CG_OK)
        note(connection, sqlite3_exec(connection->database, sql, NULL, NULL, NULL));
}

void cgi_connection_lock(cgi_connection *connection)
{
    /* With a lesser lock, a large batch waits out a stuck reader again for each page it spills. */
    cgi_connection_run(connection, "BEGIN EXCLUSIVE");
    /* Past a size limit, SQLite could start a change and then be unable to roll it back. */
    cgi_path_facts facts;
    cgi_path_inspect(connection->wait.path, &facts);
    if (connection->status == CG_OK && cgi_file_exceeds_size_limit(facts.size))
        connection->status = cgi_score_file_fail(connection->call, EFBIG, connection->doing);
}

void cgi_connection_commit(cgi_connection *connection)
{
    cgi_connection_prepare(connection, "COMMIT");
    if (connection->status != CG_OK)
        return;
    /* These failures come after the journal has gone: the records are in, and a retry would double
     * them. */
    int result = sqlite3_step(connection->statement);
    bool committed = result == SQLITE_DONE || result == SQLITE_IOERR_DIR_FSYNC ||
                     result == SQLITE_IOERR_RDLOCK || result == SQLITE_IOERR_UNLOCK;
    note(connection, committed ? SQLITE_OK : result);
}

void cgi_connection_prepare(cgi_connection *connection, const char *sql)
{
    sqlite3_finalize(connection->statement);
    connection->statement = NULL;
    if (connection->status == CG_OK)
        note(connection,
             sqlite3_prepare_v2(connection->database, sql, -1, &connection->statement, NULL));
}

void cgi_connection_bind(cgi_connection *connection, int parameter, int64_t value)
{
    if (connection->status == CG_OK)
        note(connection, sqlite3_bind_int64(connection->statement, parameter, value));
}

bool cgi_connection_step(cgi_connection *connection)
{
    if (connection->status != CG_OK)
        return false;
    int result = sqlite3_step(connection->statement);
    if (result == SQLITE_ROW)
        return true;
    note(connection, result == SQLITE_DONE ? SQLITE_OK : result);
    sqlite3_reset(connection->statement);
    return false;
}

int64_t cgi_connection_ask(cgi_connection *connection, const char *sql)
{
    int64_t answer = 0;
    cgi_connection_prepare(connection, sql);
    while (cgi_connection_step(connection))
        answer = sqlite3_column_int64(connection->statement, 0);
    return answer;
}
