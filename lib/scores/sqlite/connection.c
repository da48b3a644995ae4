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

int cgi_sqlite_peek(const char *path, unsigned char *bytes, size_t size)
{
    sqlite3 *database = NULL;
    sqlite3_file *file = NULL;
    cgi_forks_hold();
    errno = 0;
    int result = sqlite3_open_v2(path, &database, SQLITE_OPEN_READONLY, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (result == SQLITE_OK)
        result = file->pMethods->xRead(file, bytes, (int)size, 0);
    int code = result == SQLITE_IOERR_SHORT_READ ? ENODATA : errno_of(result);
    sqlite3_close(database);
    cgi_forks_allow();
    if (result == SQLITE_OK || code != 0)
        return code;
    /* With no errno, the path is too long for SQLite, which so has no locks there to lose. */
    return result == SQLITE_CANTOPEN ? cgi_file_peek(path, bytes, size) : EIO;
}

/* SQLite takes no lock on an immutable file, and neither reads nor makes a journal or a log. */
static char *immutable_uri(const char *path)
{
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (; *path; path++)
        sqlite3_str_appendf(uri, "%%%02X", (unsigned char)*path);
    sqlite3_str_appendall(uri, "?immutable=1");
    return sqlite3_str_finish(uri);
}

bool cgi_sqlite_has_our_table(const char *path)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *query = NULL;
    cgi_forks_hold();
    char *uri = immutable_uri(path);
    int flags = SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;
    bool found =
        uri && sqlite3_open_v2(uri, &database, flags, NULL) == SQLITE_OK &&
        sqlite3_prepare_v2(database, "SELECT 1 " CGI_OUR_TABLE, -1, &query, NULL) == SQLITE_OK &&
        sqlite3_step(query) == SQLITE_ROW;
    sqlite3_finalize(query);
    sqlite3_close(database);
    sqlite3_free(uri);
    cgi_forks_allow();
    return found;
}

static const char *doing(const cgi_connection *connection)
{
    return connection->writing ? "cannot write the scores" : "cannot read the scores";
}

void cgi_connection_report_no_memory(cgi_connection *connection)
{
    cgi_connection_note(connection, SQLITE_NOMEM);
}

void cgi_connection_report_damage(cgi_connection *connection, const char *symptom)
{
    if (connection->status == CG_OK)
        connection->status = cgi_sqlite_damaged(connection->call, symptom);
}

void cgi_connection_note(cgi_connection *connection, int result)
{
    int code = errno_of(result);
    errno = 0;
    if (result == SQLITE_OK || connection->status != CG_OK)
        return;
    const cgi_score_file *file = connection->call.state;
    /* When it cannot create a file SQLite tries to read it, and so reports only that it is missing.
     */
    if (code == ENOENT || (code == 0 && (result & 0xFF) == SQLITE_CANTOPEN))
        code = cgi_path_check_creatable(file->absolute);
    if (code != 0) {
        connection->status = cgi_score_file_fail(connection->call, code, doing(connection));
        return;
    }
    /* Our own SQL is sound, so a plain error means that the tables are not as we left them. */
    int primary = result & 0xFF;
    const char *cause = sqlite3_errmsg(connection->database);
    if (primary == SQLITE_NOTADB || primary == SQLITE_CORRUPT || primary == SQLITE_ERROR)
        cgi_connection_report_damage(connection, cause);
    else
        connection->status =
            cgi_fail_at(connection->call.error, CG_IO_ERROR, (cgi_where){.path = file->given},
                        "%s: %s", doing(connection), cause);
}

static int wait_for_lock(void *context, int earlier_tries)
{
    cgi_connection *connection = context;
    if (earlier_tries == 0)
        connection->wait.pauses = 0;
    else if (!connection->writing) /* it must look often to find a gap between two writes */
        connection->wait.pauses = 1;
    cgi_forks_allow();
    bool again = cgi_lock_wait_pause(&connection->wait);
    cgi_forks_hold();
    return again;
}

/* SQLite notes its locks in memory too, where a child would find them held for ever. The real ones
 * are the parent's, and out of the child's reach. */
static void forget_locks_in_child(void *context)
{
    const cgi_connection *connection = context;
    sqlite3_file *file = connection->file;
    if (!file || cgi_thread_is_self(connection->thread))
        return;
    if (file->pMethods->iVersion >= 2 && file->pMethods->xShmUnmap)
        file->pMethods->xShmUnmap(file, false);
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
}

