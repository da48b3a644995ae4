#include "scores/batch.h"

typedef struct {
    cgi_batch *batch;
    cgi_put put;
    void *context;
} delivery;

static cgi_put_result deliver(const delivery *to, const cg_record *record)
{
    cgi_put_result result = to->put(record, to->context);
    to->batch->added += result == CGI_PUT_ADDED;
    to->batch->without_id += result == CGI_PUT_ADDED && !record->id;
    to->batch->repeats += result == CGI_PUT_REPEAT;
    return result;
}

static bool deliver_from_source(const cg_record *record, void *context)
{
    return deliver(context, record) != CGI_PUT_FAILED;
}

cg_status cgi_batch_each(cgi_batch *batch, cgi_put put, void *context, cg_error **error)
{
    delivery to = {batch, put, context};
    batch->added = batch->repeats = batch->without_id = 0;
    if (batch->sources) {
        /* A visit overwrites its error, and `put` may have set that of the store. */
        cg_error *reason = NULL;
        cg_status status = cg_query_visit(batch->sources, deliver_from_source, &to, &reason);
        if (reason && error && !*error)
            *error = reason;
        else
            cg_error_free(reason);
        return status;
    }
    cgi_put_result result = CGI_PUT_ADDED;
    for (size_t i = 0; i < batch->count && result != CGI_PUT_FAILED; i++) {
        cg_record record = cgi_batch_at(batch, i);
        result = deliver(&to, &record);
        batch->list->items[i].repeat = result == CGI_PUT_REPEAT;
    }
    return CG_OK;
}
