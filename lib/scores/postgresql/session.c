#include "scores/postgresql/session.h"

#include "platform/clock.h"
#include "platform/fork.h"
#include "platform/socket.h"
#include "scores/postgresql/dial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TRIES = 4,
    /* After the server has been silent for a whole timeout, an add waits for this part of one... */
    HURRIED_DIVISOR = 20,
    /* ...until this many timeouts have passed, in case the server is only slow. */
    HURRIED_TIMEOUTS = 30,
    LONG_JOB_TIMEOUTS = 100,
    /* How soon a wait notices that the timeout has been shortened. */
    GLANCE_MS = 50
};

struct cgi_link {
    cgi_pq_connection *connection;
    unsigned generation;
    int64_t statement_timeout_ms; /* as last set on the server; -1 at first */
    bool mid_statement;
    bool has_usual_statement;
    bool has_just_read; /* so part of what arrived may still be inside the TLS library */
};

/* A parent's connection is left as it is: to close it would say goodbye to the server for the
 * parent too, and the child may have reused the socket's number. */
static void hang_up(const cgi_server *server, cgi_link *link)
{
    if (link && link->generation == cgi_fork_generation()) {
        cgi_forks_hold();
        server->pq.finish(link->connection);
        cgi_forks_allow();
    }
    free(link);
}

void cgi_server_free(void *state)
{
    cgi_server *server = state;
    for (int i = 0; i < CGI_MOST_IDLE_LINKS; i++)
        hang_up(server, server->idle[i]);
    free(server);
}

static cgi_link *take_idle_link(cgi_server *server)
{
    for (int i = 0; i < CGI_MOST_IDLE_LINKS; i++) {
        cgi_link *link = atomic_exchange(&server->idle[i], NULL);
        if (link && link->generation == cgi_fork_generation())
            return link;
        hang_up(server, link);
    }
    return NULL;
}

static void keep_idle(cgi_server *server, cgi_link *link)
{
    for (int i = 0; link && i < CGI_MOST_IDLE_LINKS; i++)
        link = atomic_exchange(&server->idle[i], link);
    hang_up(server, link);
}

void cgi_session_fail(cgi_session *session, cg_status status, const char *cause)
{
    if (session->status != CG_OK)
        return;
    session->status = status;
    /* libpq has a line for each of a host's addresses, and the one that matters is often last. Its
     * indented lines only give advice. */
    cgi_writer joined = {.buffer = session->cause, .size = sizeof session->cause};
    for (const char *line = cause; *line; line += strspn(line, "\n")) {
        size_t length = strcspn(line, "\n");
        if (*line != '\t')
            cgi_write(&joined, "%s%.*s", line == cause ? "" : "; ", (int)length, line);
        line += length;
    }
}

void cgi_session_report_no_memory(cgi_session *session)
{
    cgi_session_fail(session, CG_OUT_OF_MEMORY, "there is not enough memory");
}

void cgi_session_abandon(cgi_session *session, cg_status status)
{
    session->status = status;
    session->abandoned = true;
    session->worth_retrying = false;
    session->sqlstate[0] = '\0';
}

static void fail_as_libpq_says(cgi_session *session)
{
    cgi_session_fail(session, CG_IO_ERROR,
                     session->server->pq.errorMessage(session->link->connection));
}

static void lose_connection(cgi_session *session)
{
    session->worth_retrying |= session->status == CG_OK;
    fail_as_libpq_says(session);
}

static int64_t patience_ms(const cgi_session *session)
{
    int64_t timeout = *session->call.timeout_ms;
    if (session->in_long_job)
        return timeout * LONG_JOB_TIMEOUTS;
    return timeout / (session->hurried ? HURRIED_DIVISOR : 1);
}

void cgi_session_note_progress(cgi_session *session) { session->since_ms = cgi_clock_steady_ms(); }

/* How long the next wait may be. Fails the session when that is 0. */
static int next_wait_ms(cgi_session *session)
{
    int64_t patience = patience_ms(session);
    int64_t left = patience - (int64_t)(cgi_clock_steady_ms() - session->since_ms);
    if (left > 0)
        return left < GLANCE_MS ? (int)left : GLANCE_MS;
    char cause[80];
    snprintf(cause, sizeof cause, "the server has not answered for %" PRId64 " ms", patience);
    cgi_session_fail(session, CG_BUSY, cause);
    return 0;
}

static bool await(cgi_session *session, int uses)
{
    int socket = session->server->pq.socket(session->link->connection);
    for (int wait; (wait = next_wait_ms(session)) > 0;) {
        if (cgi_socket_wait(socket, uses, wait))
            return true;
    }
    return false;
}

/* Without this, libpq prints the server's notices on standard error. */
static void ignore_notice(void *context, const char *message) { (void)context, (void)message; }

