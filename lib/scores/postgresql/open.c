#include "platform/system.h"
#include "scores/postgresql/address.h"
#include "scores/postgresql/session.h"
#include "scores/postgresql/store.h"

#include <stdlib.h>
#include <string.h>

static cg_status refuse_address(cg_error **error, const char *cause, size_t length)
{
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                       "the PostgreSQL address is not valid: %.*s", (int)length, cause);
}

/* libpq's complaint goes on to quote the address, so only its first words are kept. */
static cg_status check_address(const cgi_server *server, cg_error **error)
{
    char *complaint = NULL;
    cgi_pq_options *options = server->pq.conninfoParse(server->address, &complaint);
    server->pq.conninfoFree(options);
    if (!complaint)
        return cgi_report(error, options ? CG_OK : CG_OUT_OF_MEMORY);
    size_t length = strspn(complaint, "abcdefghijklmnopqrstuvwxyzIPRU0123456789%/- ");
    while (length > 0 && complaint[length - 1] == ' ')
        length--;
    cg_status status = refuse_address(error, complaint, length);
    server->pq.freemem(complaint);
    return status;
}

static cg_status set_up(cgi_server *server, cg_error **error)
{
    const char *fault = cgi_postgresql_address_show(server->address, server->shown);
    if (fault)
        return refuse_address(error, fault, strlen(fault));
    if (!cgi_libpq_load(&server->pq))
        return cgi_fail_at(error, CG_UNSUPPORTED, (cgi_where){0},
                           "PostgreSQL needs its client library, libpq, which was not found: "
                           "install libpq5 (Debian, Ubuntu) or libpq (Fedora, Homebrew), or on "
                           "Windows put libpq.dll on the PATH");
    return check_address(server, error);
}

cg_status cg_scores_open_postgresql(cg_scores **scores, const char *address, cg_error **error)
{
    static const cgi_store store = {.kind = CG_SCORES_POSTGRESQL,
                                    .add = cgi_postgresql_add,
                                    .visit = cgi_postgresql_visit,
                                    .prepare = cgi_postgresql_prepare,
                                    .destroy = cgi_server_free,
                                    .summarize = cgi_postgresql_summarize,
                                    .rank = cgi_postgresql_rank,
                                    .locate = cgi_postgresql_locate};
    if (scores)
        *scores = NULL;
    if (!scores || !address)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (!CGI_HAS_FILES)
        return cg_error_set(error, CG_UNSUPPORTED, "WebAssembly cannot reach a PostgreSQL server.");
    size_t size = strlen(address) + 1;
    cgi_server *server = calloc(1, sizeof *server + 2 * size);
    if (!server)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    memcpy(server->address, address, size);
    server->shown = server->address + size;

    cg_status status = set_up(server, error);
    if (status == CG_OK)
        status = cgi_report(error, cgi_scores_new(scores, &store, server, server->shown));
    if (status != CG_OK)
        free(server);
    return status;
}
