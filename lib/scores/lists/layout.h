/* Finding how a list is laid out from its first lines, before any record is read. */
#ifndef CGI_LISTS_LAYOUT_H
#define CGI_LISTS_LAYOUT_H

#include "scores/lists/columns.h"

typedef struct {
    cgi_columns columns;   /* with a width of 0, each line is one name and one score */
    const char *separator; /* NULL if most lines have none */
    uint64_t header_line;  /* 0 if there is no header */
    bool is_overridden;    /* the columns were named by the caller */
    bool comma_is_unclear; /* every line is like "Player 1,500" */
    cg_date_order order;
} cgi_layout;

/* Spaces, colons and dashes also stand inside titles, names and times, so they prove little. */
static inline bool cgi_is_weak(const char *separator) { return strchr(" :-", *separator) != NULL; }

/* The first header that has a column of scores, or else the first of any kind. */
cgi_layout cgi_find_header(cgi_text *text);

/* Chooses the separator that parts the most lines below the header. */
void cgi_find_separator(cgi_text *text, cgi_layout *layout);

/* Like cgi_next_line(), but it also passes over comments and ruled lines, and takes in the lines
 * that a quoted cell spans. */
bool cgi_next_list_line(cgi_reading *reading, const char *separator);

/* Whether the line has nothing that could be a score or a winner. */
bool cgi_may_be_a_title(const cgi_reading *reading, const cgi_layout *layout);

cgi_cells cgi_line_cells(const cgi_reading *reading, const char *separator);

#endif
