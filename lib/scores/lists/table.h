/* Reading a list whose layout is known. */
#ifndef CGI_LISTS_TABLE_H
#define CGI_LISTS_TABLE_H

#include "scores/lists/layout.h"

cgi_progress cgi_read_table(cgi_text *text, cgi_layout layout, cgi_scan *scan, cg_error **error);

#endif
