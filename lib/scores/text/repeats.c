#include "scores/text/repeats.h"

#include "platform/file.h"
#include "scores/score_file.h"
#include "scores/text/score_text.h"

#include <stdlib.h>

/* A bookmark knows its file by the bytes just before it, which hold the last line's id. */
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

struct cgi_known_id {
    unsigned char id[CGI_ID_DIGITS / 2];
    unsigned char state;
};

enum { FREE, WANTED, STORED };

static struct cgi_known_id *slot_for(const cgi_known_ids *known, const struct cgi_known_id *key)
{
    uint64_t mixed = hash(key->id, sizeof key->id);
    for (size_t at = (size_t)(mixed ^ mixed >> 32);; at++) {
        struct cgi_known_id *slot = &known->slots[at & (known->capacity - 1)];
        if (slot->state == FREE || memcmp(slot->id, key->id, sizeof key->id) == 0)
            return slot;
    }
}

static struct cgi_known_id key_of(const char *id, unsigned char state)
{
    struct cgi_known_id key = {.state = state};
    for (size_t i = 0; i < CGI_ID_DIGITS; i++)
        key.id[i / 2] = (unsigned char)(key.id[i / 2] << 4 | ((id[i] & 15) + (id[i] >> 6) * 9));
    return key;
}

static bool make_room(cgi_known_ids *known)
{
    if (known->count < known->capacity / 4 * 3)
        return true;
    cgi_known_ids larger = *known;
    larger.capacity = known->capacity ? 2 * known->capacity : 16;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < known->capacity; i++) {
        if (known->slots[i].state != FREE)
            *slot_for(&larger, &known->slots[i]) = known->slots[i];
    }
    free(known->slots);
    *known = larger;
    return true;
}

static cg_status note(cgi_known_ids *known, const char *id, unsigned char state, bool *was_stored)
{
    if (!make_room(known))
        return CG_OUT_OF_MEMORY;
    struct cgi_known_id key = key_of(id, state);
    struct cgi_known_id *slot = slot_for(known, &key);
    known->count += slot->state == FREE;
    *was_stored = slot->state == STORED;
    *slot = key;
    return CG_OK;
}

static cg_status note_any(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    return note(scan->context, record->id, STORED, &(bool){false});
}

static cg_status note_if_wanted(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    struct cgi_known_id key = key_of(record->id, STORED);
    struct cgi_known_id *slot = slot_for(scan->context, &key);
    if (slot->state == WANTED)
        *slot = key;
    return CG_OK;
}

cg_status cgi_find_repeats(cgi_known_ids *known, cgi_text *text, cg_record *records, size_t count,
                           bool only)
{
    text->start = only ? where_to_start(text, records, count) : 0;
    bool are_all_new = only && text->start == text->size;
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && i < count; i++) {
        records[i].repeat = false;
        if (only && !are_all_new)
            status = note(known, records[i].id, WANTED, &records[i].repeat);
    }
    if (are_all_new)
        return CG_OK;
    if (status == CG_OK && !known->has_searched) {
        cgi_scan scan = {.take = only ? note_if_wanted : note_any, .context = known};
        status = cgi_read_score_text(text, CGI_FOR_IDS, &scan, NULL).status;
        status = status == CG_OK ? scan.status : status;
        known->has_searched = true;
    }
    for (size_t i = 0; status == CG_OK && i < count; i++)
        status = note(known, records[i].id, STORED, &records[i].repeat);
    return status;
}
