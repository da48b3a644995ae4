/* Starting a connection without being held up by the system's look-up of the host's name, which has
 * no timeout that we could set. */
#ifndef CGI_POSTGRESQL_DIAL_H
#define CGI_POSTGRESQL_DIAL_H

#include "scores/postgresql/libpq.h"

typedef struct cgi_dial cgi_dial;

/* NULL if there is no memory or no thread for it. */
cgi_dial *cgi_dial_start(const cgi_libpq *pq, const char *address);

bool cgi_dial_is_done(const cgi_dial *dial);

/* Lets go of `dial`, and returns the connection for PQconnectPoll(), or NULL if there is none yet.
 */
cgi_pq_connection *cgi_dial_end(cgi_dial *dial);

#endif
