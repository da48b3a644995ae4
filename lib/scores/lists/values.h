/* Making a record from the cells of a row. */
#ifndef CGI_LISTS_VALUES_H
#define CGI_LISTS_VALUES_H

#include "scores/dates.h"
#include "scores/lists/rows.h"

/* Reads a date that is in one cell, or in two with its time of day in the second. */
cgi_date_result cgi_date_in_cells(cgi_cell date, cgi_cell time, cg_date_order order,
                                  cgi_date *parts);

/* Accepts the row's record, or rejects the line. Returns its value, or -1. */
int64_t cgi_take_row(cgi_reading *reading, const cgi_layout *layout, const cgi_row *row);

#endif
