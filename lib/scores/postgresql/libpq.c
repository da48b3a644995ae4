#include "scores/postgresql/libpq.h"

#include "core/error.h"
#include "platform/fork.h"
#include "platform/library.h"

/* Stops at the first missing function, so that the system's error names that one. */
static bool find_functions(cgi_libpq *pq, void *library)
{
    bool whole = true;
#define FIND(result, name, ...)                                                                    \
    whole = whole && (pq->name = (result(*)(__VA_ARGS__))cgi_library_find(library, "PQ" #name));
    CGI_LIBPQ_FUNCTIONS(FIND)
    return whole;
}

cg_status cgi_libpq_open(cgi_libpq *pq, cg_error **error)
{
    char cause[600];
    cgi_forks_hold();
    void *library = cgi_library_load("pq", 5);
    bool loaded = library && find_functions(pq, library);
    if (!loaded)
        cgi_library_explain_failure(cause, sizeof cause);
    cgi_forks_allow();
    if (loaded)
        return cgi_report(error, CG_OK);
    return cgi_fail_at(
        error, CG_UNSUPPORTED, (cgi_where){0},
        "PostgreSQL needs its client library, libpq: install libpq5 (Debian, Ubuntu) "
        "or libpq (Fedora, Homebrew), or on Windows put libpq.dll on the PATH (%s)",
        cause);
}
