/* Reading a query's repositories as one, in which each id comes once with its latest corrections.
 */
#ifndef CGI_QUERY_READING_H
#define CGI_QUERY_READING_H

#include "scores/questions/query.h"
#include "scores/scan.h"

/* Gives the chosen records to the scan, whose filter it sets. `duplicates`, which may be NULL,
 * grows by the chosen records that were left out because an earlier one had their id. */
cg_status cgi_query_read(const cg_query *query, cgi_scan *scan, uint64_t *duplicates,
                         cg_error **error);

#endif
