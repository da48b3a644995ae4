/* Look-ups in the static tables that name enumerators. */
#ifndef CGI_NAMES_H
#define CGI_NAMES_H

#include <stdbool.h>
#include <stddef.h>

#define CGI_COUNT(array) (sizeof(array) / sizeof *(array))

/* A table's entry, or "" for a gap or a value past either end. */
#define CGI_NAME(table, value) cgi_name_at(table, CGI_COUNT(table), (size_t)(value))

static inline const char *cgi_name_at(const char *const *table, size_t count, size_t index)
{
    return index < count && table[index] ? table[index] : "";
}

/* Whether `text` is `words`, in any letter case and with `-`, `_` or a space between them. */
bool cgi_spells(const char *text, size_t length, const char *words);

#endif
