#include "scores/text/encoding.h"

#include "core/utf8.h"
#include "core/writer.h"

#include <string.h>

static void put_bytes(cgi_converted *out, const char *bytes, size_t size)
{
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

int cgi_decode(const cgi_text_head *head, const char *bytes, size_t *size, bool are_last,
               cgi_converted *text)
{
    if (head->unit_size == 1) {
        put_bytes(text, bytes, *size);
        return 0;
    }
    size_t whole = *size - *size % 2;
    if (!are_last) {
        bool ends_in_half_a_pair =
            whole > 0 && ((unsigned char)bytes[whole - 1 - head->big_endian] & 0xFC) == 0xD8;
        *size = whole -= ends_in_half_a_pair ? 2 : 0;
    }
    int code = cgi_utf16_decode(head->big_endian, bytes, whole, text);
    /* A character that was cut off may have been a digit. */
    if (code == 0 && whole < *size) {
        put_bytes(text, CGI_REPLACEMENT_CHARACTER, 3);
        text->damaged = true;
    }
    return code;
}

static bool starts_with(const char *bytes, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool has_control(const char *text, size_t length)
{
    for (size_t at = 0, step; at < length; at += step) {
        uint32_t character;
        step = cgi_utf8_decode(text + at, length - at, &character);
        if (step == 0)
            step = 1; /* a letter of some 8-bit encoding */
        else if (cgi_is_control(character) && character != '\t' && character != '\n' &&
                 character != '\r')
            return true;
    }
    return false;
}

/* `text` is followed by a NUL. */
static const char *what_else(const char *text, size_t length)
{
    if (starts_with(text, length, "%PDF"))
        return "a PDF, not a score file";
    if (starts_with(text, length, "<"))
        return "HTML or XML, not a score file";
    if (starts_with(text, length, "{"))
        return "JSON or rich text, not a score file";
    if (text[0] == '[' && strchr("{[]\"\r\n", text[1 + strspn(text + 1, " ")]))
        return "JSON, not a score file";
    if (starts_with(text, length, "PK\3\4") || starts_with(text, length, "\xD0\xCF\x11\xE0"))
        return "a workbook or archive, not a score file; save the sheet as CSV";
    return has_control(text, length) ? "not a score file: it holds binary data" : NULL;
}

int cgi_text_head_of(const char *bytes, size_t size, cgi_text_head *head)
{
    *head = (cgi_text_head){.unit_size = 1, .big_endian = starts_with(bytes, size, "\xFE\xFF")};
    if (starts_with(bytes, size, "\xEF\xBB\xBF"))
        head->mark_size = 3;
    else if (head->big_endian || starts_with(bytes, size, "\xFF\xFE"))
        head->mark_size = head->unit_size = 2;

    char text[2 * CGI_TEXT_HEAD_SIZE];
    cgi_converted decoded = {.bytes = text, .room = sizeof text - 1};
    size_t judged = (size < CGI_TEXT_JUDGED_SIZE ? size : CGI_TEXT_JUDGED_SIZE) - head->mark_size;
    int code = cgi_decode(head, bytes + head->mark_size, &judged, false, &decoded);
    text[decoded.size] = '\0';
    head->other = what_else(text, decoded.size);

    size_t rest = size - head->mark_size - judged;
    if (code == 0)
        code = cgi_decode(head, bytes + size - rest, &rest, false, &decoded);
    text[decoded.size] = '\0';
    const char *end = text + strcspn(text, "\r\n");
    head->line_end = end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    return code;
}

cgi_text_end cgi_text_end_of(cgi_text_head head, uint64_t size, const char last[2])
{
    bool is_ascii = head.unit_size == 1 || (size % 2 == 0 && last[!head.big_endian] == 0);
    bool ends_line = is_ascii && (last[head.big_endian] == '\n' || last[head.big_endian] == '\r');
    return (cgi_text_end){head, size, .line_is_open = size > head.mark_size && !ends_line};
}

static int put_line(const cgi_text_head *head, size_t spaces_before, const char *line,
                    size_t spaces_after, cgi_converted *bytes)
{
    char text[CGI_MOST_BYTES_A_LINE / 2];
    cgi_writer writer = {.buffer = text, .size = sizeof text};
    cgi_write(&writer, "%*s%s%*s%s", (int)spaces_before, "", line, (int)spaces_after, "",
              head->line_end);
    if (head->unit_size == 2)
        return cgi_utf16_encode(head->big_endian, text, writer.length, bytes);
    put_bytes(bytes, text, writer.length);
    return 0;
}

/* A kill or a full disk can cut a write short, but only between pages, so no line crosses from one
 * to the next. Spaces fill the gap: after the page's last line, where nobody sees them, or else
 * before a line that is longer than was allowed for. */
int cgi_encode_line(cgi_text_end *end, const char *line, cgi_converted *bytes)
{
    enum { PAGE = 4096, USUAL_LINE = 192 };
    const cgi_text_head *head = &end->head;
    size_t first = bytes->size;
    /* Half a UTF-16 unit would garble all that follows. FF completes it, and half a surrogate pair
     * keeps the broken line from being read as a score or a name. */
    if (end->size % head->unit_size != 0)
        put_bytes(bytes, "\xFF\xD8\xD8", 3);
    int code = end->line_is_open ? put_line(head, 0, "", 0, bytes) : 0;

    size_t start = bytes->size;
    if (code == 0)
        code = put_line(head, 0, line, 0, bytes);
    size_t units = (bytes->size - start) / head->unit_size;
    size_t room = (PAGE - (size_t)((end->size + start - first) % PAGE)) / head->unit_size;
    if (code == 0 && room < units + USUAL_LINE) {
        bytes->size = start;
        code = room < units ? put_line(head, room, line, 0, bytes)
                            : put_line(head, 0, line, room - units, bytes);
    }
    end->size += bytes->size - first;
    end->line_is_open = false;
    return code;
}
