/* How a list is laid out, as its first lines show, and reading it so (table.c). */
#ifndef CGI_LISTS_LAYOUT_H
#define CGI_LISTS_LAYOUT_H

#include "scores/lists/columns.h"

enum { CGI_MOST_TITLES = 20 }; /* lines above the header or the first row */

typedef enum { CGI_BY_HEADER, CGI_BY_CALLER, CGI_AS_PAIRS } cgi_columns_source;

typedef struct {
    cgi_columns columns; /* pairs have none until the first row shows their order */
    cgi_columns_source source;
    const char *separator; /* NULL if most lines have none */
    uint64_t header_line;  /* 0 if there is no header */
    bool comma_is_unclear; /* every line is like "Player 1,500" */
    bool is_blank;         /* it has only blank lines and comments */
    cg_date_order order;
} cgi_layout;

/* Spaces, colons and dashes also stand inside titles, names and times, so they prove little. */
static inline bool cgi_is_weak(const char *separator) { return strchr(" :-", *separator) != NULL; }

/* The first header that has a column of scores. One with a weak separator is the last resort. */
cgi_layout cgi_find_header(cgi_text *text);

/* Chooses the separator that parts the most lines below the header. If no header is known, a line
 * of titles that it parts above the rows becomes one. */
void cgi_find_separator(cgi_text *text, cgi_layout *layout);

/* Like cgi_next_line(), but it also passes over comments and ruled lines, and takes in the lines
 * that a quoted cell spans. */
bool cgi_next_list_line(cgi_reading *reading, const char *separator);

/* Whether the line has nothing that could be a score or a winner. */
bool cgi_may_be_a_title(const cgi_reading *reading, const cgi_layout *layout);

cgi_cells cgi_line_cells(const cgi_reading *reading, const char *separator);

cgi_progress cgi_read_table(cgi_text *text, cgi_layout layout, cgi_scan *scan, cg_error **error);

#endif
