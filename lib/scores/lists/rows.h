/* The rows of a list: their cells by column (rows.c), and the records that those make (values.c).
 */
#ifndef CGI_LISTS_ROWS_H
#define CGI_LISTS_ROWS_H

#include "scores/dates.h"
#include "scores/lists/layout.h"

typedef struct {
    cgi_cell cells[CGI_COLUMNS]; /* empty where the row has none */
    cgi_cell first;              /* the first that is not empty, whatever it holds */
} cgi_row;

/* Where the name and the score stand in a list with no header, as its first row shows. */
cgi_columns cgi_columns_of_pair(cgi_cells cells);

/* Splits the line, or else rejects it. */
bool cgi_split_row(cgi_reading *reading, const cgi_layout *layout, cgi_row *row);

/* Rejects the line for one of its cells, and returns false. */
bool cgi_reject_cell(cgi_reading *reading, cg_remedy remedy, cgi_cell cell, const char *cause);

/* Reads a date that is in one cell, or in two with its time of day in the second. */
cgi_date_result cgi_date_in_cells(cgi_cell date, cgi_cell time, cg_date_order order,
                                  cgi_date *parts);

/* Accepts the row's record, or rejects the line. Returns its value, or -1. */
int64_t cgi_take_row(cgi_reading *reading, const cgi_layout *layout, const cgi_row *row);

#endif
