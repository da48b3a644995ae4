#include "scores/text/repeats.h"

#include "platform/file.h"
#include "scores/score_file.h"
#include "scores/text/score_text.h"

/* A bookmark hashes the bytes before it, which hold a line's id, to notice a replaced file. */
enum { CHECKED_SIZE = 1024 };

static size_t size_before(uint64_t offset)
{
    return offset < CHECKED_SIZE ? (size_t)offset : CHECKED_SIZE;
}

/* FNV-1a. */
static uint64_t hash(const void *bytes, size_t size)
{
    uint64_t value = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++)
        value = (value ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return value;
}

cgi_bookmark cgi_text_bookmark(cgi_call call)
{
    const char *path = ((const cgi_score_file *)call.state)->absolute;
    cgi_path_facts facts;
    if (cgi_path_inspect(path, &facts) != 0 || facts.kind != CGI_PATH_FILE)
        return (cgi_bookmark){0};
    char bytes[CHECKED_SIZE];
    size_t size = size_before(facts.size);
    if (cgi_file_peek_at(path, facts.size - size, bytes, size) != 0)
        return (cgi_bookmark){0};
    return (cgi_bookmark){facts.size, hash(bytes, size)};
}

static bool holds(const cgi_text *text, cgi_bookmark mark)
{
    char bytes[CHECKED_SIZE];
    size_t size = size_before(mark.offset);
    return mark.offset <= text->size && mark.offset % text->head.unit_size == 0 &&
           text->read(text->source, mark.offset - size, bytes, size) == 0 &&
           hash(bytes, size) == mark.check;
}

static uint64_t where_to_start(const cgi_text *text, const cg_record *records, size_t count)
{
    uint64_t start = text->size;
    for (size_t i = 0; start > 0 && i < count; i++) {
        cgi_bookmark mark = records[i].bookmark;
        if (i > 0 && memcmp(&mark, &records[i - 1].bookmark, sizeof mark) == 0)
            continue;
        if (!holds(text, mark))
            return 0;
        start = mark.offset < start ? mark.offset : start;
    }
    return start;
}

static cg_status note_any(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    cgi_known_id *known = cgi_table_get(scan->context, record->id);
    if (known)
        known->is_stored = true;
    return known ? CG_OK : CG_OUT_OF_MEMORY;
}

static cg_status note_if_wanted(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    return cgi_table_find(scan->context, record->id) ? note_any(scan, record, copies) : CG_OK;
}

cg_status cgi_find_repeats(cgi_known_ids *ids, cgi_text *text, cg_record *records, size_t count,
                           bool only)
{
    text->start = only ? where_to_start(text, records, count) : 0;
    bool are_all_new = only && text->start == text->size;
    for (size_t i = 0; i < count; i++) {
        records[i].repeat = false;
        if (!are_all_new && !cgi_table_get(&ids->table, records[i].id))
            return CG_OUT_OF_MEMORY;
    }
    if (are_all_new)
        return CG_OK;
    cgi_scan scan = {.take = only ? note_if_wanted : note_any, .context = &ids->table};
    if (!ids->has_searched && cgi_read_score_text(text, CGI_FOR_IDS, &scan, NULL).status != CG_OK)
        return CG_IO_ERROR;
    ids->has_searched = true;
    for (size_t i = 0; i < count; i++) {
        cgi_known_id *known = cgi_table_find(&ids->table, records[i].id);
        records[i].repeat = known->is_stored;
        known->is_stored = true;
    }
    return scan.status;
}
