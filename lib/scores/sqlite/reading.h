/* The store's answers. */
#ifndef CGI_SQLITE_READING_H
#define CGI_SQLITE_READING_H

#include "scores/store.h"

cg_status cgi_sqlite_read(cgi_call call, cgi_scan *scan);
cg_status cgi_sqlite_count_wins(cgi_call call, cgi_scan *scan);
cg_status cgi_sqlite_read_best(cgi_call call, cgi_scan *scan);

#endif
