/* Choosing how to read a file that is to be imported. */
#ifndef CGI_LISTS_CHOICE_H
#define CGI_LISTS_CHOICE_H

#include "scores/lists/columns.h"

/* Columns with a width of 0 leave it to the file. */
cg_status cgi_read_list(cgi_text *text, const cgi_columns *columns, cg_date_order order,
                        cgi_scan *scan, cg_error **error);

#endif
