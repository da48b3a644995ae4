/* The listener list behind all five handles. */
#ifndef CGI_LISTENERS_H
#define CGI_LISTENERS_H

#include "core/event_fields.h"

typedef struct {
    cg_listener function; /* NULL once removed */
    void *context;
    cg_token token;
} cgi_listener;

typedef struct {
    cgi_listener *items; /* by rising token */
    size_t count;
    size_t capacity;
    cg_token last_token;
    size_t gaps;
    bool has_gaps; /* enough of them to close when the delivery ends */
} cgi_listeners;

/* `listeners` may be NULL, for a NULL handle. */
cg_status cgi_listeners_add(cgi_listeners *listeners, cg_listener function, void *context,
                            cg_token *token);

/* While `delivering`, a gap is left so that the others keep their places. */
cg_status cgi_listeners_remove(cgi_listeners *listeners, cg_token token, bool delivering);
void cgi_listeners_close_gaps(cgi_listeners *listeners);
void cgi_listeners_release(cgi_listeners *listeners);

/* Tells the first `audience` listeners: those who were there when the command began. */
static inline void cgi_listeners_tell(const cgi_listeners *listeners, size_t audience,
                                      const cg_event *event)
{
    for (size_t i = 0; i < audience; i++) {
        const cgi_listener *listener = &listeners->items[i];
        if (listener->function)
            listener->function(event, listener->context);
    }
}

/* The listeners of a handle that belongs to one thread, and its guard against re-entry. */
typedef struct {
    cgi_listeners listeners;
    bool busy;  /* the caller's code may be running inside one of the handle's calls */
    bool freed; /* and it has freed the handle */
} cgi_emitter;

/* Whether a handle that has a `emitter` may be changed now. */
#define CGI_READY(handle)                                                                          \
    (!(handle) ? CG_INVALID_ARGUMENT : (handle)->emitter.busy ? CG_IN_CALLBACK : CG_OK)

/* Returns true if a listener freed the handle, which the caller must now do in earnest. */
static inline bool cgi_emitter_deliver(cgi_emitter *emitter, const cg_event *events, size_t count)
{
    size_t audience = emitter->listeners.count;
    emitter->busy = true;
    if (audience == 1) { /* the usual case, with no inner loop */
        cgi_listener only = emitter->listeners.items[0];
        for (size_t i = 0; i < count && emitter->listeners.items[0].function; i++)
            only.function(&events[i], only.context);
    } else {
        for (size_t i = 0; i < count; i++)
            cgi_listeners_tell(&emitter->listeners, audience, &events[i]);
    }
    emitter->busy = false;
    if (emitter->listeners.has_gaps)
        cgi_listeners_close_gaps(&emitter->listeners);
    return emitter->freed;
}

/* Returns false if the handle must outlive a delivery that is under way. */
bool cgi_emitter_release(cgi_emitter *emitter);
cg_status cgi_emitter_listen(cgi_emitter *emitter, cg_listener function, void *context,
                             cg_token *token);
cg_status cgi_emitter_unlisten(cgi_emitter *emitter, cg_token token);

#endif
