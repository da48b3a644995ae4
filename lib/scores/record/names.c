#include "scores/record/names.h"

#include "core/utf8.h"
#include "core/writer.h"
#include "platform/host.h"

#include <string.h>

/* Unicode's space separators. */
static bool is_space(uint32_t character)
{
    return character == 0xA0 || character == 0x1680 ||
           (character >= 0x2000 && character <= 0x200A) || character == 0x202F ||
           character == 0x205F || character == 0x3000;
}

/* Steps past the first character of `*text`, which is not empty, and gives its plainest form. */
static uint32_t take_folded(const char **text)
{
    enum { PAST_UNICODE = 0x110000 };
    uint32_t byte = (unsigned char)**text;
    if (byte < 0x80)
        return (uint32_t)cgi_lower(*(*text)++);
    uint32_t character;
    size_t size = cgi_utf8_decode(*text, strnlen(*text, CGI_UTF8_LONGEST), &character);
    *text += size > 0 ? size : 1;
    if (size == 0)
        return PAST_UNICODE + byte;
    return is_space(character) ? ' ' : cgi_host_fold_case(character);
}

void cgi_name_key(const char *name, char key[CGI_NAME_KEY_SIZE])
{
    while (name && *name)
        key += cgi_utf8_encode(take_folded(&name), key);
    *key = '\0';
}

bool cg_name_is_same(const char *name, const char *other)
{
    if (!name || !other)
        return name == other;
    while (*name && *other) {
        if (take_folded(&name) != take_folded(&other))
            return false;
    }
    return !*name && !*other;
}

bool cgi_is_better_spelling(const char *name, const char *shown)
{
    return !shown || !*shown || strcmp(name, shown) < 0;
}

cg_status cg_escape_text(const char *name, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, name, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_write_escaped(&writer, name, strlen(name));
    return cgi_writer_close(&writer, needed);
}
