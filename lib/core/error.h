/* Making errors. Each function returns `status`, and does nothing else if `error` is NULL. */
#ifndef CGI_ERROR_H
#define CGI_ERROR_H

#include "core/writer.h"

/* Where a failure happened. Any field may be left out. */
typedef struct {
    const char *path;
    uint64_t line;
    int code;   /* an errno, whose words end the message */
    int remedy; /* a cg_remedy */
} cgi_where;

CGI_PRINTF(4)
cg_status cgi_fail_at(cg_error **error, cg_status status, cgi_where where, const char *format, ...);

/* Clears `error` for CG_OK, and otherwise gives it the status's own sentence. */
cg_status cgi_report(cg_error **error, cg_status status);

/* Turns "line 3: ..." into "PATH:3: ...". */
void cgi_error_add_path(cg_error **error, const char *path);

#endif
