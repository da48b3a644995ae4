#include "scores/record/table.h"

#include "core/array.h"

#include <stdbool.h>
#include <string.h>

/* FNV-1a, with its high half brought down, since only the low bits choose a slot. */
static size_t hash(const char *text)
{
    uint64_t value = UINT64_C(0xCBF29CE484222325);
    for (; *text; text++)
        value = (value ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
    return (size_t)(value ^ value >> 32);
}

/* The key's slot, or the empty one where it belongs. */
static size_t *slot_of(const cgi_table *table, const char *key)
{
    for (size_t at = hash(key);; at++) {
        size_t *slot = &table->slots[at & (table->slot_count - 1)];
        if (*slot == 0 || strcmp(cgi_table_at(table, *slot - 1), key) == 0)
            return slot;
    }
}

static void set_slot(const cgi_table *table, size_t position, size_t value)
{
    const char *key = cgi_table_at(table, position);
    if (*key)
        *slot_of(table, key) = value;
}

static void fill_slots(const cgi_table *table)
{
    memset(table->slots, 0, table->slot_count * sizeof *table->slots);
    for (size_t i = 0; i < table->count; i++)
        set_slot(table, i, i + 1);
}

static bool make_room(cgi_table *table)
{
    char *items =
        cgi_array_grow(table->items, &table->capacity, table->count + 1, table->item_size);
    if (!items)
        return false;
    table->items = items;
    if (table->count < table->slot_count / 2)
        return true;
    size_t slot_count = table->slot_count ? 2 * table->slot_count : 16;
    size_t *slots = realloc(table->slots, slot_count * sizeof *slots);
    if (!slots)
        return false;
    table->slots = slots;
    table->slot_count = slot_count;
    fill_slots(table);
    return true;
}

void *cgi_table_find(const cgi_table *table, const char *key)
{
    size_t slot = table->count > 0 ? *slot_of(table, key) : 0;
    return slot ? cgi_table_at(table, slot - 1) : NULL;
}

void *cgi_table_get(cgi_table *table, const char *key)
{
    void *item = cgi_table_find(table, key);
    if (item || !make_room(table))
        return item;
    item = memset(cgi_table_at(table, table->count), 0, table->item_size);
    memcpy(item, key, strlen(key) + 1);
    set_slot(table, table->count, table->count + 1);
    table->count++;
    return item;
}

void cgi_table_sort(cgi_table *table, int (*compare)(const void *, const void *))
{
    if (table->count < 2)
        return;
    qsort(table->items, table->count, table->item_size, compare);
    fill_slots(table);
}

/* Last first, since emptying any other item's slot could hide one that came after it. */
void cgi_table_truncate(cgi_table *table, size_t count)
{
    while (table->count > count)
        set_slot(table, --table->count, 0);
}

void cgi_table_release(cgi_table *table)
{
    free(table->items);
    free(table->slots);
}
