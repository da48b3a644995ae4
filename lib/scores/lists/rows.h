/* Sorting the cells of a list's line by what they hold. */
#ifndef CGI_LISTS_ROWS_H
#define CGI_LISTS_ROWS_H

#include "scores/lists/layout.h"

typedef struct {
    cgi_cell cells[CGI_COLUMNS]; /* empty where the row has none */
    cgi_cell first;              /* the first that is not empty, whatever it holds */
    uint64_t filled;             /* a bit for each of the first 64 places that is not empty */
} cgi_row;

/* Splits the line, or else rejects it. */
bool cgi_split_row(cgi_reading *reading, const cgi_layout *layout, cgi_row *row);

/* Rejects the line for one of its cells, and returns false. */
bool cgi_reject_cell(cgi_reading *reading, cg_remedy remedy, cgi_cell cell, const char *cause);

#endif
