#include "scores/text/store.h"

#include "scores/score_file.h"
#include "scores/text/repeats.h"
#include "scores/text/score_text.h"

#include <errno.h>
#include <stdlib.h>

static cg_status read_records(cgi_call call, cgi_scan *scan)
{
    cgi_text_file opened;
    cg_status status = cgi_text_file_open(call, CGI_FILE_READ, &opened);
    if (status != CG_OK)
        return status == CG_NOT_AVAILABLE ? CG_OK : status;
    status = cgi_read_score_text(&opened.text, CGI_FOR_FIGURES, scan, call.error).status;
    return cgi_text_file_close(call, &opened, status);
}

/* Lines on their way to the end of a locked file. */
typedef struct {
    cgi_call call;
    cgi_text *before; /* the file as it was when the lock was taken */
    bool is_one_insert;
    cgi_known_ids ids;
    cgi_file file; /* whose size grows with each write */
    cgi_text_end end;
    cgi_converted waiting;
} appender;

static int write_out(appender *out)
{
    int code = cgi_file_append_durably(&out->file, out->waiting.bytes, out->waiting.size);
    out->file.size += code == 0 ? out->waiting.size : 0;
    out->waiting.size = 0;
    return code;
}

static int put(appender *out, const cg_record *record)
{
    int code = out->waiting.room - out->waiting.size < CGI_MOST_BYTES_A_LINE ? write_out(out) : 0;
    char line[CGI_RECORD_LINE_SIZE];
    cgi_write_record_line(record, line);
    return code == 0 ? cgi_encode_line(&out->end, line, &out->waiting) : code;
}

static cg_status insert(void *transaction, cg_record *records, size_t count)
{
    appender *out = transaction;
    int code = 0;
    if (cgi_find_repeats(&out->ids, out->before, records, count, out->is_one_insert) != CG_OK) {
        code = out->before->code ? out->before->code : ENOMEM;
        out->before->code = 0; /* it is reported here */
    }
    for (size_t i = 0; code == 0 && i < count; i++)
        code = records[i].repeat ? 0 : put(out, &records[i]);
    return code == 0 ? CG_OK : cgi_text_file_fail(out->call, CGI_FILE_APPEND, code);
}

static cg_status append(cgi_call call, cgi_text_file *opened, cgi_change *change)
{
    enum { LONGEST_WRITE = 2 << 20 };
    const cgi_file *file = &opened->file;
    size_t unit = opened->text.head.unit_size;
    char last[2] = {0};
    int code = file->size < unit ? 0 : cgi_file_read(file, file->size - unit, last, unit);
    appender out = {.call = call,
                    .before = &opened->text,
                    .is_one_insert = change->is_one_insert,
                    .ids = {.table = CGI_TABLE_OF(cgi_known_id)},
                    .file = *file,
                    .end = cgi_text_end_of(opened->text.head, file->size, last),
                    .waiting = {.bytes = malloc(LONGEST_WRITE), .room = LONGEST_WRITE}};
    if (!out.waiting.bytes)
        code = ENOMEM;
    cg_status status = code == 0 ? change->run(change, &out) : CG_OK;
    /* Even with nothing to write this syncs: a repeat's writer may have died before it could. */
    if (status == CG_OK && code == 0)
        code = write_out(&out);
    if (status == CG_OK && code != 0)
        status = cgi_text_file_fail(call, CGI_FILE_APPEND, code);
    if (status != CG_OK && out.file.size > file->size)
        cgi_file_take_back(file);
    free(out.waiting.bytes);
    cgi_table_release(&out.ids.table);
    return status;
}

/* With no change, this only creates the file and checks it. */
static cg_status write_change(cgi_call call, cgi_change *change)
{
    const cgi_score_file *where = call.state;
    cgi_text_file opened;
    cg_status status = cgi_text_file_open(call, CGI_FILE_APPEND, &opened);
    if (status != CG_OK)
        return status;
    /* Whoever created the file may have died before its name was durable. */
    int code = opened.file.size == 0 ? cgi_file_sync_name(where->absolute) : 0;
    if (code != 0)
        status = cgi_text_file_fail(call, CGI_FILE_APPEND, code);
    else if (change)
        status = append(call, &opened, change);
    return cgi_text_file_close(call, &opened, status);
}

static cg_status prepare(cgi_call call) { return write_change(call, NULL); }

const cgi_store *cgi_text_store(void)
{
    static const cgi_store store = {.kind = CG_SCORES_TEXT,
                                    .drops_history = true,
                                    .read = read_records,
                                    .prepare = prepare,
                                    .destroy = cgi_score_file_free,
                                    .write = write_change,
                                    .insert = insert,
                                    .bookmark = cgi_text_bookmark};
    return &store;
}
