#include "scores/lookup.h"

#include <stdlib.h>
#include <string.h>

/* FNV-1a, with its high half brought down, since only the low bits choose a slot. */
static size_t hash(const char *text)
{
    uint64_t value = UINT64_C(0xCBF29CE484222325);
    for (; *text; text++)
        value = (value ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
    return (size_t)(value ^ value >> 32);
}

size_t *cgi_lookup_slot(const cgi_lookup *index, const char *text, cgi_text_of text_of,
                        const void *items)
{
    for (size_t at = hash(text);; at++) {
        size_t *slot = &index->slots[at & (index->capacity - 1)];
        if (*slot == 0 || strcmp(text_of(items, *slot - 1), text) == 0)
            return slot;
    }
}

cg_status cgi_lookup_reserve(cgi_lookup *index, size_t wanted, cgi_text_of text_of,
                             const void *items, size_t count)
{
    if (wanted < index->capacity / 2)
        return CG_OK;
    cgi_lookup larger = {.capacity = 16};
    while (wanted >= larger.capacity / 2)
        larger.capacity *= 2;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return CG_OUT_OF_MEMORY;
    for (size_t i = 0; i < count; i++) {
        if (text_of(items, i))
            *cgi_lookup_slot(&larger, text_of(items, i), text_of, items) = i + 1;
    }
    free(index->slots);
    *index = larger;
    return CG_OK;
}
