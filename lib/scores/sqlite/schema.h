/* The tables. See docs/databases.md. */
#ifndef CGI_SQLITE_SCHEMA_H
#define CGI_SQLITE_SCHEMA_H

#include "scores/sqlite/connection.h"

/* Each needs a transaction. */

/* False if the database is still blank, or on failure. Refuses one that is not ours. */
bool cgi_schema_exists(cgi_connection *connection);

/* Whether the table has the columns that came after release 1.0.0. */
bool cgi_schema_has_details(cgi_connection *connection);

/* Marks the header as ours. */
void cgi_schema_stamp(cgi_connection *connection);

/* Makes the table as release 1.0.0 did. */
void cgi_schema_create(cgi_connection *connection);

/* Adds whatever is missing, and starts the checkpoint's tables afresh. */
void cgi_schema_upgrade(cgi_connection *connection);

#endif
