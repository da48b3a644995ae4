/* The repositories in text files: opening, locking, reading and appending. */
#include "platform/file.h"
#include "scores/score_file.h"
#include "scores/text/text.h"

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

static int read_file(const void *file, uint64_t offset, void *buffer, size_t size)
{
    return cgi_file_read(file, offset, buffer, size);
}

/* With a date order it reads whatever can be imported, and without one only score text. */
static cg_status read_records(cgi_call call, const cg_date_order *order, cg_sink *sink)
{
    const cgi_score_file *where = call.state;
    cg_status status = refuse_other_kinds(call);
    if (status != CG_OK)
        return status;
    cgi_file file;
    int code = cgi_file_open_locked(&file, where->absolute, CGI_FILE_READ, call.timeout_ms);
    if (code != 0)
        return code == ENOENT && !order ? CG_OK : cgi_score_file_fail(call, code, cannot_read);
    /* What lies below this size never changes, so writers need not wait while we read it. */
    cgi_file_unlock(&file);
    cgi_text text = {.path = where->given, .size = file.size, .read = read_file, .source = &file};
    status = read_head(call, &file, &text.head);
    if (status == CG_OK)
        status = order ? cgi_read_list(&text, *order, sink, call.error)
                       : cgi_read_score_text(&text, sink, call.error).status;
    cgi_file_close(&file);
    return text.code == 0 ? status : cgi_score_file_fail(call, text.code, cannot_read);
}

static cg_status visit(cgi_call call, cg_sink *sink) { return read_records(call, NULL, sink); }

/* Lines on their way to the end of a locked file. */
typedef struct {
    cgi_file file; /* whose size grows with each write */
    cgi_text_end end;
    char *bytes;
    size_t size;
    size_t capacity;
    int code;
} appender;

static void write_out(appender *out)
{
    out->code = cgi_file_append_durably(&out->file, out->bytes, out->size);
    out->file.size += out->code == 0 ? out->size : 0;
    out->size = 0;
}

static cgi_put_result put(const cg_record *record, void *context)
{
    appender *out = context;
    if (out->capacity - out->size < CGI_MOST_BYTES_A_LINE)
        write_out(out);
    char line[CGI_RECORD_LINE_SIZE];
    cgi_write_record_line(record, line);
    out->size += cgi_encode_line(&out->end, line, out->bytes + out->size);
    return out->code == 0 ? CGI_PUT_ADDED : CGI_PUT_FAILED;
}

static cg_status append(cgi_call call, const cgi_file *file, cgi_text_head head, cgi_batch *batch)
{
    enum { LONGEST_WRITE = 1 << 20, FEW = 4 };
    char few[FEW * CGI_MOST_BYTES_A_LINE];
    bool is_short = batch->list && batch->count <= FEW;
    appender out = {.file = *file,
                    .end = {.head = head, .size = file->size},
                    .bytes = is_short ? few : malloc(LONGEST_WRITE),
                    .capacity = is_short ? sizeof few : LONGEST_WRITE};
    if (!out.bytes)
        out.code = ENOMEM;
    else if (file->size >= head.unit_size)
        out.code = cgi_file_read(file, file->size - head.unit_size, out.end.last, head.unit_size);
    cg_status status = out.code == 0 ? cgi_batch_each(batch, put, &out, call.error) : CG_OK;
    if (status == CG_OK && out.code == 0)
        write_out(&out);
    if (status == CG_OK && out.code != 0)
        status = cgi_score_file_fail(call, out.code, cannot_write);
    if (status != CG_OK && out.file.size > file->size)
        cgi_file_take_back(file);
    if (!is_short)
        free(out.bytes);
    return status;
}

/* With no batch, this only creates the file and checks it. */
static cg_status add(cgi_call call, cgi_batch *batch)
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
    if (status == CG_OK && code == 0 && batch)
        status = append(call, &file, head, batch);
    cgi_file_close(&file);
    return code == 0 ? status : cgi_score_file_fail(call, code, cannot_write);
}

static cg_status prepare(cgi_call call) { return add(call, NULL); }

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

/* A list is a text file that is read more freely, and never written. */
typedef struct {
    cg_scores *text;
    cg_date_order order;
} list_store;

static cgi_call on_file(cgi_call call)
{
    call.state = cgi_scores_state(((const list_store *)call.state)->text);
    return call;
}

static cg_status visit_list(cgi_call call, cg_sink *sink)
{
    return read_records(on_file(call), &((const list_store *)call.state)->order, sink);
}

static cg_status prepare_list(cgi_call call)
{
    const cgi_score_file *where = on_file(call).state;
    return cgi_fail_at(call.error, CG_UNSUPPORTED, (cgi_where){.path = where->given},
                       "this was opened to be imported, and can only be read");
}

static cg_status add_to_list(cgi_call call, cgi_batch *batch)
{
    (void)batch;
    return prepare_list(call);
}

static void destroy_list(void *state)
{
    cg_scores_free(((list_store *)state)->text);
    free(state);
}

/* On success the list owns `text`. */
static cg_status new_list(cg_scores **scores, cg_scores *text, cg_date_order order)
{
    static const cgi_store store = {.kind = CG_SCORES_LIST,
                                    .add = add_to_list,
                                    .visit = visit_list,
                                    .prepare = prepare_list,
                                    .destroy = destroy_list};
    list_store *list = malloc(sizeof *list);
    if (!list)
        return CG_OUT_OF_MEMORY;
    *list = (list_store){text, order};
    cg_status status = cgi_scores_new(scores, &store, list, cg_scores_get_path(text));
    if (status != CG_OK)
        free(list);
    return status;
}

cg_status cg_scores_open_for_import(cg_scores **scores, const char *path, cg_date_order order,
                                    cg_error **error)
{
    if (scores)
        *scores = NULL;
    if (!scores || (unsigned)order > CG_DATE_ORDER_MDY)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_scores *opened;
    cg_status status = cg_scores_open(&opened, path, error);
    cg_scores_kind kind = cg_scores_get_kind(opened);
    cgi_path_facts facts;
    if ((kind == CG_SCORES_TEXT || kind == CG_SCORES_SQLITE) &&
        cgi_path_inspect(path, &facts) == 0 && facts.kind == CGI_PATH_MISSING)
        status =
            cgi_fail_at(error, CG_IO_ERROR, (cgi_where){.path = path}, "there is no such file");
    else if (kind == CG_SCORES_TEXT)
        status = cgi_report(error, new_list(scores, opened, order));
    else
        *scores = opened;
    if (status != CG_OK)
        cg_scores_free(opened);
    return status;
}
