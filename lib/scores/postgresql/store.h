/* The repository on a PostgreSQL server. See docs/databases.md. */
#ifndef CGI_POSTGRESQL_STORE_H
#define CGI_POSTGRESQL_STORE_H

#include "scores/store.h"

/* In writing.c. */
cg_status cgi_postgresql_prepare(cgi_call call);
cg_status cgi_postgresql_write(cgi_call call, cgi_change *change);
cg_status cgi_postgresql_insert(void *context, cg_record *records, size_t count);
cg_status cgi_postgresql_find(void *context, const cg_record *wanted, size_t count,
                              cg_records *found);
cg_status cgi_postgresql_update(void *context, const cg_record *records, size_t count);

/* In reading.c. */
cg_status cgi_postgresql_read(cgi_call call, cgi_scan *scan);
cg_status cgi_postgresql_count_wins(cgi_call call, cgi_scan *scan);
cg_status cgi_postgresql_read_best(cgi_call call, cgi_scan *scan);
cg_status cgi_postgresql_locate(cgi_call call, cgi_place *place);

#endif
