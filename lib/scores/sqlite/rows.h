/* Reading the rows of `records` in order. SQLite trusts its pages, so this checks each row, and
 * that none was skipped. No WHERE clause chooses among them: a damaged row would just fail it. */
#ifndef CGI_SQLITE_ROWS_H
#define CGI_SQLITE_ROWS_H

#include "scores/sqlite/connection.h"

typedef struct {
    cgi_connection *connection;
    sqlite3_stmt *onward;
    sqlite3_stmt *backward;
    bool has_details;
    bool running;     /* `onward` is in the middle of the table */
    bool has_place;   /* false before the first row */
    bool must_remain; /* nobody can have deleted the row that we are at */
    int64_t id;
    cg_record record;  /* its text lasts until the next call */
    const char *fault; /* why the row is not a record; NULL if it is one */
} cgi_rows;

/* Starts before the first row. The text and time fields in `ignores` may be left out. */
cgi_rows cgi_rows_open(cgi_connection *connection, cgi_fields ignores);

/* Goes to a row that is known to exist, so that the next one read is the one after it. */
void cgi_rows_skip_through(cgi_rows *rows, int64_t id);

/* False at the end, or on failure. */
bool cgi_rows_next(cgi_rows *rows);

/* Likewise, where a row that is not a record is a failure. */
bool cgi_rows_next_record(cgi_rows *rows);

/* Reads a record that is known to exist. */
bool cgi_rows_fetch(cgi_rows *rows, int64_t id);

/* Lets the transaction end, and keeps the place. */
void cgi_rows_pause(cgi_rows *rows);

#endif
