#include "scores/postgresql/dial.h"

#include "platform/fork.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The thread may outlive the repository, so it gets its own copies of what it needs. */
struct cgi_dial {
    cgi_libpq pq;
    cgi_thread thread;
    cgi_pq_connection *connection;
    atomic_bool one_has_left; /* thread or starter: the second to leave frees this */
    char address[];
};

static void *start_connecting(void *argument)
{
    cgi_dial *dial = argument;
    /* The address overrides what comes before it, and not what follows. Keepalives stop a router
     * from forgetting a terminal that is idle. */
    const char *const names[] = {"fallback_application_name", "keepalives_idle", "dbname",
                                 "client_encoding", NULL};
    const char *const values[] = {"cardgames", "60", dial->address, "UTF8", NULL};
    cgi_forks_hold();
    dial->connection = dial->pq.connectStartParams(names, values, true);
    if (atomic_exchange(&dial->one_has_left, true)) {
        dial->pq.finish(dial->connection);
        free(dial);
    }
    cgi_forks_allow();
    return NULL;
}

cgi_dial *cgi_dial_start(const cgi_libpq *pq, const char *address)
{
    size_t size = strlen(address) + 1;
    cgi_dial *dial = calloc(1, sizeof *dial + size);
    if (!dial)
        return NULL;
    dial->pq = *pq;
    atomic_init(&dial->one_has_left, false);
    memcpy(dial->address, address, size);
    if (cgi_thread_start(&dial->thread, start_connecting, dial))
        return dial;
    free(dial);
    return NULL;
}

bool cgi_dial_is_done(const cgi_dial *dial) { return dial->one_has_left; }

cgi_pq_connection *cgi_dial_end(cgi_dial *dial)
{
    cgi_thread thread = dial->thread;
    if (!atomic_exchange(&dial->one_has_left, true)) {
        cgi_thread_detach(thread);
        return NULL;
    }
    cgi_thread_join(thread);
    cgi_pq_connection *connection = dial->connection;
    free(dial);
    return connection;
}