static void shake_hands(cgi_session *session)
{
    const cgi_libpq *pq = &session->server->pq;
    cgi_pq_connection *connection = session->link->connection;
    pq->setNoticeProcessor(connection, ignore_notice, NULL);
    bool started = pq->status(connection) != CGI_PQ_CONNECTION_BAD;
    unsigned step = started ? CGI_PQ_POLLING_WRITING : CGI_PQ_POLLING_FAILED;
    while (step != CGI_PQ_POLLING_OK && step != CGI_PQ_POLLING_FAILED) {
        if (!await(session, step == CGI_PQ_POLLING_READING ? CGI_SOCKET_READ : CGI_SOCKET_WRITE))
            return;
        cgi_forks_hold(); /* this is where the TLS library takes its global locks */
        step = pq->connectPoll(connection);
        cgi_forks_allow();
    }
    if (step == CGI_PQ_POLLING_FAILED || pq->setnonblocking(connection, true) != 0)
        fail_as_libpq_says(session);
}

static void connect_afresh(cgi_session *session)
{
    enum { PAUSE_US = 200 };
    cgi_dial *dial = cgi_dial_start(&session->server->pq, session->server->address);
    while (dial && !cgi_dial_is_done(dial) && next_wait_ms(session) > 0)
        cgi_clock_sleep_us(PAUSE_US);
    cgi_pq_connection *connection = dial ? cgi_dial_end(dial) : NULL;
    session->link = connection ? malloc(sizeof *session->link) : NULL;
    if (!session->link) {
        session->server->pq.finish(connection);
        cgi_session_report_no_memory(session);
        return;
    }
    *session->link = (cgi_link){
        .connection = connection, .generation = cgi_fork_generation(), .statement_timeout_ms = -1};
    shake_hands(session);
}

/* Passes to the server what libpq has `queued`, unless it could not. */
static void deliver(cgi_session *session, bool queued)
{
    const cgi_libpq *pq = &session->server->pq;
    cgi_pq_connection *connection = session->link->connection;
    session->link->mid_statement = true;
    session->link->has_just_read = false;
    int unsent = -1;
    if (queued) {
        pq->setSingleRowMode(connection);
        while ((unsent = pq->flush(connection)) > 0 &&
               await(session, CGI_SOCKET_READ | CGI_SOCKET_WRITE) && pq->consumeInput(connection)) {
        }
    }
    if (unsent != 0)
        lose_connection(session);
}

void cgi_session_send(cgi_session *session, const char *sql, int count, const char *const *values)
{
    if (session->status == CG_OK)
        deliver(session, session->server->pq.sendQueryParams(session->link->connection, sql, count,
                                                             NULL, values, NULL, NULL, 0));
}

void cgi_session_send_usual(cgi_session *session, const char *sql, int count,
                            const char *const *values)
{
    static const char name[] = "cardgames";
    const cgi_libpq *pq = &session->server->pq;
    cgi_link *link = session->link;
    if (session->status == CG_OK && !link->has_usual_statement) {
        deliver(session, pq->sendPrepare(link->connection, name, sql, count, NULL));
        cgi_session_next_row(session);
        link->has_usual_statement = session->status == CG_OK;
    }
    if (session->status == CG_OK)
        deliver(session,
                pq->sendQueryPrepared(link->connection, name, count, values, NULL, NULL, 0));
}

static bool is_state(const cgi_session *session, const char *start)
{
    return strncmp(session->sqlstate, start, strlen(start)) == 0;
}

static void note_refusal(cgi_session *session, const cgi_pq_result *result)
{
    const cgi_libpq *pq = &session->server->pq;
    const char *sqlstate = pq->resultErrorField(result, CGI_PQ_DIAG_SQLSTATE);
    const char *message = pq->resultErrorField(result, CGI_PQ_DIAG_MESSAGE_PRIMARY);
    if (!sqlstate || !message) {
        lose_connection(session);
        return;
    }
    snprintf(session->sqlstate, sizeof session->sqlstate, "%s", sqlstate);
    bool timed_out = is_state(session, "57014") || is_state(session, "55P03");
    bool not_our_table = is_state(session, "42") && !is_state(session, "42501"); /* no privilege */
    bool shutting_down = is_state(session, "57P");
    bool deadlock = is_state(session, "40");
    session->worth_retrying = shutting_down || deadlock;
    cgi_session_fail(session,
                     timed_out       ? CG_BUSY
                     : not_our_table ? CG_BAD_FORMAT
                                     : CG_IO_ERROR,
                     message);
}

/* libpq can take part of a TLS record and leave the rest inside OpenSSL, where waiting on the
 * socket never finds it. So it is asked to read again before a wait, and after one that finds
 * nothing. */
static bool await_result(cgi_session *session)
{
    const cgi_libpq *pq = &session->server->pq;
    cgi_link *link = session->link;
    while (pq->isBusy(link->connection)) {
        int wait = next_wait_ms(session);
        if (wait == 0)
            return false;
        link->has_just_read = cgi_socket_wait(pq->socket(link->connection), CGI_SOCKET_READ,
                                              link->has_just_read ? 0 : wait);
        if (!pq->consumeInput(link->connection)) {
            lose_connection(session);
            return false;
        }
    }
    return true;
}

