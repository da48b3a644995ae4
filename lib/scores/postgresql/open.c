#include "core/address.h"
#include "platform/system.h"
#include "scores/postgresql/session.h"
#include "scores/postgresql/store.h"

#include <stdlib.h>
#include <string.h>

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
    cg_status status = cgi_refuse_bad_address(complaint, length, error);
    server->pq.freemem(complaint);
    return status;
}

static cg_status set_up(cgi_server *server, cg_error **error)
{
    cg_status status = cg_address_without_password(server->address, server->shown,
                                                   strlen(server->address) + 1, NULL, error);
    if (status == CG_OK)
        status = cgi_libpq_open(&server->pq, error);
    return status == CG_OK ? check_address(server, error) : status;
}

cg_status cg_scores_open_postgresql(cg_scores **scores, const char *address, cg_error **error)
{
    static const cgi_store store = {.kind = CG_SCORES_POSTGRESQL,
                                    .read = cgi_postgresql_read,
                                    .count_wins = cgi_postgresql_count_wins,
                                    .read_best = cgi_postgresql_read_best,
                                    .prepare = cgi_postgresql_prepare,
                                    .write = cgi_postgresql_write,
                                    .insert = cgi_postgresql_insert,
                                    .find = cgi_postgresql_find,
                                    .update = cgi_postgresql_update,
                                    .destroy = cgi_server_free,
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
