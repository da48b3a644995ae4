/* The repository in a text file: opening, locking, reading and appending. See docs/scores.md. */
#include "platform/file.h"
#include "platform/path.h"
#include "scores/score_file.h"
#include "scores/text_reader.h"
#include "scores/text_writer.h"

#include <errno.h>
#include <stdlib.h>

static const char cannot_read[] = "cannot read the scores";
static const char cannot_write[] = "cannot write the scores";

/* Run before every open, since opening a database as a plain file drops SQLite's locks on it. */
static cg_status refuse_other_kinds(cgi_call call)
{
    cgi_content content;
    cg_status status = cgi_score_file_probe(call, &content);
    if (status == CG_OK && content == CGI_CONTENT_DATABASE)
        return cgi_score_file_refuse(call, "a score database, not score text");
    return status;
}

static cg_status read_head(cgi_call call, const cgi_file *file, cgi_text_head *head)
{
    char bytes[CGI_TEXT_HEAD_SIZE];
    size_t size = file->size < sizeof bytes ? (size_t)file->size : sizeof bytes;
    int code = cgi_file_read(file, 0, bytes, size);
    *head = cgi_text_head_of(bytes, code == 0 ? size : 0);
    if (code != 0)
        return cgi_score_file_fail(call, code, cannot_read);
    return head->other ? cgi_score_file_refuse(call, head->other) : CG_OK;
}

/* Takes no lock, so opening never waits: no append can make score text look like something else. */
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
    if (code != 0)
        return cgi_score_file_fail(call, code, cannot_read);
    const char *other = cgi_text_head_of(bytes, size).other;
    return other ? cgi_score_file_refuse(call, other) : CG_OK;
}

static cg_status read_records(cgi_call call, const cgi_file *file, cg_sink *sink)
{
    const cgi_score_file *where = call.state;
    cgi_text_head head;
    cg_status status = read_head(call, file, &head);
    if (status != CG_OK)
        return status;
    cgi_text_reader reader = {
        .sink = sink, .encoding = head.encoding, .path = where->given, .error = call.error};
    char piece[32768];
    for (uint64_t at = head.mark_size; at < file->size; at += sizeof piece) {
        size_t size = file->size - at < sizeof piece ? (size_t)(file->size - at) : sizeof piece;
        int code = cgi_file_read(file, at, piece, size);
        if (code != 0)
            return cgi_score_file_fail(call, code, cannot_read);
        if (!cgi_text_reader_feed(&reader, piece, size))
            break;
    }
    return cgi_text_reader_finish(&reader);
}

static cg_status visit(cgi_call call, cg_sink *sink)
{
    const cgi_score_file *where = call.state;
    cg_status status = refuse_other_kinds(call);
    if (status != CG_OK)
        return status;
    cgi_file file;
    int code = cgi_file_open_locked(&file, where->absolute, CGI_FILE_READ, call.timeout_ms);
    if (code != 0)
        return code == ENOENT ? CG_OK : cgi_score_file_fail(call, code, cannot_read);
    /* What lies below this size never changes, so writers need not wait while we read it. */
    cgi_file_unlock(&file);
    status = read_records(call, &file, sink);
    cgi_file_close(&file);
    return status;
}

static int append(const cgi_file *file, cgi_text_head head, const cg_records *records)
{
    cgi_text_target target = {.head = head, .size = file->size};
    if (file->size >= head.unit_size) {
        int code = cgi_file_read(file, file->size - head.unit_size, target.last, head.unit_size);
        if (code != 0)
            return code;
    }
    char few[128];
    size_t size = cgi_text_encode(&target, records, NULL);
    char *bytes = size > sizeof few ? malloc(size) : few;
    if (!bytes)
        return ENOMEM;
    cgi_text_encode(&target, records, bytes);
    int code = cgi_file_append_durably(file, bytes, size);
    if (bytes != few)
        free(bytes);
    return code;
}

/* With no records, this only creates the file and checks it. */
static cg_status add_list(cgi_call call, const cg_records *records)
{
    const cgi_score_file *where = call.state;
    cg_status status = refuse_other_kinds(call);
    if (status != CG_OK)
        return status;
    cgi_file file;
    int code = cgi_file_open_locked(&file, where->absolute, CGI_FILE_APPEND, call.timeout_ms);
    if (code != 0)
        return cgi_score_file_fail(call, code, cannot_write);
    cgi_text_head head;
    status = read_head(call, &file, &head);
    /* Whoever created the file may have died before its name was durable. */
    if (status == CG_OK && file.size == 0)
        code = cgi_file_sync_name(where->absolute);
    if (status == CG_OK && code == 0 && records)
        code = append(&file, head, records);
    cgi_file_close(&file);
    return code == 0 ? status : cgi_score_file_fail(call, code, cannot_write);
}

static cg_status prepare(cgi_call call) { return add_list(call, NULL); }

static cgi_put_result gather(const cg_record *record, void *list)
{
    return cgi_records_add(list, record) == CG_OK ? CGI_PUT_ADDED : CGI_PUT_FAILED;
}

static cg_status add(cgi_call call, cgi_batch *batch)
{
    if (batch->list)
        return add_list(call, &(cg_records){.items = batch->list->items, .count = batch->count});
    cg_records list = {0};
    cg_status status = cgi_batch_each(batch, gather, &list, call.error);
    if (status == CG_OK)
        status = add_list(call, &list);
    cgi_records_release(&list);
    return status;
}

const cgi_store *cgi_text_store(void)
{
    static const cgi_store store = {.kind = CG_SCORES_TEXT,
                                    .lacks = CGI_ALL_FIELDS & ~CGI_FIELD(CG_FIELD_PLAYER),
                                    .add = add,
                                    .visit = visit,
                                    .prepare = prepare,
                                    .destroy = cgi_score_file_free};
    return &store;
}
