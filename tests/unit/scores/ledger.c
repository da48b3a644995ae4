#include "ledger.h"

static cg_status outcome(const ledger *book, cg_error **error)
{
    if (book->failure == CG_OK || book->count < book->fails_from)
        return CG_OK;
    return book->message ? cg_error_set(error, book->failure, book->message) : book->failure;
}

static void keep(ledger *book, const cg_record *record)
{
    require(book->count < LEDGER_ROOM);
    book->rows[book->count].kind = cg_record_get_kind(record);
    book->rows[book->count].value = cg_record_get_value(record);
    book->rows[book->count++].time = cg_record_get_time(record);
}

static cg_status add(void *context, const cg_record *record, cg_error **error)
{
    ledger *book = context;
    book->adds++;
    cg_status status = outcome(book, error);
    if (status == CG_OK)
        keep(book, record);
    return status;
}

static cg_status add_all(void *context, const cg_records *records, cg_error **error)
{
    ledger *book = context;
    book->batches++;
    cg_status status = outcome(book, error);
    for (size_t i = 0; status == CG_OK && i < cg_records_get_count(records); i++)
        keep(book, cg_records_get(records, i));
    return status;
}

/* It ignores the sink's answer, as a careless author might. */
static cg_status visit(void *context, cg_sink *sink, cg_error **error)
{
    const ledger *book = context;
    for (size_t i = 0; i < book->count; i++)
        cg_sink_put(sink, book->rows[i].kind, book->rows[i].value, book->rows[i].time);
    return outcome(book, error);
}

static cg_status prepare(void *context, cg_error **error)
{
    ledger *book = context;
    book->prepares++;
    return outcome(book, error);
}

static void destroy(void *context) { ((ledger *)context)->destroys++; }

const cg_scores_backend plain_ledger = {.add = add, .visit = visit, .destroy = destroy};
const cg_scores_backend full_ledger = {
    .add = add, .visit = visit, .destroy = destroy, .add_all = add_all, .prepare = prepare};

cg_scores *open_ledger(ledger *book, const cg_scores_backend *backend)
{
    cg_scores *scores;
    require(cg_scores_new_custom(&scores, backend, sizeof *backend, book) == CG_OK);
    return scores;
}
