/* One call's talk with the server: connecting, waiting no longer than the timeout, and trying again
 * when the connection is lost. After the first failure each function does nothing, so an operation
 * is a straight list of its steps. */
#ifndef CGI_POSTGRESQL_SESSION_H
#define CGI_POSTGRESQL_SESSION_H

#include "scores/postgresql/libpq.h"
#include "scores/store.h"

typedef struct cgi_link cgi_link;

enum { CGI_MOST_IDLE_LINKS = 16 };

/* The store's state. It has no lock: a call takes a connection for itself, and puts it back. */
typedef struct {
    cgi_libpq pq;
    _Atomic(cgi_link *) idle[CGI_MOST_IDLE_LINKS];
    atomic_uint_least64_t
        silent_at_ms; /* when it last used up a whole timeout; 0 once it answers */
    char *shown;      /* the address without its password */
    char address[];
} cgi_server;

void cgi_server_free(void *state);

typedef enum {
    CGI_SESSION_READ,
    CGI_SESSION_STREAM, /* a read that goes at the pace of its visitor */
    CGI_SESSION_PREPARE,
    CGI_SESSION_ADD /* does not wait long for a server that has just been silent */
} cgi_session_aim;

typedef struct {
    cgi_call call;
    cgi_server *server;
    cgi_session_aim aim;
    cgi_link *link;
    cgi_pq_result *row;
    uint64_t since_ms;
    bool hurried;
    bool in_long_job;
    bool committed_to_rows; /* some have been passed on, so it is too late to start again */

    cg_status status;
    char sqlstate[6];
    char cause[960];
    bool worth_retrying;
    bool abandoned;
} cgi_session;

/* Connects and runs `work`, again if the connection is lost, so `work` must be safe to repeat. */
cg_status cgi_session_run(cgi_call call, cgi_session_aim aim,
                          void (*work)(cgi_session *session, void *context), void *context);

/* Starts the timeout afresh, between the parts of a job that may be of any size. */
void cgi_session_note_progress(cgi_session *session);

/* A job such as a migration, which shows no progress, may take many timeouts. */
void cgi_session_set_long_job(cgi_session *session, bool in_long_job);

/* Sends a statement. Call cgi_session_next_row() until it is false, or end the work. */
void cgi_session_send(cgi_session *session, const char *sql, int count, const char *const *values);
bool cgi_session_next_row(cgi_session *session);

/* Like cgi_session_send(), for the one statement that the server is to keep parsed. */
void cgi_session_send_usual(cgi_session *session, const char *sql, int count,
                            const char *const *values);

/* NULL for SQL's NULL. It lasts until the next row. */
const char *cgi_session_cell(const cgi_session *session, int column);

/* 0 for NULL. */
int64_t cgi_session_number(const cgi_session *session, int column);

/* Runs a statement to its end. */
void cgi_session_execute(cgi_session *session, const char *sql);

void cgi_session_fail(cgi_session *session, cg_status status, const char *cause);
void cgi_session_report_no_memory(cgi_session *session);

/* Ends the work for a failure that is not the server's, and has already been reported. */
void cgi_session_abandon(cgi_session *session, cg_status status);

/* If the failure is that our table is missing or has another layout, forgets it and returns true.
 */
bool cgi_session_forgive_wrong_table(cgi_session *session);

#endif
