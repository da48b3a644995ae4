/* A connection to a score database, for the length of one call. After the first failure each
 * function does nothing, so an operation is a straight list of its steps. */
#ifndef CGI_SQLITE_CONNECTION_H
#define CGI_SQLITE_CONNECTION_H

#include "platform/path.h"
#include "scores/score_file.h"

#include <sqlite3.h>

typedef struct {
    cgi_call call;
    const char *doing; /* starts each error's text */
    cg_status status;
    sqlite3 *database;
    sqlite3_stmt *statement;
    cgi_lock_wait wait;
} cgi_connection;

/* False, with no connection to close, on failure or if there is nothing to read. */
bool cgi_connection_open(cgi_connection *connection, cgi_call call, bool writing);

/* Rolls back whatever is not committed, and returns the status. */
cg_status cgi_connection_close(cgi_connection *connection);

void cgi_connection_run(cgi_connection *connection, const char *sql);

/* Begins a transaction that will write. */
void cgi_connection_lock(cgi_connection *connection);
void cgi_connection_commit(cgi_connection *connection);

/* Replaces the connection's statement. */
void cgi_connection_prepare(cgi_connection *connection, const char *sql);
void cgi_connection_bind(cgi_connection *connection, int parameter, int64_t value);

/* True if there is a row. Otherwise the statement is reset, and its lock is gone. */
bool cgi_connection_step(cgi_connection *connection);

/* The one number that a query gives; 0 for none. */
int64_t cgi_connection_ask(cgi_connection *connection, const char *sql);

#endif
