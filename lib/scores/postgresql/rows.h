/* Selecting rows, and reading them as records. */
#ifndef CGI_POSTGRESQL_ROWS_H
#define CGI_POSTGRESQL_ROWS_H

#include "scores/postgresql/session.h"
#include "scores/sql/columns.h"

enum { CGI_SQL_SIZE = 4000 };

/* Writes what to select from a table of that version: a cell for each of our columns, under its own
 * name, and then `id`. Fields that are not `wanted` are NULL. It names no column of the user's. */
void cgi_write_cells(cgi_writer *sql, int version, cgi_fields wanted);

/* Reads the session's row of such cells, like cgi_record_of(). */
const char *cgi_read_cells(const cgi_session *session, cg_record *record);

#endif
