#include "scores/score_file.h"

#include "platform/path.h"
#include "scores/sqlite/identify.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

void cgi_score_file_free(void *state)
{
    cgi_score_file *file = state;
    free(file->absolute);
    free(file);
}

cg_status cgi_score_file_fail(cgi_call call, int code, const char *doing)
{
    const cgi_score_file *file = call.state;
    if (code == EWOULDBLOCK && call.timeout_ms)
        return cgi_fail_at(call.error, CG_BUSY, (cgi_where){.path = file->given},
                           "%s: another program has had the file locked for %" PRIu32 " ms", doing,
                           (uint32_t)*call.timeout_ms);
    return cgi_fail_at(call.error, code == ENOMEM ? CG_OUT_OF_MEMORY : CG_IO_ERROR,
                       (cgi_where){.path = file->given, .code = code}, "%s", doing);
}

cg_status cgi_score_file_refuse(cgi_call call, const char *what)
{
    const cgi_score_file *file = call.state;
    return cgi_fail_at(call.error, CG_BAD_FORMAT, (cgi_where){.path = file->given}, "this is %s",
                       what);
}

static cg_status look(cgi_call call, cgi_content *content)
{
    const cgi_score_file *file = call.state;
    cgi_path_facts facts;
    *content = CGI_CONTENT_NOTHING;
    int code = cgi_path_inspect(file->absolute, &facts);
    if (code != 0)
        return cgi_score_file_fail(call, code, "cannot reach the scores");
    if (facts.kind == CGI_PATH_FOLDER)
        return cgi_score_file_refuse(call, "a folder, not a score file");
    if (facts.kind == CGI_PATH_SPECIAL)
        return cgi_score_file_refuse(call, "a pipe, socket or device, not a score file");
    return facts.size > 0 ? cgi_sqlite_identify(call, facts.size, content) : CG_OK;
}

/* During a look the file may be moved, or cut back by a writer that failed. */
cg_status cgi_score_file_probe(cgi_call call, cgi_content *content)
{
    enum { MOST_LOOKS = 100 };
    for (int looks = 0; looks < MOST_LOOKS; looks++) {
        cg_status status = look(call, content);
        if (status != CG_NOT_AVAILABLE)
            return status;
    }
    return cgi_score_file_fail(call, ENODATA, "cannot reach the scores");
}

cg_status cgi_sqlite_check(cgi_call call, cgi_content *content)
{
    cg_status status = cgi_score_file_probe(call, content);
    if (status != CG_OK || *content != CGI_CONTENT_MAYBE_TEXT)
        return status;
    /* This also keeps SQLite from a one-byte file, which it would take for empty and overwrite. */
    return cgi_score_file_refuse(call, "not an SQLite database");
}
