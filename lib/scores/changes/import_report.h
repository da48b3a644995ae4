/* What an import did. */
#ifndef CGI_IMPORT_REPORT_H
#define CGI_IMPORT_REPORT_H

#include "scores/record/list.h"

#include <cardgames/transfer.h>

typedef struct {
    uint64_t added;
    uint64_t already_there;
    uint64_t corrected;
    uint64_t histories;
    uint64_t not_taken;
} cgi_import_counts;

struct cg_import {
    cg_summary *summary;
    cgi_import_counts counts;
    bool may_drop_ids;
    bool dropped_history;
    cg_records first_records;
};

#endif
