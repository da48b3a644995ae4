/* A summary's figures, and which records count in them. */
#ifndef CGI_QUERY_SUMMARY_H
#define CGI_QUERY_SUMMARY_H

#include <cardgames/scores.h>

/* How many records it saw in each repository; NULL unless there were `count` of those. */
const uint64_t *cgi_summary_seen(const cg_summary *summary, size_t count);

#endif
