#include "scores/sqlite/connection.h"

#include "platform/file.h"
#include "scores/sqlite/vfs.h"

#include <assert.h>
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
        /* SQLite leaves these two in errno after trying a lock and looking for a journal. */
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
    int result = sqlite3_open_v2(path, &database, SQLITE_OPEN_READONLY, cgi_sqlite_vfs());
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
        uri && sqlite3_open_v2(uri, &database, flags, cgi_sqlite_vfs()) == SQLITE_OK &&
        /* This passes over what it cannot parse, which is reported later, and for what it is. */
        sqlite3_exec(database, "PRAGMA writable_schema = ON", NULL, NULL, NULL) == SQLITE_OK &&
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

/* SQLite calls a file corrupt if it cannot parse a view or an index that a newer SQLite has made.
 * Returns its words from the object's name on, unless that object is ours or is cut short. */
static const char *unparsed_object(const char *cause)
{
    bool foreign = sqlite3_strglob("malformed database schema (*) - *", cause) == 0 &&
                   !strstr(cause, "(records)") && !strstr(cause, "(cardgames_") &&
                   !strstr(cause, "incomplete input") && !strstr(cause, "rootpage");
    return foreign ? strchr(cause, '(') : NULL;
}

static void report_in_sqlites_words(cgi_connection *connection, int result)
{
    const cgi_score_file *file = connection->call.state;
    cgi_where where = {.path = file->given};
    const char *cause = sqlite3_errmsg(connection->database);
    if (unparsed_object(cause))
        connection->status =
            cgi_fail_at(connection->call.error, CG_UNSUPPORTED, where,
                        "SQLite %s cannot parse something that was added to the database: %s; "
                        "drop it, or use a newer SQLite",
                        sqlite3_libversion(), unparsed_object(cause));
    else if (result == SQLITE_NOTADB || result == SQLITE_CORRUPT)
        cgi_connection_report_damage(connection, cause);
    else /* Our own SQL is sound, so a plain error comes of a change to the schema. */
        connection->status = cgi_fail_at(connection->call.error,
                                         result == SQLITE_ERROR ? CG_BAD_FORMAT : CG_IO_ERROR,
                                         where, "%s: %s", doing(connection), cause);
}

void cgi_connection_note(cgi_connection *connection, int result)
{
    int code = errno_of(result);
    errno = 0;
    if (result == SQLITE_OK || connection->status != CG_OK)
        return;
    const cgi_score_file *file = connection->call.state;
    /* These mean that the file has moved. FSTAT fails when SQLite comes to make its journal. */
    connection->start_again = code == ESTALE || code == ENOENT || result == SQLITE_IOERR_FSTAT;
    /* When it cannot create a file SQLite tries to read it, and so says only that it is missing. */
    if (code == ENOENT || (code == 0 && (result & 0xFF) == SQLITE_CANTOPEN))
        code = cgi_path_check_creatable(file->absolute);
    if (code != 0)
        connection->status = cgi_score_file_fail(connection->call, code, doing(connection));
    else
        report_in_sqlites_words(connection, result & 0xFF);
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

static void open_database(cgi_connection *connection)
{
    /* A reader opens read-write too, so that it can roll back a writer that died. The path is
     * absolute, so SQLite cannot take it for a URI or for :memory:. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    const char *vfs = cgi_sqlite_vfs();
    errno = 0;
    cgi_connection_note(
        connection, sqlite3_open_v2(connection->wait.path, &connection->database,
                                    flags | (connection->writing ? SQLITE_OPEN_CREATE : 0), vfs));
    if (connection->status != CG_OK)
        return;
    sqlite3_extended_result_codes(connection->database, 1);
    sqlite3_busy_handler(connection->database, wait_for_lock, connection);
    cgi_connection_run(connection, "PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON");
    /* The cache is in KiB. Ids are random, so a large batch goes all over their index. */
    if (connection->writing)
        cgi_connection_run(connection, "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -12000");
}

cg_status cgi_connection_use(cgi_call call, bool writing,
                             void (*work)(cgi_connection *connection, void *context), void *context)
{
    enum { MOST_TRIES = 20 };
    const cgi_score_file *file = call.state;
    for (int tries = 1;; tries++) {
        cgi_content content;
        cg_status status = cgi_sqlite_check_file(call, &content);
        if (status != CG_OK || (!writing && content != CGI_CONTENT_DATABASE))
            return status;
        cgi_connection connection = {
            .call = call,
            .writing = writing,
            .wait = {.path = file->absolute, .timeout_ms = call.timeout_ms}};
        cgi_forks_hold();
        open_database(&connection);
        if (connection.status == CG_OK)
            work(&connection, context);
        for (int i = 0; i < connection.statement_count; i++)
            sqlite3_finalize(connection.statements[i]);
        sqlite3_close(connection.database);
        cgi_forks_allow();
        if (!connection.start_again || tries == MOST_TRIES)
            return connection.status;
        if (call.error) {
            cg_error_free(*call.error);
            *call.error = NULL;
        }
    }
}

static sqlite3_stmt *compile(cgi_connection *connection, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (connection->status == CG_OK)
        cgi_connection_note(connection,
                            sqlite3_prepare_v2(connection->database, sql, -1, &statement, NULL));
    return statement;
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
    sqlite3_file *file = NULL;
    sqlite3_file_control(connection->database, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    cgi_connection_note(connection, file->pMethods->xFileSize(file, &size));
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
    /* Without EXCLUSIVE, a large batch would wait for a stuck reader at every page it spills. */
    cgi_connection_run(connection, "BEGIN EXCLUSIVE");
    /* Past a size limit, SQLite could start a change and then be unable to roll it back. */
    if (cgi_file_exceeds_size_limit(checked_size(connection)) && connection->status == CG_OK)
        connection->status = cgi_score_file_fail(connection->call, EFBIG, doing(connection));
}

void cgi_connection_commit(cgi_connection *connection)
{
    sqlite3_stmt *commit = compile(connection, "COMMIT");
    if (connection->status != CG_OK)
        return;
    /* These failures come after the journal has gone, so the records are in. */
    int result = sqlite3_step(commit);
    bool committed = result == SQLITE_DONE || result == SQLITE_IOERR_DIR_FSYNC ||
                     result == SQLITE_IOERR_RDLOCK || result == SQLITE_IOERR_UNLOCK;
    cgi_connection_note(connection, committed ? SQLITE_OK : result);
    sqlite3_finalize(commit);
}

sqlite3_stmt *cgi_connection_prepare(cgi_connection *connection, const char *sql)
{
    assert(connection->statement_count < CGI_MOST_STATEMENTS);
    return connection->statements[connection->statement_count++] = compile(connection, sql);
}

sqlite3_stmt *cgi_connection_prepare_built(cgi_connection *connection, sqlite3_str *sql)
{
    cgi_connection_note(connection, sqlite3_str_errcode(sql));
    sqlite3_stmt *statement = cgi_connection_prepare(connection, sqlite3_str_value(sql));
    sqlite3_free(sqlite3_str_finish(sql));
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
    sqlite3_stmt *query = compile(connection, sql);
    while (cgi_connection_step(connection, query))
        answer = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return answer;
}
