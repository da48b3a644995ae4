/* What each kind of repository provides to the handle. */
#ifndef CGI_STORE_H
#define CGI_STORE_H

#include "core/error.h"
#include "platform/path.h"
#include "scores/batch.h"
#include "scores/sink.h"

/* One call into a store. Stores keep their own state safe from other threads. */
typedef struct {
    void *state;
    const cgi_timeout *timeout_ms; /* NULL while opening, which never waits */
    cg_error **error;              /* may be NULL; otherwise it holds NULL */
} cgi_call;

/* Where a store's records are, however it was addressed; empty if it cannot say. */
typedef struct {
    char text[64];
} cgi_place;

typedef struct {
    cg_scores_kind kind;
    cgi_fields lacks; /* the fields that it cannot keep */

    /* Stores at least one record, all or none, by way of cgi_batch_each(). */
    cg_status (*add)(cgi_call call, cgi_batch *batch);
    /* Offers records to cgi_sink_take(), oldest first. It may leave out those that the sink's
     * filter refuses, and the fields that the sink ignores. */
    cg_status (*visit)(cgi_call call, cg_sink *sink);
    cg_status (*prepare)(cgi_call call);
    void (*destroy)(void *state);

    /* Optional short cuts. Each adds to the sink what visit() would, and may just call that. */
    cg_status (*summarize)(cgi_call call, cg_sink *sink);  /* fills sink->summary */
    cg_status (*count_wins)(cgi_call call, cg_sink *sink); /* only its wins; there is no filter */
    cg_status (*rank)(cgi_call call, cg_sink *sink);       /* fills sink->leaderboard */

    /* Optional, for a store whose path does not show it. */
    cg_status (*locate)(cgi_call call, cgi_place *place);
} cgi_store;

/* Makes the handle. On failure `state` is still the caller's. `path` must last as long as it. */
cg_status cgi_scores_new(cg_scores **scores, const cgi_store *store, void *state, const char *path);

const cgi_store *cgi_scores_store(const cg_scores *scores);
void *cgi_scores_state(const cg_scores *scores);

/* Sends the repository's records, or a short cut's figures, to the sink. */
cg_status cgi_scores_read(cg_scores *scores, cg_sink *sink, cg_error **error);

cg_status cgi_scores_locate(cg_scores *scores, cgi_place *place, cg_error **error);

/* Stores a batch, and emits no events. */
cg_status cgi_scores_write(cg_scores *scores, cgi_batch *batch, cg_error **error);

#endif
