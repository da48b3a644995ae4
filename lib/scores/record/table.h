/* An array whose items can be found by their keys. */
#ifndef CGI_TABLE_H
#define CGI_TABLE_H

#include <stddef.h>

/* Each item starts with its key, in an array of char. Adding or sorting moves the items. */
typedef struct {
    size_t item_size;
    size_t count;
    char *items;
    size_t capacity;
    size_t *slots; /* a hash table of each item's position plus one, with 0 for none */
    size_t slot_count;
} cgi_table;

#define CGI_TABLE_OF(type) ((cgi_table){.item_size = sizeof(type)})

static inline void *cgi_table_at(const cgi_table *table, size_t position)
{
    return table->items + position * table->item_size;
}

/* NULL if there is none. The key "" is never found, so any number of items may have it. */
void *cgi_table_find(const cgi_table *table, const char *key);

/* Finds the item, or adds one that is all zeros but for its key. NULL if memory runs out. */
void *cgi_table_get(cgi_table *table, const char *key);

void cgi_table_sort(cgi_table *table, int (*compare)(const void *, const void *));

/* Forgets all but the first `count`. */
void cgi_table_truncate(cgi_table *table, size_t count);
void cgi_table_release(cgi_table *table);

#endif
