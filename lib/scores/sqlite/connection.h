/* A connection to a score database, for the length of one call. After the first failure each
 * function does nothing, so an operation is a straight list of its steps.
 *
 * It holds forks while it is open. Allow them around any code of the library's caller. */
#ifndef CGI_SQLITE_CONNECTION_H
#define CGI_SQLITE_CONNECTION_H

#include "platform/fork.h"
#include "platform/path.h"
#include "scores/sqlite/identify.h"

#include <sqlite3.h>

/* The end of a query that finds our table, whatever columns have been added to it. */
#define CGI_OUR_TABLE                                                                              \
    "FROM sqlite_master WHERE name = 'records' AND "                                               \
    "sql LIKE '%recorded_at%high_score BETWEEN 0 AND 9000000000000000%winner%'"

enum { CGI_MOST_STATEMENTS = 16 };

typedef struct {
    cgi_call call;
    bool writing;
    cg_status status;
    bool start_again; /* after this failure, as when the file was renamed or replaced under us */
    sqlite3 *database;
    cgi_lock_wait wait;
    /* A user's virtual table prepares statements on our connection too, and finalizes its own. */
    sqlite3_stmt *statements[CGI_MOST_STATEMENTS];
    int statement_count;
} cgi_connection;

/* Opens the database, runs `work` and rolls back whatever that has not committed. If the file is
 * moved meanwhile, it starts again with the one that now has the name. A reader's work is not run
 * if there is no file. */
cg_status cgi_connection_use(cgi_call call, bool writing,
                             void (*work)(cgi_connection *connection, void *context),
                             void *context);

/* Each begins a transaction, and refuses a file that is cut short. */
void cgi_connection_begin_reading(cgi_connection *connection);
void cgi_connection_begin_writing(cgi_connection *connection);
void cgi_connection_commit(cgi_connection *connection);

void cgi_connection_run(cgi_connection *connection, const char *sql);

/* The one number that a query gives; 0 for none. */
int64_t cgi_connection_ask(cgi_connection *connection, const char *sql);

/* The statement lasts until the connection closes. NULL after a failure. */
sqlite3_stmt *cgi_connection_prepare(cgi_connection *connection, const char *sql);

/* Likewise, for SQL that has been put together. It frees that. */
sqlite3_stmt *cgi_connection_prepare_built(cgi_connection *connection, sqlite3_str *sql);

/* True if there is a row. Otherwise the statement is reset. */
bool cgi_connection_step(cgi_connection *connection, sqlite3_stmt *statement);

/* Takes in the result of a direct call to SQLite. */
void cgi_connection_note(cgi_connection *connection, int result);

void cgi_connection_report_no_memory(cgi_connection *connection);
void cgi_connection_report_damage(cgi_connection *connection, const char *symptom);

#endif
