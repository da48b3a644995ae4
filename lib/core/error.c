#include "core/error.h"

#include "core/names.h"
#include "platform/path.h"

#include <cardgames/score_list.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct cg_error {
    cg_status status;
    cgi_where where;
    const char *message; /* NULL in the static errors below */
};

/* With no memory for the details, the caller still gets an error that names the status. */
static cg_error *bare_error(cg_status status)
{
    static const cg_error bare[] = {
        {.status = CG_OUT_OF_MEMORY}, {.status = CG_INVALID_ARGUMENT}, {.status = CG_NOT_AVAILABLE},
        {.status = CG_IN_CALLBACK},   {.status = CG_IO_ERROR},         {.status = CG_BUSY},
        {.status = CG_BAD_FORMAT},    {.status = CG_UNSUPPORTED},
    };
    size_t index = CGI_COUNT(bare) - 1;
    while (index > 0 && bare[index].status != status)
        index--;
    return (cg_error *)&bare[index];
}

static void write_message(cgi_writer *writer, cgi_where where, const char *text)
{
    if (where.path) {
        cgi_write_escaped(writer, where.path, strlen(where.path));
        if (where.line)
            cgi_write(writer, ":%" PRIu64, where.line);
        cgi_write(writer, ": ");
    } else if (where.line) {
        cgi_write(writer, "line %" PRIu64 ": ", where.line);
    }
    cgi_write_escaped(writer, text, strlen(text));
    if (where.code) {
        char buffer[128];
        const char *cause = cgi_errno_text(where.code, buffer, sizeof buffer);
        cgi_write(writer, ": ");
        cgi_write_escaped(writer, cause, strlen(cause));
    }
}

static cg_error *make_error(cg_status status, cgi_where where, const char *text)
{
    cgi_writer measure = {0};
    write_message(&measure, where, text);
    size_t message_size = measure.length + 1;
    size_t path_size = where.path ? strlen(where.path) + 1 : 0;
    cg_error *error = calloc(1, sizeof *error + message_size + path_size);
    if (!error)
        return bare_error(status);

    char *message = (char *)(error + 1);
    write_message(&(cgi_writer){.buffer = message, .size = message_size}, where, text);
    if (where.path)
        where.path = memcpy(message + message_size, where.path, path_size);
    *error = (cg_error){.status = status, .where = where, .message = message};
    return error;
}

cg_status cgi_fail_at(cg_error **error, cg_status status, cgi_where where, const char *format, ...)
{
    if (error) {
        char text[1024];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
        *error = make_error(status, where, text);
    }
    return status;
}

cg_status cgi_report(cg_error **error, cg_status status)
{
    if (error && status == CG_OK)
        *error = NULL;
    return status == CG_OK ? status : cg_error_set(error, status, NULL);
}

void cgi_error_add_path(cg_error **error, const char *path)
{
    cg_error *old = error ? *error : NULL;
    if (!old || !old->message || !old->where.line)
        return;
    *error = make_error(old->status, (cgi_where){.path = path, .line = old->where.line},
                        strchr(old->message, ':') + 2);
    cg_error_free(old);
}

cg_status cg_error_set(cg_error **error, cg_status status, const char *message)
{
    if (error)
        *error = make_error(status, (cgi_where){0}, message ? message : cg_status_message(status));
    return status;
}

void cg_error_free(cg_error *error)
{
    if (error && error->message)
        free(error);
}

const char *cg_error_get_message(const cg_error *error)
{
    if (!error)
        return "";
    return error->message ? error->message : cg_status_message(error->status);
}

const char *cg_error_get_path(const cg_error *error) { return error ? error->where.path : NULL; }

uint64_t cg_error_get_line(const cg_error *error) { return error ? error->where.line : 0; }

int cg_error_get_errno(const cg_error *error) { return error ? error->where.code : 0; }

cg_remedy cg_error_get_remedy(const cg_error *error)
{
    return error ? (cg_remedy)error->where.remedy : CG_REMEDY_NONE;
}
