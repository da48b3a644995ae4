#include "scores/record/list.h"

#include "core/array.h"

#include <string.h>

cg_status cg_records_new(cg_records **records)
{
    if (!records)
        return CG_INVALID_ARGUMENT;
    *records = calloc(1, sizeof **records);
    return *records ? CG_OK : CG_OUT_OF_MEMORY;
}

void cgi_records_truncate(cg_records *records, size_t count)
{
    while (records->count > count)
        free(records->items[--records->count].storage);
}

void cgi_records_release(cg_records *records)
{
    cgi_records_truncate(records, 0);
    free(records->items);
    free(records->spare);
}

void cg_records_free(cg_records *records)
{
    if (records)
        cgi_records_release(records);
    free(records);
}

cg_status cgi_records_reserve(cg_records *records, size_t more)
{
    cg_record *items =
        cgi_array_grow(records->items, &records->capacity, records->count + more, sizeof *items);
    if (!items)
        return CG_OUT_OF_MEMORY;
    records->items = items;
    return CG_OK;
}

cg_status cg_records_add(cg_records *records, const cg_record *record)
{
    if (!records || !record)
        return CG_INVALID_ARGUMENT;
    cg_record copy; /* first, since `record` may be in this very list */
    if (cgi_record_copy(&copy, record) != CG_OK)
        return CG_OUT_OF_MEMORY;
    if (cgi_records_reserve(records, 1) != CG_OK) {
        free(copy.storage);
        return CG_OUT_OF_MEMORY;
    }
    records->items[records->count++] = copy;
    return CG_OK;
}

cg_status cg_records_append(cg_records *records, cg_record_kind kind, int64_t value, int64_t time)
{
    cg_record record = {.kind = kind, .value = value, .time = time};
    return cgi_record_is_valid(&record) ? cg_records_add(records, &record) : CG_INVALID_ARGUMENT;
}

cg_status cgi_records_reserve_score(cg_records *records)
{
    if (!records->spare)
        records->spare = malloc(2 * (CGI_LONGEST_NAME + 1) + CGI_ID_DIGITS + CGI_LONGEST_RULES + 2);
    return records->spare ? cgi_records_reserve(records, 1) : CG_OUT_OF_MEMORY;
}

void cgi_records_add_score(cg_records *records, const cg_record *record)
{
    if (cg_records_add(records, record) == CG_OK)
        return;
    cg_record brief = *record;
    brief.history = NULL;
    records->items[records->count++] = cgi_record_copy_into(records->spare, brief);
    records->spare = NULL;
}

cg_status cgi_records_move(cg_records *records, cg_records *from)
{
    /* One more, for the end of a game that is running. */
    cg_status status = cgi_records_reserve(records, from->count + 1);
    if (status == CG_OK) {
        size_t count = from->count;
        cgi_records_take_first(from, count, records->items + records->count);
        records->count += count;
    }
    return status;
}

void cgi_records_take_first(cg_records *records, size_t count, cg_record *taken)
{
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++) {
        if (taken)
            taken[i] = records->items[i];
        else
            free(records->items[i].storage);
    }
    records->count -= count;
    memmove(records->items, records->items + count, records->count * sizeof *records->items);
}

size_t cgi_records_drop_repeats(cg_records *records, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < records->count; i++) {
        if (i < count && records->items[i].repeat)
            free(records->items[i].storage);
        else
            records->items[kept++] = records->items[i];
    }
    count -= records->count - kept;
    records->count = kept;
    return count;
}

size_t cg_records_get_count(const cg_records *records) { return records ? records->count : 0; }

const cg_record *cg_records_get(const cg_records *records, size_t index)
{
    return index < cg_records_get_count(records) ? &records->items[index] : NULL;
}