bool cgi_connection_open(cgi_connection *connection, cgi_call call, bool writing)
{
    const cgi_score_file *file = call.state;
    *connection = (cgi_connection){
        .call = call,
        .writing = writing,
        .thread = cgi_thread_self(),
        .wait = {.path = file->absolute, .timeout_ms = call.timeout_ms},
    };
    cgi_content content;
    connection->status = cgi_sqlite_check(call, &content);
    if (connection->status != CG_OK || (!writing && content != CGI_CONTENT_DATABASE))
        return false;

    /* A reader opens read-write too, so that it can roll back a writer that died. The path is
     * absolute, so SQLite cannot take it for a URI or for :memory:. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (writing ? SQLITE_OPEN_CREATE : 0);
    cgi_forks_hold();
    cgi_fork_repair_add(&connection->repair, forget_locks_in_child, connection);
    errno = 0;
    cgi_connection_note(connection,
                        sqlite3_open_v2(file->absolute, &connection->database, flags, NULL));
    if (connection->status != CG_OK) {
        cgi_connection_close(connection);
        return false;
    }
    sqlite3_extended_result_codes(connection->database, 1);
    sqlite3_busy_handler(connection->database, wait_for_lock, connection);
    sqlite3_file_control(connection->database, "main", SQLITE_FCNTL_FILE_POINTER,
                         &connection->file);
    cgi_connection_run(connection, "PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON");
    if (writing)
        cgi_connection_run(connection, "PRAGMA synchronous = EXTRA");
    return true;
}

cg_status cgi_connection_close(cgi_connection *connection)
{
    sqlite3_stmt *statement;
    while (connection->database && (statement = sqlite3_next_stmt(connection->database, NULL)))
        sqlite3_finalize(statement);
    sqlite3_close(connection->database);
    cgi_fork_repair_remove(&connection->repair);
    cgi_forks_allow();
    return connection->status;
}

void cgi_connection_run(cgi_connection *connection, const char *sql)
{
    if (connection->status == CG_OK)
        cgi_connection_note(connection, sqlite3_exec(connection->database, sql, NULL, NULL, NULL));
}

/* SQLite notices a missing page, but fills a part of one with zeros. Needs a lock. */
static uint64_t checked_size(cgi_connection *connection)
{
    int64_t page_size = cgi_connection_ask(connection, "PRAGMA page_size");
    sqlite3_int64 size = 0;
    if (connection->status != CG_OK || page_size == 0)
        return 0;
    cgi_connection_note(connection, connection->file->pMethods->xFileSize(connection->file, &size));
    if (size % page_size != 0)
        cgi_connection_report_damage(connection, "it is cut short");
    return (uint64_t)size;
}

void cgi_connection_begin_reading(cgi_connection *connection)
{
    /* It takes a first read to get the lock. */
    cgi_connection_run(connection, "BEGIN; PRAGMA schema_version");
    checked_size(connection);
}

void cgi_connection_begin_writing(cgi_connection *connection)
{
    /* With a lesser lock, a large batch waits out a stuck reader again for each page it spills. */
    cgi_connection_run(connection, "BEGIN EXCLUSIVE");
    /* Past a size limit, SQLite could start a change and then be unable to roll it back. */
    if (cgi_file_exceeds_size_limit(checked_size(connection)) && connection->status == CG_OK)
        connection->status = cgi_score_file_fail(connection->call, EFBIG, doing(connection));
}

void cgi_connection_commit(cgi_connection *connection)
{
    sqlite3_stmt *commit = cgi_connection_prepare(connection, "COMMIT");
    if (connection->status != CG_OK)
        return;
    /* These failures come after the journal has gone: the records are in, and a retry would double
     * them. */
    int result = sqlite3_step(commit);
    bool committed = result == SQLITE_DONE || result == SQLITE_IOERR_DIR_FSYNC ||
                     result == SQLITE_IOERR_RDLOCK || result == SQLITE_IOERR_UNLOCK;
    cgi_connection_note(connection, committed ? SQLITE_OK : result);
    sqlite3_finalize(commit);
}

sqlite3_stmt *cgi_connection_prepare(cgi_connection *connection, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (connection->status == CG_OK)
        cgi_connection_note(connection,
                            sqlite3_prepare_v2(connection->database, sql, -1, &statement, NULL));
    return statement;
}

bool cgi_connection_step(cgi_connection *connection, sqlite3_stmt *statement)
{
    if (connection->status != CG_OK)
        return false;
    int result = sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    cgi_connection_note(connection, result == SQLITE_DONE ? SQLITE_OK : result);
    sqlite3_reset(statement);
    return false;
}

int64_t cgi_connection_ask(cgi_connection *connection, const char *sql)
{
    int64_t answer = 0;
    sqlite3_stmt *query = cgi_connection_prepare(connection, sql);
    while (cgi_connection_step(connection, query))
        answer = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return answer;
}
