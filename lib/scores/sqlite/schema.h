/* The table's layouts, and the way from each to the present one. See docs/databases.md.
 * Our SQL says `_rowid_`, since a user's column called `rowid` would take that name over. */
#ifndef CGI_SQLITE_SCHEMA_H
#define CGI_SQLITE_SCHEMA_H

#include "scores/sql/columns.h"
#include "scores/sqlite/connection.h"

/* This database's own column, after those that both have. */
enum { CGI_COLUMN_CHECKSUM = CGI_COLUMNS };

/* A time as the table keeps it, from SQL that gives seconds. */
#define CGI_TIME_TEXT(seconds) "strftime('%Y-%m-%dT%H:%M:%SZ', " seconds ", 'unixepoch')"

/* The index `cardgames_groups` sorts the rows by this text, and each group's best first. The text
 * starts with three digits, for whether the row is a win, is practice and is void. */
#define CGI_GROUP_KEY                                                                              \
    "((winner IS NOT NULL) || (practice IS 1) || (void IS 1) || ifnull(winner, '') || char(9) || " \
    "ifnull(rules, '') || char(9) || ifnull(player, ''))"

typedef struct {
    unsigned columns;   /* a bit for each of ours that it has; 0 if the database is blank */
    unsigned namesakes; /* likewise, for the user's own columns that have our names */
    bool is_current;    /* it has every column, index and trigger, and the header's marks */
} cgi_layout;

/* Each needs a transaction. */

/* Refuses a database that is not ours, or that has lost a column. */
cgi_layout cgi_schema_inspect(cgi_connection *connection);

/* NULL, as SQL, if the layout lacks it. */
const char *cgi_schema_column(cgi_layout layout, int column);

/* The two halves of making a layout current. Rows are quicker to change before the second. */
void cgi_schema_add_columns(cgi_connection *connection, cgi_layout layout);
void cgi_schema_add_indexes(cgi_connection *connection);

/* Does so only if the table is empty and the user has added nothing that could rely on them. */
bool cgi_schema_drop_indexes_if_unused(cgi_connection *connection);

/* Marks the header as ours. */
void cgi_schema_stamp(cgi_connection *connection);

#endif
