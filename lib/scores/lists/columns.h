/* What the columns of a table hold, as its header or its reader says. */
#ifndef CGI_LISTS_COLUMNS_H
#define CGI_LISTS_COLUMNS_H

#include "scores/text/cells.h"

/* A column holds a cg_field, or one of these. CG_FIELD_TIME is a date, or the time of day on the
 * date in CGI_DATE. A rank is never read: its title only shows that a line is a header. */
enum { CGI_SCORE = CGI_LAST_FIELD + 1, CGI_WINNER, CGI_KIND, CGI_DATE, CGI_TIME_UTC, CGI_COLUMNS };
enum { CGI_RANK = CG_FIELD_NONE };

typedef struct {
    size_t width;               /* up to the last column that has a title */
    size_t places[CGI_COLUMNS]; /* from 1; 0 if there is no such column */
    bool has_twins;             /* two titles say the same */
} cgi_columns;

/* Reads a list of titles such as "name,-,score". */
cg_status cgi_columns_parse(const char *titles, cgi_columns *columns, cg_error **error);

/* Whether the cells may be a header: two or more, and no number or winner. */
bool cgi_columns_of_header(cgi_cells cells, cgi_columns *columns);

/* What the column at that place holds; 0 if it is ignored. */
int cgi_column_at(const cgi_columns *columns, size_t place);

/* Like cgi_next_cell(), but "High score" is one cell even where spaces part them. */
bool cgi_next_title(cgi_cells *cells, cgi_cell *cell);

/* Whether a cell is one of `words`, each of which has a space after it. Its letter case, spaces
 * and punctuation do not count, nor does a plural s. */
bool cgi_cell_is_among(cgi_cell cell, const char *words);

#endif
