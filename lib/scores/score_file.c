#include "scores/score_file.h"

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
