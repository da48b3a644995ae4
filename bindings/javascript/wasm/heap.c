/* An allocator whose whole state lies in one short run of bytes, so that src/heap.js can give each
 * game or deck a heap of its own. Such a heap holds only a few blocks, so first fit will do. */
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_BLOCK ((size_t)1 << 29)

typedef struct {
    _Alignas(max_align_t) size_t length; /* in headers, itself included; 0 ends the heap */
    bool used;
} header;

/* An import, from src/library.js: grows the module's memory to reach `end`, if it can. */
bool js_reach(const header *end);

void js_heap_begin(header *unused_memory);
header *js_heap_end(void);

static header *first;

void js_heap_begin(header *unused_memory)
{
    first = unused_memory;
    js_reach(first + 1);
}

/* Drops the free blocks at the top first. */
header *js_heap_end(void)
{
    header *last = first;
    for (header *block = last; block->length; block += block->length) {
        if (block->used)
            last = block + block->length;
    }
    *last = (header){0};
    return last + 1;
}

void *malloc(size_t size)
{
    if (size > LARGEST_BLOCK)
        return NULL;
    size_t length = 1 + (size + sizeof(header) - 1) / sizeof(header);
    header *start = first; /* of the free blocks that lead up to `end` */
    header *end = start;
    while (end->length && end < start + length) {
        bool used = end->used;
        end += end->length;
        if (used)
            start = end;
    }
    if (end < start + length) {
        if (!js_reach(start + length + 1))
            return NULL;
        start[length] = (header){0};
    } else if (end > start + length) {
        start[length] = (header){.length = (size_t)(end - start) - length};
    }
    *start = (header){.length = length, .used = true};
    return start + 1;
}

void free(void *ptr)
{
    if (ptr)
        ((header *)ptr)[-1].used = false;
}

void *calloc(size_t nmemb, size_t size)
{
    if (nmemb == 0 || size == 0)
        return malloc(1);
    void *memory = nmemb > LARGEST_BLOCK / size ? NULL : malloc(nmemb * size);
    return memory ? memset(memory, 0, nmemb * size) : NULL;
}

void *realloc(void *ptr, size_t size)
{
    if (!ptr)
        return malloc(size);
    size_t held = (((header *)ptr)[-1].length - 1) * sizeof(header);
    if (size <= held)
        return ptr;
    void *larger = malloc(size);
    if (larger) {
        memcpy(larger, ptr, held);
        free(ptr);
    }
    return larger;
}
