/* The inside of a query. */
#ifndef CGI_QUERIES_H
#define CGI_QUERIES_H

#include "scores/store.h"

struct cg_query {
    cg_scores **sources;
    size_t count;
    size_t capacity;
    cgi_filter filter;
    bool counts_practice;
};

/* Whether one of its repositories is `scores`, or has the same file. */
bool cgi_query_has(const cg_query *query, const cg_scores *scores);

/* Gives the sink the query's filter, and reads each repository into it. */
cg_status cgi_query_read(const cg_query *query, cg_sink *sink, cg_error **error);

#endif
