/* Records on their way into a store: a list, or the stream of an import. */
#ifndef CGI_BATCH_H
#define CGI_BATCH_H

#include "scores/records.h"

#include <cardgames/query.h>

typedef struct {
    cg_records *list; /* the first `count` of these; or else */
    size_t count;
    const cg_query *sources; /* whatever these hold. Memory and custom stores always get a list. */
    int64_t now;             /* the time for records that have none; an import leaves it unknown */

    /* What the last cgi_batch_each() saw. */
    uint64_t added;
    uint64_t repeats;
    uint64_t without_id;

    size_t stored; /* a store that fails part of the way through a list counts here what it kept */
} cgi_batch;

typedef enum {
    CGI_PUT_ADDED,
    CGI_PUT_REPEAT, /* its id is there already, perhaps from this same batch */
    CGI_PUT_FAILED  /* the store notes why, for itself */
} cgi_put_result;

/* The record is valid, and lasts for the call. A time of CG_TIME_UNKNOWN is to be kept as such. */
typedef cgi_put_result (*cgi_put)(const cg_record *record, void *context);

/* Calls `put` for each record, up to the first that fails. It may be run again from the start.
 * Anything but CG_OK means that a source failed, and `error` says how: the store must then undo
 * its work and return that status. */
cg_status cgi_batch_each(cgi_batch *batch, cgi_put put, void *context, cg_error **error);

/* One of a list's records as it is to be stored. Its text is borrowed. */
static inline cg_record cgi_batch_at(const cgi_batch *batch, size_t index)
{
    cg_record record = batch->list->items[index];
    if (record.time == CG_TIME_UNKNOWN)
        record.time = batch->now;
    return record;
}

#endif
