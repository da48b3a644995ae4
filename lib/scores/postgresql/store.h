/* The repository on a PostgreSQL server. See docs/databases.md. */
#ifndef CGI_POSTGRESQL_STORE_H
#define CGI_POSTGRESQL_STORE_H

#include "scores/store.h"

/* What the table holds once. It is one expression, since an insert can forgive only one index. */
#define CGI_ROW_KEY "coalesce(record_id, retry_key)"

cg_status cgi_postgresql_add(cgi_call call, cgi_batch *batch);
cg_status cgi_postgresql_prepare(cgi_call call);

cg_status cgi_postgresql_visit(cgi_call call, cg_sink *sink);
cg_status cgi_postgresql_summarize(cgi_call call, cg_sink *sink);
cg_status cgi_postgresql_rank(cgi_call call, cg_sink *sink);
cg_status cgi_postgresql_locate(cgi_call call, cgi_place *place);

#endif
