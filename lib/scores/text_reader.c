#include "scores/text_reader.h"

#include "core/utf8.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, CGI_MOST_HEADINGS = 5 };

static bool wants_more(const cgi_text_reader *reader)
{
    return reader->status == CG_OK && !reader->sink->stopped;
}

static void reject_line(cgi_text_reader *reader, const char *cause)
{
    char excerpt[CGI_EXCERPT_SIZE];
    cgi_where where = {.path = reader->path, .line = reader->lines_done + 1};
    reader->status = cgi_fail_at(reader->error, CG_BAD_FORMAT, where, "\"%s\" %s",
                                 cgi_excerpt(excerpt, reader->line, reader->length), cause);
}

static void skip_heading(cgi_text_reader *reader)
{
    if (reader->has_record)
        reject_line(reader, "is not a score, a win or a # comment");
    else if (reader->headings++ == CGI_MOST_HEADINGS)
        reject_line(reader, "would be a sixth heading; start it with # to make it a comment");
    else if (reader->sink->summary)
        reader->status =
            cgi_report(reader->error, cgi_summary_add_heading(reader->sink->summary, reader->path,
                                                              reader->lines_done + 1, reader->line,
                                                              reader->length));
}

static void end_line(cgi_text_reader *reader)
{
    cgi_line line = cgi_text_line(reader->line, reader->length, &reader->separator);
    if (line.kind == CGI_LINE_RECORD) {
        reader->has_record = true;
        cgi_sink_take(reader->sink, &line.record);
    } else if (line.kind == CGI_LINE_HEADING) {
        skip_heading(reader);
    } else if (line.kind == CGI_LINE_BAD) {
        reject_line(reader, line.cause);
    }
    reader->lines_done++;
    reader->length = 0;
}

/* Nearly every line is plain digits, so those are read where they lie. Stops at the start of the
 * first line that is anything else, or that this piece does not finish. */
static const char *take_plain_lines(cgi_text_reader *reader, const char *at, const char *end)
{
    enum { SAFE_DIGITS = 15 }; /* below the bank limit */
    while (end - at > SAFE_DIGITS + 2 && !reader->sink->stopped) {
        cg_record record = {.kind = CG_RECORD_HIGH_SCORE};
        size_t digits = 0;
        for (; digits < SAFE_DIGITS && cgi_is_digit(at[digits]); digits++)
            record.value = record.value * 10 + (at[digits] - '0');
        size_t line_end = digits + (at[digits] == '\r');
        if (digits == 0 || at[line_end] != '\n')
            break;
        at += line_end + 1;
        reader->lines_done++;
        reader->has_record = true;
        cgi_sink_take(reader->sink, &record);
    }
    return at;
}

static void take_byte(cgi_text_reader *reader, char byte)
{
    bool ends_crlf = byte == '\n' && reader->after_return;
    reader->after_return = byte == '\r';
    if (ends_crlf)
        return;
    if (byte == '\n' || byte == '\r')
        end_line(reader);
    else if (reader->length == CGI_LONGEST_LINE)
        reject_line(reader, "is longer than 4,096 bytes");
    else
        reader->line[reader->length++] = byte;
}

static void take_bytes(cgi_text_reader *reader, const char *at, const char *end)
{
    while (at < end && wants_more(reader)) {
        if (reader->length == 0 && !reader->after_return)
            at = take_plain_lines(reader, at, end);
        if (at < end && wants_more(reader))
            take_byte(reader, *at++);
    }
}

static void take_character(cgi_text_reader *reader, uint32_t character)
{
    char bytes[CGI_UTF8_LONGEST];
    size_t size = cgi_utf8_encode(character, bytes);
    for (size_t i = 0; i < size && wants_more(reader); i++)
        take_byte(reader, bytes[i]);
}

static void take_unit(cgi_text_reader *reader, uint32_t unit)
{
    bool is_high = unit >= 0xD800 && unit < 0xDC00;
    bool is_low = unit >= 0xDC00 && unit < 0xE000;
    uint32_t high = reader->high_surrogate;
    reader->high_surrogate = is_high ? unit : 0;
    if (high && is_low) {
        take_character(reader, 0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00));
        return;
    }
    if (high || is_low)
        take_character(reader, REPLACEMENT_CHARACTER);
    if (!is_high && !is_low)
        take_character(reader, unit);
}

bool cgi_text_reader_feed(cgi_text_reader *reader, const char *bytes, size_t size)
{
    if (reader->encoding == CGI_BYTES) {
        take_bytes(reader, bytes, bytes + size);
        return wants_more(reader);
    }
    for (size_t i = 0; i < size && wants_more(reader); i++) {
        reader->half_unit[reader->has_half_unit] = bytes[i];
        reader->has_half_unit = !reader->has_half_unit;
        if (!reader->has_half_unit)
            take_unit(reader, cgi_text_unit(reader->encoding, reader->half_unit));
    }
    return wants_more(reader);
}

cg_status cgi_text_reader_finish(cgi_text_reader *reader)
{
    /* A character that was cut off may have been a digit. */
    if (reader->has_half_unit || reader->high_surrogate)
        take_character(reader, REPLACEMENT_CHARACTER);
    if (reader->length > 0 && wants_more(reader))
        end_line(reader);
    return reader->status;
}
