/* Correcting a record's player or void mark. */
#include "core/optional_out.h"
#include "scores/handle.h"
#include "scores/questions/reading.h"

#include <cardgames/corrections.h>

typedef struct {
    cgi_change change;
    const cgi_store *store;
    const cg_record *targets; /* only their ids matter */
    size_t target_count;
    const char *old_player; /* if set, a target that is no longer theirs is left alone */
    const char *player;     /* NULL to leave it, and "" to remove it */
    cg_voiding voiding;
    uint64_t corrected;
    cg_record *result; /* may be NULL: it becomes the last that was corrected */
    cg_error **error;
} correction;

/* A clock that is behind, or a second correction in the same second, must still come later. */
static int64_t time_after(int64_t last)
{
    int64_t now = cgi_record_time_now();
    return now > last ? now : last + (last < CGI_LATEST_TIME);
}

static cg_status correct(correction *job, cg_record record, cg_records *changed)
{
    if (job->old_player && !cg_name_is_same(job->old_player, record.player))
        return CG_OK;
    if (job->player) {
        record.player = job->player;
        record.player_corrected = time_after(record.player_corrected);
    }
    if (job->voiding != CG_VOIDING_NONE) {
        record.is_void = job->voiding == CG_VOIDING_VOID;
        record.void_corrected = time_after(record.void_corrected);
    }
    job->corrected++;
    cg_status status = job->result ? cgi_record_replace(job->result, &record) : CG_OK;
    return cgi_report(job->error, status == CG_OK ? cg_records_add(changed, &record) : status);
}

static cg_status correct_all(cgi_change *change, void *transaction)
{
    correction *job = (correction *)change;
    job->corrected = 0;
    cg_status status = CG_OK;
    for (size_t first = 0; status == CG_OK && first < job->target_count; first += CGI_PAGE) {
        size_t count = job->target_count - first < CGI_PAGE ? job->target_count - first : CGI_PAGE;
        cg_records found = {0};
        cg_records changed = {0};
        status = job->store->find(transaction, job->targets + first, count, &found);
        for (size_t i = 0; status == CG_OK && i < found.count; i++)
            status = correct(job, found.items[i], &changed);
        if (status == CG_OK && changed.count > 0)
            status = job->store->update(transaction, changed.items, changed.count);
        cgi_records_release(&found);
        cgi_records_release(&changed);
    }
    return status;
}

static cg_status check_correctable(const cg_scores *scores, cg_error **error)
{
    if (!scores)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (scores->store->update)
        return cgi_report(error, CG_OK);
    return cgi_fail_at(error, CG_UNSUPPORTED, (cgi_where){.path = cg_scores_get_path(scores)},
                       "these scores cannot be corrected; import them into a database, and correct "
                       "them there");
}

static cg_status apply(cg_scores *scores, correction *job, cg_error **error)
{
    job->change.run = correct_all;
    job->store = scores->store;
    job->error = error;
    return cgi_scores_write(scores, &job->change, error);
}

cg_status cg_scores_correct(cg_scores *scores, const char *id, const char *player,
                            cg_voiding voiding, cg_record **corrected, cg_error **error)
{
    CGI_SET_IF_WANTED(corrected, NULL);
    if ((unsigned)voiding > CG_VOIDING_RESTORE || (!player && voiding == CG_VOIDING_NONE))
        return cg_error_set(error, CG_INVALID_ARGUMENT,
                            "A correction must give a player, or void or restore the record.");
    cg_record *record = NULL;
    cg_status status = check_correctable(scores, error);
    if (status == CG_OK && player && *player)
        status = cgi_field_check(CG_FIELD_PLAYER, player, error);
    if (status == CG_OK)
        status = cg_query_find(CGI_QUERY_OF(scores), id, &record, error);
    correction job = {.targets = record,
                      .target_count = 1,
                      .player = player,
                      .voiding = voiding,
                      .result = record};
    if (status == CG_OK)
        status = apply(scores, &job, error);
    if (status == CG_OK && job.corrected == 0)
        status = cg_error_set(error, CG_NOT_AVAILABLE, "The record has just been deleted.");
    if (status == CG_OK && corrected)
        *corrected = record;
    else
        cg_record_free(record);
    return status;
}

static cg_status note_id(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    return cg_records_add(scan->context, &(cg_record){.id = record->id});
}

cg_status cg_scores_rename(cg_scores *scores, const char *old_name, const char *new_name,
                           uint64_t *renamed, cg_error **error)
{
    CGI_SET_IF_WANTED(renamed, 0);
    cg_query query = {.sources = &scores, .count = 1};
    cg_records targets = {0};
    cgi_scan scan = {
        .ignores = CGI_ALL_FIELDS & ~CGI_FIELD(CG_FIELD_ID), .take = note_id, .context = &targets};
    cg_status status = check_correctable(old_name && new_name ? scores : NULL, error);
    if (status == CG_OK)
        status = cgi_field_check(CG_FIELD_PLAYER, new_name, error);
    if (status == CG_OK)
        status = cg_query_match(&query, CG_FIELD_PLAYER, old_name, error);
    if (status == CG_OK)
        status = cgi_query_read(&query, &scan, NULL, error);
    correction job = {.targets = targets.items,
                      .target_count = targets.count,
                      .old_player = old_name,
                      .player = new_name};
    if (status == CG_OK && targets.count > 0)
        status = apply(scores, &job, error);
    if (status == CG_OK)
        CGI_SET_IF_WANTED(renamed, job.corrected);
    cgi_records_release(&targets);
    return status;
}
