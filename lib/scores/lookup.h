/* A hash table that finds the items of someone else's array by their text. */
#ifndef CGI_LOOKUP_H
#define CGI_LOOKUP_H

#include <cardgames/status.h>

/* A zeroed index is empty. Free `slots` when done. */
typedef struct {
    size_t *slots; /* an item's position plus one, or 0 */
    size_t capacity;
} cgi_lookup;

/* The text of an item of `items`; NULL if it has none, and so is not in the index. */
typedef const char *(*cgi_text_of)(const void *items, size_t position);

/* Makes room for `wanted` items in all, of which the first `count` exist. */
cg_status cgi_lookup_reserve(cgi_lookup *index, size_t wanted, cgi_text_of text_of,
                             const void *items, size_t count);

/* The slot for `text`, after a reserve. If it holds 0, the caller may fill it in. */
size_t *cgi_lookup_slot(const cgi_lookup *index, const char *text, cgi_text_of text_of,
                        const void *items);

#endif
