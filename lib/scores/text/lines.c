/* From a file's bytes to lines of UTF-8, and back. */
#include "scores/text/text.h"

#include "core/utf8.h"

#include <string.h>

static uint32_t unit_at(cgi_encoding encoding, const char *bytes)
{
    uint32_t first = (unsigned char)bytes[0];
    if (encoding == CGI_BYTES)
        return first;
    uint32_t second = (unsigned char)bytes[1];
    return encoding == CGI_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static bool starts_with(const char *bytes, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool units_start_with(const cgi_text_head *head, const char *bytes, size_t size, size_t at,
                             const char *start)
{
    for (; *start; start++, at += head->unit_size) {
        if (at + head->unit_size > size || unit_at(head->encoding, bytes + at) != (uint32_t)*start)
            return false;
    }
    return true;
}

static bool has_control(const cgi_text_head *head, const char *bytes, size_t size)
{
    for (size_t at = head->mark_size, step; at + head->unit_size <= size; at += step) {
        uint32_t character = unit_at(head->encoding, bytes + at);
        step = head->encoding == CGI_BYTES ? cgi_utf8_decode(bytes + at, size - at, &character) : 2;
        if (step == 0)
            step = 1; /* a letter of some 8-bit encoding */
        else if (cgi_is_control(character) && character != '\t' && character != '\n' &&
                 character != '\r')
            return true;
    }
    return false;
}

static const char *what_else(const cgi_text_head *head, const char *bytes, size_t size)
{
    if (units_start_with(head, bytes, size, head->mark_size, "%PDF"))
        return "a PDF, not a score file";
    if (units_start_with(head, bytes, size, head->mark_size, "<"))
        return "HTML or XML, not a score file";
    if (units_start_with(head, bytes, size, head->mark_size, "{"))
        return "JSON or rich text, not a score file";
    if (starts_with(bytes, size, "PK\3\4") || starts_with(bytes, size, "\xD0\xCF\x11\xE0"))
        return "a workbook or archive, not a score file; save the sheet as CSV";
    if (has_control(head, bytes, size < CGI_TEXT_JUDGED_SIZE ? size : CGI_TEXT_JUDGED_SIZE))
        return "not a score file: it holds binary data";
    return NULL;
}

static const char *first_line_end(const cgi_text_head *head, const char *bytes, size_t size)
{
    static const char *const ends[] = {"\r\n", "\r", "\n"};
    for (size_t at = head->mark_size; at < size; at += head->unit_size) {
        for (size_t i = 0; i < 3; i++) {
            if (units_start_with(head, bytes, size, at, ends[i]))
                return ends[i];
        }
    }
    return "\n";
}

cgi_text_head cgi_text_head_of(const char *bytes, size_t size)
{
    cgi_text_head head = {.encoding = CGI_BYTES, .unit_size = 1};
    if (starts_with(bytes, size, "\xEF\xBB\xBF"))
        head.mark_size = 3;
    else if (starts_with(bytes, size, "\xFF\xFE"))
        head = (cgi_text_head){.encoding = CGI_UTF16_LITTLE, .mark_size = 2, .unit_size = 2};
    else if (starts_with(bytes, size, "\xFE\xFF"))
        head = (cgi_text_head){.encoding = CGI_UTF16_BIG, .mark_size = 2, .unit_size = 2};
    head.line_end = first_line_end(&head, bytes, size);
    head.other = what_else(&head, bytes, size);
    return head;
}

void cgi_line_accept(cgi_reading *reading, const cg_record *record)
{
    reading->records++;
    cgi_sink_take(reading->sink, record);
}

void cgi_line_reject(cgi_reading *reading, const char *cause)
{
    char excerpt[CGI_EXCERPT_SIZE];
    cgi_where where = {.path = reading->text->path, .line = reading->lines_done + 1};
    reading->status = cgi_fail_at(reading->error, CG_BAD_FORMAT, where, "\"%s\" %s",
                                  cgi_excerpt(excerpt, reading->line, reading->length), cause);
}

void cgi_line_skip_heading(cgi_reading *reading, const char *text, size_t length)
{
    cg_summary *summary = reading->sink->summary;
    reading->headings++;
    if (summary && cgi_summary_add_heading(summary, reading->text->path, reading->lines_done + 1,
                                           text, length) != CG_OK)
        reading->status = cgi_report(reading->error, CG_OUT_OF_MEMORY);
}

/* What a reading must remember from one piece of the file to the next. */
typedef struct {
    cgi_reading *reading;
    bool after_return; /* so that the LF of a CRLF is not another line */
    char half_unit[2];
    bool has_half_unit;
    uint32_t high_surrogate;
} decoder;

static bool wants_more(const cgi_reading *reading)
{
    return reading->status == CG_OK && !reading->done && !reading->sink->stopped;
}

static void end_line(cgi_reading *reading)
{
    reading->take_line(reading);
    reading->lines_done++;
    reading->length = 0;
    reading->damaged = false;
}

/* Nearly every line is plain digits, so those are read where they lie. Stops at the start of the
 * first line that is anything else, or that this piece does not finish. */
static const char *take_plain_lines(cgi_reading *reading, const char *at, const char *end)
{
    enum { SAFE_DIGITS = 15 }; /* below the bank limit */
    cg_sink *sink = reading->sink;
    cg_summary *only_summary = sink->filter || sink->visitor ? NULL : sink->summary;
    cg_record record = {.kind = CG_RECORD_HIGH_SCORE};
    uint64_t count = 0;
    for (bool more = true; more && end - at > SAFE_DIGITS + 2; count++) {
        int64_t score = 0;
        size_t digits = 0;
        for (; digits < SAFE_DIGITS && cgi_is_digit(at[digits]); digits++)
            score = score * 10 + (at[digits] - '0');
        size_t line_end = digits + (at[digits] == '\r');
        if (digits == 0 || at[line_end] != '\n')
            break;
        at += line_end + 1;
        record.value = score;
        if (only_summary)
            cgi_summary_add_high_score(only_summary, score);
        else
            more = cgi_sink_take(sink, &record);
    }
    reading->lines_done += count;
    reading->records += count;
    return at;
}

static void take_byte(decoder *state, char byte)
{
    cgi_reading *reading = state->reading;
    bool ends_crlf = byte == '\n' && state->after_return;
    state->after_return = byte == '\r';
    if (ends_crlf || !wants_more(reading))
        return;
    if (byte == '\n' || byte == '\r')
        end_line(reading);
    else if (reading->length == CGI_LONGEST_LINE)
        cgi_line_reject(reading, "is longer than 4,096 bytes");
    else
        reading->line[reading->length++] = byte;
}

static void take_bytes(decoder *state, const char *at, const char *end)
{
    cgi_reading *reading = state->reading;
    while (at < end && wants_more(reading)) {
        if (reading->length == 0 && !state->after_return && reading->takes_plain_digits)
            at = take_plain_lines(reading, at, end);
        if (at < end)
            take_byte(state, *at++);
    }
}

static void take_character(decoder *state, uint32_t character)
{
    char bytes[CGI_UTF8_LONGEST];
    size_t size = cgi_utf8_encode(character, bytes);
    for (size_t i = 0; i < size; i++)
        take_byte(state, bytes[i]);
}

static void take_damage(decoder *state)
{
    state->reading->damaged = true;
    take_character(state, 0xFFFD);
}

static void take_unit(decoder *state, uint32_t unit)
{
    bool is_high = unit >= 0xD800 && unit < 0xDC00;
    bool is_low = unit >= 0xDC00 && unit < 0xE000;
    uint32_t high = state->high_surrogate;
    state->high_surrogate = is_high ? unit : 0;
    if (high && is_low) {
        take_character(state, 0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00));
        return;
    }
    if (high || is_low)
        take_damage(state);
    if (!is_high && !is_low)
        take_character(state, unit);
}

static void take_utf16(decoder *state, const char *at, const char *end)
{
    for (; at < end; at++) {
        state->half_unit[state->has_half_unit] = *at;
        state->has_half_unit = !state->has_half_unit;
        if (!state->has_half_unit)
            take_unit(state, unit_at(state->reading->text->head.encoding, state->half_unit));
    }
}

cg_status cgi_read_lines(cgi_reading *reading)
{
    cgi_text *text = reading->text;
    decoder state = {.reading = reading};
    char piece[32768];
    size_t most = text->longest_read ? text->longest_read : sizeof piece;
    for (uint64_t at = text->head.mark_size; at < text->size && wants_more(reading); at += most) {
        size_t size = text->size - at < most ? (size_t)(text->size - at) : most;
        if (text->code == 0)
            text->code = text->read(text->source, at, piece, size);
        if (text->code != 0)
            return reading->status = CG_IO_ERROR;
        if (text->head.encoding == CGI_BYTES)
            take_bytes(&state, piece, piece + size);
        else
            take_utf16(&state, piece, piece + size);
    }
    /* A character that was cut off may have been a digit. */
    if (state.has_half_unit || state.high_surrogate)
        take_damage(&state);
    if (reading->length > 0 && wants_more(reading))
        end_line(reading);
    return reading->status;
}

static char *put_unit(cgi_encoding encoding, uint32_t unit, char *out)
{
    *out++ = (char)(encoding == CGI_UTF16_BIG ? unit >> 8 : unit & 0xFF);
    *out++ = (char)(encoding == CGI_UTF16_BIG ? unit & 0xFF : unit >> 8);
    return out;
}

static char *put_text(cgi_encoding encoding, const char *text, char *out)
{
    const char *end = text + strlen(text);
    while (encoding == CGI_BYTES && text < end)
        *out++ = *text++;
    while (text < end) {
        uint32_t character;
        text += cgi_utf8_decode(text, (size_t)(end - text), &character);
        if (character >= 0x10000) {
            out = put_unit(encoding, 0xD800 + ((character - 0x10000) >> 10), out);
            character = 0xDC00 + (character & 0x3FF);
        }
        out = put_unit(encoding, character, out);
    }
    return out;
}

static char *finish_last_line(const cgi_text_end *end, char *out)
{
    if (end->size == end->head.mark_size)
        return out;
    /* Half a UTF-16 unit would garble all that follows. FF completes it without making a digit. */
    bool cut_short = end->size % end->head.unit_size != 0;
    if (cut_short)
        *out++ = (char)0xFF;
    uint32_t last = unit_at(end->head.encoding, end->last);
    bool finished = !cut_short && (last == '\n' || last == '\r');
    return finished ? out : put_text(end->head.encoding, end->head.line_end, out);
}

size_t cgi_encode_line(cgi_text_end *end, const char *line, char bytes[CGI_MOST_BYTES_A_LINE])
{
    enum { PAGE = 4096 }; /* a kill can split a write, but only between pages */
    const cgi_text_head *head = &end->head;
    char *start = finish_last_line(end, bytes);
    char *out = put_text(head->encoding, head->line_end, put_text(head->encoding, line, start));
    size_t room = PAGE - (size_t)((end->size + (size_t)(start - bytes)) % PAGE);
    if ((size_t)(out - start) > room) {
        memmove(start + room, start, (size_t)(out - start));
        out += room;
        for (char *at = start; at < start + room;)
            at = put_text(head->encoding, " ", at);
    }
    memcpy(end->last, out - head->unit_size, head->unit_size);
    end->size += (size_t)(out - bytes);
    return (size_t)(out - bytes);
}
