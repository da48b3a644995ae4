/* The inside of a repository's handle, and the way from it to its store. */
#ifndef CGI_SCORES_HANDLE_H
#define CGI_SCORES_HANDLE_H

#include "core/listeners.h"
#include "platform/fork.h"
#include "platform/threads.h"
#include "scores/store.h"

/* A call in progress. It lives on its thread's stack, so there is no thread-local state. */
typedef struct cgi_frame {
    struct cgi_frame *next;
    cgi_thread thread;
    bool delivering; /* it is telling the listeners, who may read */
} cgi_frame;

struct cg_scores {
    const cgi_store *store;
    void *state;
    cgi_source_name source;
    atomic_size_t references;
    cgi_timeout timeout_ms;
    atomic_bool disowned; /* the caller has freed its handle, so its listeners are gone */
    cgi_listeners listeners;
    cgi_mutex mutex; /* guards `frames`, and is never held for longer than that takes */
    cgi_frame *frames;
    cgi_fork_repair repair;
};

/* Refuses a call from one of the repository's own callbacks. Until it leaves, the call holds a
 * reference, so a callback may free the handle. Leaving returns `status`. */
typedef enum { CGI_READING, CGI_WRITING } cgi_purpose;
cg_status cgi_scores_enter(cg_scores *scores, cgi_frame *frame, cgi_purpose purpose,
                           cg_error **error);
cg_status cgi_scores_leave(cg_scores *scores, const cgi_frame *frame, cg_status status);

cgi_call cgi_scores_call(const cg_scores *scores, cg_error **error);

/* These two enter and leave. A read fails with the scan's own status too. */
cg_status cgi_scores_read(cg_scores *scores, cgi_scan *scan, cg_error **error);
cg_status cgi_scores_write(cg_scores *scores, cgi_change *change, cg_error **error);

#endif
