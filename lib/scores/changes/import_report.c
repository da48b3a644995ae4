#include "scores/changes/import_report.h"

#include "core/optional_out.h"

#include <stdlib.h>

void cg_import_free(cg_import *report)
{
    if (!report)
        return;
    cg_summary_free(report->summary);
    cgi_records_release(&report->first_records);
    free(report);
}

cg_status cg_import_get_counts(const cg_import *report, uint64_t *added, uint64_t *already_there,
                               uint64_t *without_id)
{
    if (!report)
        return CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(added, report->counts.added);
    CGI_SET_IF_WANTED(already_there, report->counts.already_there);
    CGI_SET_IF_WANTED(without_id, report->may_drop_ids ? report->counts.added : 0);
    return CG_OK;
}

cg_status cg_import_get_merge_counts(const cg_import *report, uint64_t *corrected,
                                     uint64_t *histories, uint64_t *not_taken)
{
    if (!report)
        return CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(corrected, report->counts.corrected);
    CGI_SET_IF_WANTED(histories, report->counts.histories);
    CGI_SET_IF_WANTED(not_taken, report->counts.not_taken);
    return CG_OK;
}

const cg_records *cg_import_get_first_records(const cg_import *report)
{
    return report ? &report->first_records : NULL;
}

cg_field cg_import_dropped_at(const cg_import *report, size_t index)
{
    return report && report->dropped_history && index == 0 ? CG_FIELD_HISTORY : CG_FIELD_NONE;
}

const cg_summary *cg_import_get_summary(const cg_import *report)
{
    return report ? report->summary : NULL;
}
