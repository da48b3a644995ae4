/* Drives the stores that still have the earlier interface. */
#include "scores/store.h"

static const cgi_store *earlier[CG_SCORES_LIST + 1];
static cgi_store adapted[CG_SCORES_LIST + 1];

#include "scores/handle.h"

static const cgi_store *store_of(cgi_call call)
{
    const cg_scores *scores =
        (const void *)((const char *)call.source - offsetof(cg_scores, source));
    return earlier[scores->store->kind];
}

typedef struct {
    cgi_scan *scan;
    cgi_origin origin;
    uint64_t ordinal;
} passing;

static bool pass_on(const cg_record *record, void *context)
{
    passing *to = context;
    cg_record whole = *record;
    cgi_id id;
    to->ordinal++;
    if (!whole.id)
        cgi_give_line_id(&whole, to->origin, to->ordinal, &id);
    return cgi_scan_offer(to->scan, &whole);
}

static cg_status read_records(cgi_call call, cgi_scan *scan)
{
    passing to = {scan, cgi_origin_of(call.source), 0};
    return store_of(call)->visit(call, &(cg_sink){.visitor = pass_on, .context = &to});
}

static cg_status write_change(cgi_call call, cgi_change *change)
{
    return change->run(change, &call);
}

static cg_status insert(void *transaction, cg_record *records, size_t count)
{
    const cgi_call *call = transaction;
    cg_records list = {.items = records, .count = count};
    return store_of(*call)->add(*call, &(cgi_batch){.list = &list, .count = count});
}

const cgi_store *cgi_adapt_store(const cgi_store *store)
{
    if (store->read)
        return store;
    cgi_store made = *store;
    made.read = read_records;
    made.write = write_change;
    made.insert = insert;
    made.count_wins = NULL;
    earlier[store->kind] = store;
    adapted[store->kind] = made;
    return &adapted[store->kind];
}

cg_status cgi_batch_each(cgi_batch *batch, cgi_put put, void *context, cg_error **error)
{
    (void)error;
    cgi_put_result result = CGI_PUT_ADDED;
    for (size_t i = 0; i < batch->count && result != CGI_PUT_FAILED; i++) {
        result = put(&batch->list->items[i], context);
        batch->added += result == CGI_PUT_ADDED;
        batch->list->items[i].repeat = result == CGI_PUT_REPEAT;
    }
    return CG_OK;
}

/* Nothing reads the figures of the earlier interface any longer. */
cg_status cgi_summary_add_heading(cg_summary *summary, const char *path, uint64_t line,
                                  const char *text, size_t length)
{
    (void)summary, (void)path, (void)line, (void)text, (void)length;
    return CG_OK;
}

cg_status cgi_leaderboard_add_wins(cg_leaderboard *board, const char *player, uint64_t wins,
                                   uint64_t losses)
{
    (void)board, (void)player, (void)wins, (void)losses;
    return CG_OK;
}

cg_status cgi_leaderboard_add(cg_leaderboard *board, const cg_record *record)
{
    (void)board, (void)record;
    return CG_OK;
}

cg_status cgi_leaderboard_finish(cg_leaderboard *board)
{
    (void)board;
    return CG_OK;
}
