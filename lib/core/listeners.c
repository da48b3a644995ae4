#include "core/listeners.h"

#include "core/array.h"

cg_status cgi_listeners_add(cgi_listeners *listeners, cg_listener function, void *context,
                            cg_token *token)
{
    if (token)
        *token = 0;
    if (!listeners || !function)
        return CG_INVALID_ARGUMENT;
    cgi_listener *items =
        cgi_array_grow(listeners->items, &listeners->capacity, listeners->count + 1, sizeof *items);
    if (!items)
        return CG_OUT_OF_MEMORY;
    listeners->items = items;
    items[listeners->count++] = (cgi_listener){function, context, ++listeners->last_token};
    if (token)
        *token = listeners->last_token;
    return CG_OK;
}

static int compare_token(const void *token, const void *listener)
{
    cg_token wanted = *(const cg_token *)token;
    cg_token found = ((const cgi_listener *)listener)->token;
    return (wanted > found) - (wanted < found);
}

cg_status cgi_listeners_remove(cgi_listeners *listeners, cg_token token, bool delivering)
{
    cgi_listener *found =
        listeners->count == 0
            ? NULL
            : bsearch(&token, listeners->items, listeners->count, sizeof *found, compare_token);
    if (!found || !found->function)
        return CG_INVALID_ARGUMENT;
    found->function = NULL;
    /* Closing each gap at once would make removing them all quadratic. */
    if (2 * ++listeners->gaps < listeners->count)
        return CG_OK;
    if (delivering)
        listeners->has_gaps = true;
    else
        cgi_listeners_close_gaps(listeners);
    return CG_OK;
}

void cgi_listeners_close_gaps(cgi_listeners *listeners)
{
    size_t kept = 0;
    for (size_t i = 0; i < listeners->count; i++) {
        if (listeners->items[i].function)
            listeners->items[kept++] = listeners->items[i];
    }
    listeners->count = kept;
    listeners->gaps = 0;
    listeners->has_gaps = false;
}

void cgi_listeners_release(cgi_listeners *listeners) { free(listeners->items); }

bool cgi_emitter_release(cgi_emitter *emitter)
{
    emitter->freed = true;
    if (!emitter->busy)
        cgi_listeners_release(&emitter->listeners);
    return !emitter->busy;
}

cg_status cgi_emitter_listen(cgi_emitter *emitter, cg_listener function, void *context,
                             cg_token *token)
{
    return cgi_listeners_add(emitter ? &emitter->listeners : NULL, function, context, token);
}

cg_status cgi_emitter_unlisten(cgi_emitter *emitter, cg_token token)
{
    return emitter ? cgi_listeners_remove(&emitter->listeners, token, emitter->busy)
                   : CG_INVALID_ARGUMENT;
}
