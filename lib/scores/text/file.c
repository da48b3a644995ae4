#include "scores/text/file.h"

#include "scores/sqlite/identify.h"

#include <errno.h>

cg_status cgi_text_file_fail(cgi_call call, cgi_file_use use, int code)
{
    return cgi_score_file_fail(
        call, code, use == CGI_FILE_READ ? "cannot read the scores" : "cannot write the scores");
}

/* Run before every open, since opening a database as a plain file can drop SQLite's locks on it. */
static cg_status refuse_other_kinds(cgi_call call)
{
    cgi_content content;
    cg_status status = cgi_identify_file(call, &content);
    if (status == CG_OK && content == CGI_CONTENT_DATABASE)
        return cgi_score_file_refuse(call, "a score database, not score text");
    return status;
}

static cg_status judge(cgi_call call, int code, const char *bytes, size_t size, cgi_text_head *head)
{
    if (code == 0)
        code = cgi_text_head_of(bytes, size, head);
    if (code != 0)
        return cgi_text_file_fail(call, CGI_FILE_READ, code);
    return head->other ? cgi_score_file_refuse(call, head->other) : CG_OK;
}

/* This check needs no lock, because no append can make score text look like something else. */
cg_status cgi_text_check(cgi_call call)
{
    const cgi_score_file *where = call.state;
    cg_status status = refuse_other_kinds(call);
    if (status != CG_OK)
        return status;
    char bytes[CGI_TEXT_JUDGED_SIZE];
    cgi_path_facts facts;
    int code = cgi_path_inspect(where->absolute, &facts);
    size_t size = facts.size < sizeof bytes ? (size_t)facts.size : sizeof bytes;
    if (code == 0)
        code = cgi_file_peek(where->absolute, bytes, size);
    /* If a failed append has just shrunk the file, the next locked use will judge it. */
    if (code == ENOENT || code == ENODATA)
        return CG_OK;
    return judge(call, code, bytes, size, &(cgi_text_head){0});
}

static int read_file(const void *file, uint64_t offset, void *buffer, size_t size)
{
    return cgi_file_read(file, offset, buffer, size);
}

cg_status cgi_text_file_open(cgi_call call, cgi_file_use use, cgi_text_file *opened)
{
    const cgi_score_file *where = call.state;
    cgi_file *file = &opened->file;
    cg_status status = refuse_other_kinds(call);
    if (status != CG_OK)
        return status;
    int code = cgi_file_open_locked(file, where->absolute, use, call.timeout_ms);
    if (code == ENOENT && use == CGI_FILE_READ)
        return CG_NOT_AVAILABLE;
    if (code != 0)
        return cgi_text_file_fail(call, use, code);
    /* What lies below this size never changes, so writers need not wait while we read it. */
    if (use == CGI_FILE_READ)
        cgi_file_unlock(file);
    opened->text = (cgi_text){.path = where->given,
                              .size = file->size,
                              .read = read_file,
                              .source = file,
                              .name = call.source};
    char bytes[CGI_TEXT_HEAD_SIZE];
    size_t size = file->size < sizeof bytes ? (size_t)file->size : sizeof bytes;
    status = judge(call, cgi_file_read(file, 0, bytes, size), bytes, size, &opened->text.head);
    if (status != CG_OK)
        cgi_file_close(file);
    return status;
}

cg_status cgi_text_file_close(cgi_call call, const cgi_text_file *opened, cg_status status)
{
    cgi_file_close(&opened->file);
    int code = opened->text.code;
    return code == 0 ? status : cgi_text_file_fail(call, CGI_FILE_READ, code);
}
