#include "scores/scan.h"

#include "core/array.h"

#include <string.h>

cg_status cgi_scan_note_heading(cgi_scan *scan, const char *path, uint64_t line, const char *text,
                                size_t length, bool is_column)
{
    cgi_headings *list = scan->headings;
    if (!list)
        return CG_OK;
    cgi_heading *items =
        cgi_array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return CG_OUT_OF_MEMORY;
    list->items = items;
    cgi_heading *heading = &items[list->count];
    *heading =
        (cgi_heading){.path = malloc(strlen(path) + 1), .line = line, .is_column = is_column};
    if (!heading->path)
        return CG_OUT_OF_MEMORY;
    memcpy(heading->path, path, strlen(path) + 1);
    cgi_excerpt(heading->text, text, length);
    list->count++;
    return CG_OK;
}

void cgi_headings_release(cgi_headings *headings)
{
    for (size_t i = 0; i < headings->count; i++)
        free(headings->items[i].path);
    free(headings->items);
}
