#include "core/writer.h"

#include "core/utf8.h"

#include <stdarg.h>
#include <stdio.h>

bool cgi_writer_open(cgi_writer *writer, const void *handle, char *buffer, size_t size,
                     size_t *needed)
{
    *writer = (cgi_writer){.buffer = buffer, .size = size};
    if (needed)
        *needed = 0;
    if (buffer && size > 0)
        buffer[0] = '\0';
    return handle && (buffer || size == 0);
}

cg_status cgi_writer_close(const cgi_writer *writer, size_t *needed)
{
    if (needed)
        *needed = writer->length + 1;
    if (writer->length < writer->size)
        return CG_OK;
    if (writer->size > 0)
        writer->buffer[0] = '\0';
    return CG_BUFFER_TOO_SMALL;
}

void cgi_write(cgi_writer *writer, const char *format, ...)
{
    size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room ? writer->buffer + writer->length : NULL, room, format, arguments);
    va_end(arguments);
    if (length > 0)
        writer->length += (size_t)length;
}

/* Line separators and direction overrides rearrange a terminal just as control characters do. */
static bool is_printable(uint32_t character)
{
    return !cgi_is_control(character) && !(character >= 0x2028 && character <= 0x202E) &&
           !(character >= 0x2066 && character <= 0x2069);
}

void cgi_write_escaped(cgi_writer *writer, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        size_t size = cgi_utf8_decode(text + at, length - at, &character);
        if (size > 0 && is_printable(character)) {
            cgi_write(writer, "%.*s", (int)size, text + at);
            at += size;
        } else {
            cgi_write(writer, "\\x%02X", (unsigned char)text[at++]);
        }
    }
}

void cgi_format_hex(char *digits, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        *digits++ = "0123456789abcdef"[bytes[i] >> 4];
        *digits++ = "0123456789abcdef"[bytes[i] & 15];
    }
    *digits = '\0';
}

const char *cgi_excerpt(char excerpt[CGI_EXCERPT_SIZE], const char *text, size_t length)
{
    cgi_writer writer = {.buffer = excerpt, .size = CGI_EXCERPT_SIZE};
    size_t shown = length;
    if (shown > CGI_EXCERPT_BYTES) {
        shown = CGI_EXCERPT_BYTES;
        while (shown > CGI_EXCERPT_BYTES - 3 && ((unsigned char)text[shown] & 0xC0) == 0x80)
            shown--;
    }
    excerpt[0] = '\0';
    cgi_write_escaped(&writer, text, shown);
    cgi_write(&writer, "%s", shown < length ? "..." : "");
    return excerpt;
}
