#include "scores/postgresql/libpq.h"

#include "platform/fork.h"
#include "platform/library.h"

bool cgi_libpq_load(cgi_libpq *pq)
{
    cgi_forks_hold();
    void *library = cgi_library_load("pq", 5);
    cgi_forks_allow();
    if (!library)
        return false;
    bool whole = true;
#define FIND(result, name, ...)                                                                    \
    pq->name = (result(*)(__VA_ARGS__))cgi_library_find(library, "PQ" #name);                      \
    whole &= pq->name != 0;
    CGI_LIBPQ_FUNCTIONS(FIND)
    return whole;
}
