/* The part of libpq that we use, loaded when it is first needed, so that nobody else has to have
 * it. A test holds these declarations to libpq's own header. */
#ifndef CGI_LIBPQ_H
#define CGI_LIBPQ_H

#include <cardgames/status.h>

typedef struct pg_conn cgi_pq_connection;
typedef struct pg_result cgi_pq_result;
typedef struct _PQconninfoOption cgi_pq_options; // NOLINT: libpq's own name for it

enum { CGI_PQ_CONNECTION_BAD = 1 };
enum {
    CGI_PQ_POLLING_FAILED = 0,
    CGI_PQ_POLLING_READING,
    CGI_PQ_POLLING_WRITING,
    CGI_PQ_POLLING_OK
};
enum { CGI_PQ_COMMAND_OK = 1, CGI_PQ_TUPLES_OK = 2, CGI_PQ_SINGLE_TUPLE = 9 };
enum { CGI_PQ_DIAG_SQLSTATE = 'C', CGI_PQ_DIAG_MESSAGE_PRIMARY = 'M' };

typedef void (*cgi_pq_notice_processor)(void *context, const char *message);

/* Each is named without its PQ. */
#define CGI_LIBPQ_FUNCTIONS(X)                                                                     \
    X(cgi_pq_options *, conninfoParse, const char *, char **)                                      \
    X(void, conninfoFree, cgi_pq_options *)                                                        \
    X(void, freemem, void *)                                                                       \
    X(cgi_pq_connection *, connectStartParams, const char *const *, const char *const *, int)      \
    X(unsigned, connectPoll, cgi_pq_connection *)                                                  \
    X(void, finish, cgi_pq_connection *)                                                           \
    X(unsigned, status, const cgi_pq_connection *)                                                 \
    X(int, socket, const cgi_pq_connection *)                                                      \
    X(char *, errorMessage, const cgi_pq_connection *)                                             \
    X(cgi_pq_notice_processor, setNoticeProcessor, cgi_pq_connection *, cgi_pq_notice_processor,   \
      void *)                                                                                      \
    X(int, setnonblocking, cgi_pq_connection *, int)                                               \
    X(int, sendQueryParams, cgi_pq_connection *, const char *, int, const unsigned *,              \
      const char *const *, const int *, const int *, int)                                          \
    X(int, sendPrepare, cgi_pq_connection *, const char *, const char *, int, const unsigned *)    \
    X(int, sendQueryPrepared, cgi_pq_connection *, const char *, int, const char *const *,         \
      const int *, const int *, int)                                                               \
    X(int, setSingleRowMode, cgi_pq_connection *)                                                  \
    X(int, flush, cgi_pq_connection *)                                                             \
    X(int, consumeInput, cgi_pq_connection *)                                                      \
    X(int, isBusy, cgi_pq_connection *)                                                            \
    X(cgi_pq_result *, getResult, cgi_pq_connection *)                                             \
    X(unsigned, resultStatus, const cgi_pq_result *)                                               \
    X(char *, resultErrorField, const cgi_pq_result *, int)                                        \
    X(char *, getvalue, const cgi_pq_result *, int, int)                                           \
    X(int, getisnull, const cgi_pq_result *, int, int)                                             \
    X(void, clear, cgi_pq_result *)

typedef struct {
#define CGI_POINTER(result, name, ...) result (*name)(__VA_ARGS__); // NOLINT: a declarator
    CGI_LIBPQ_FUNCTIONS(CGI_POINTER)
#undef CGI_POINTER
} cgi_libpq;

cg_status cgi_libpq_open(cgi_libpq *pq, cg_error **error);

#endif