/* It reads on past a statement's last result, since the commit comes after that, and may fail. */
bool cgi_session_next_row(cgi_session *session)
{
    const cgi_libpq *pq = &session->server->pq;
    pq->clear(session->row);
    session->row = NULL;
    if (session->status != CG_OK)
        return false;
    /* A visitor has forked, and this is the child. */
    if (session->link->generation != cgi_fork_generation()) {
        cgi_session_fail(session, CG_IO_ERROR, "the visit belongs to the parent process");
        return false;
    }
    while (await_result(session)) {
        cgi_pq_result *result = pq->getResult(session->link->connection);
        if (!result) {
            session->link->mid_statement = false;
            break;
        }
        unsigned kind = pq->resultStatus(result);
        if (kind == CGI_PQ_SINGLE_TUPLE) {
            session->row = result;
            return true;
        }
        if (kind != CGI_PQ_COMMAND_OK && kind != CGI_PQ_TUPLES_OK && session->status == CG_OK)
            note_refusal(session, result);
        pq->clear(result);
    }
    return false;
}

const char *cgi_session_cell(const cgi_session *session, int column)
{
    const cgi_libpq *pq = &session->server->pq;
    return pq->getisnull(session->row, 0, column) ? NULL : pq->getvalue(session->row, 0, column);
}

int64_t cgi_session_number(const cgi_session *session, int column)
{
    const char *cell = cgi_session_cell(session, column);
    return cell ? strtoll(cell, NULL, 10) : 0;
}

void cgi_session_execute(cgi_session *session, const char *sql)
{
    cgi_session_send(session, sql, 0, NULL);
    while (cgi_session_next_row(session)) {
    }
}

bool cgi_session_forgive_wrong_table(cgi_session *session)
{
    if (session->status != CG_BAD_FORMAT || session->abandoned || session->link->mid_statement)
        return false;
    session->status = CG_OK;
    session->sqlstate[0] = '\0';
    return true;
}

/* The server gives up just before we do. Otherwise an insert that was waiting for a lock would go
 * ahead long after we had reported its failure. */
static void limit_statements(cgi_session *session)
{
    int64_t limit = session->aim == CGI_SESSION_STREAM ? 0 : patience_ms(session) * 9 / 10 + 1;
    if (session->status != CG_OK || limit == session->link->statement_timeout_ms)
        return;
    char sql[60];
    snprintf(sql, sizeof sql, "SET statement_timeout = %" PRId64,
             limit < INT32_MAX ? limit : INT32_MAX);
    cgi_session_execute(session, sql);
    session->link->statement_timeout_ms = limit;
}

void cgi_session_set_long_job(cgi_session *session, bool in_long_job)
{
    session->in_long_job = in_long_job;
    cgi_session_note_progress(session);
    limit_statements(session);
}

/* Closing a connection also rolls back whatever a failure has left open on it. */
static void release_link(cgi_session *session)
{
    session->server->pq.clear(session->row);
    if (session->status == CG_OK && !session->link->mid_statement)
        keep_idle(session->server, session->link);
    else
        hang_up(session->server, session->link);
}

cg_status cgi_session_run(cgi_call call, cgi_session_aim aim,
                          void (*work)(cgi_session *session, void *context), void *context)
{
    cgi_server *server = call.state;
    uint64_t silent_at = server->silent_at_ms;
    uint64_t now = cgi_clock_steady_ms();
    bool hurried = aim == CGI_SESSION_ADD && silent_at != 0 &&
                   now - silent_at < (uint64_t)*call.timeout_ms * HURRIED_TIMEOUTS;
    cgi_session session = {.since_ms = now};
    int tries = 0;
    do {
        session = (cgi_session){.call = call,
                                .server = server,
                                .aim = aim,
                                .hurried = hurried,
                                .since_ms = session.since_ms};
        /* If one idle connection has died, so have the others. */
        session.link = tries == 0 ? take_idle_link(server) : NULL;
        if (!session.link)
            connect_afresh(&session);
        limit_statements(&session);
        work(&session, context);
        release_link(&session);
    } while (session.worth_retrying && !session.committed_to_rows && ++tries < MOST_TRIES);

    if (session.status == CG_OK) {
        server->silent_at_ms = 0;
        return CG_OK;
    }
    if (session.abandoned)
        return session.status;
    if (session.status == CG_BUSY && !hurried)
        server->silent_at_ms = cgi_clock_steady_ms();
    bool writing = aim == CGI_SESSION_ADD || aim == CGI_SESSION_PREPARE;
    return cgi_fail_at(call.error, session.status, (cgi_where){.path = server->shown},
                       "cannot %s the scores: %s", writing ? "write" : "read", session.cause);
}
