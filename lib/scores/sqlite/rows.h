/* Reading the rows of `records`. SQLite trusts its pages, so this checks each row, and that none
 * was skipped. No WHERE clause chooses among them: a damaged row would just fail it. */
#ifndef CGI_SQLITE_ROWS_H
#define CGI_SQLITE_ROWS_H

#include "scores/sqlite/schema.h"

typedef struct {
    cgi_connection *connection;
    sqlite3_stmt *onward;
    sqlite3_stmt *backward;
    cgi_fields ignores;
    cgi_origin origin; /* zeros until it is needed */
    bool running;      /* `onward` is in the middle of the table */
    bool has_place;    /* false before the first row */

    /* The row that it is at. */
    int64_t number;
    const char *fault; /* why the row is not a record; NULL if it is one */
    cg_record record;  /* its text lasts until the next call */
    cgi_id derived_id;
} cgi_rows;

/* Starts before the first row. It may leave out the history and the id if `ignores` has them. */
cgi_rows cgi_rows_open(cgi_connection *connection, cgi_layout layout, cgi_fields ignores);

/* Each reads a row, and is false on failure. The first is also false at the end, and the second
 * takes a missing row for damage. */
bool cgi_rows_next(cgi_rows *rows);
bool cgi_rows_fetch(cgi_rows *rows, int64_t number);

/* Whether the row is a record. If not, that is the connection's failure. */
bool cgi_rows_require_record(const cgi_rows *rows);

/* Lets the transaction end, and keeps the place. */
void cgi_rows_pause(cgi_rows *rows);

/* Checks the last rows, whose numbers decide where the next one goes. */
void cgi_rows_check_end(const cgi_rows *rows);

void cgi_rows_report_disorder(const cgi_rows *rows);

/* Whether any row has no checksum, as when SQL has added or edited it. Needs the column. */
#define CGI_UNCHECKED_ROWS "FROM records WHERE checksum IS NULL"
static inline bool cgi_rows_are_unchecked(cgi_connection *connection)
{
    return cgi_connection_ask(connection, "SELECT 1 " CGI_UNCHECKED_ROWS " LIMIT 1");
}

/* It guards against accidents, not against people. */
int64_t cgi_row_checksum(const cgi_cell cells[CGI_COLUMNS]);

#endif
