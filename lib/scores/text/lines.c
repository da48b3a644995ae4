#include "scores/text/lines.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WHOLE_LINE = CGI_LONGEST_LINE + 2 }; /* with a CRLF */

static const char *end_of_buffer(const cgi_reading *reading)
{
    return reading->buffer + reading->decoded.size;
}

static int add_piece(cgi_reading *reading)
{
    const cgi_text *text = reading->text;
    cgi_converted *decoded = &reading->decoded;
    uint64_t left = text->size - reading->offset;
    bool is_utf16 = text->head.unit_size == 2;
    size_t size = is_utf16 ? CGI_PIECE_SIZE / 3 : CGI_PIECE_SIZE;
    size = left < size ? (size_t)left : size;
    /* UTF-16 waits at the far end of the buffer, which its UTF-8 cannot reach. */
    char *into = decoded->bytes + (is_utf16 ? decoded->room - size : decoded->size);
    int code = text->read(text->source, reading->offset, into, size);
    if (code == 0 && is_utf16)
        code = cgi_decode(&text->head, into, &size, size == left, decoded);
    else if (code == 0)
        decoded->size += size;
    reading->offset += size;
    return code;
}

/* Puts the next line before the limit. False if there is none. */
static bool fill(cgi_reading *reading)
{
    cgi_text *text = reading->text;
    if (!reading->next) {
        reading->next = reading->limit = reading->decoded.bytes = reading->buffer;
        reading->decoded.room = sizeof reading->buffer - CGI_LOOK_AHEAD;
        reading->offset = text->start ? text->start : text->head.mark_size;
    }
    if (reading->next >= reading->limit && reading->offset < text->size) {
        reading->decoded.size = (size_t)(end_of_buffer(reading) - reading->next);
        reading->next = memmove(reading->buffer, reading->next, reading->decoded.size);
        if (text->code == 0)
            text->code = add_piece(reading);
        if (text->code != 0) {
            reading->status = CG_IO_ERROR;
            return false;
        }
        memset(reading->buffer + reading->decoded.size, 0, CGI_LOOK_AHEAD);
        reading->limit = end_of_buffer(reading) - (reading->offset < text->size ? WHOLE_LINE : 0);
    }
    return reading->next < reading->limit;
}

/* Returns whether there were any. */
static bool skip_blank_lines(cgi_reading *reading)
{
    const char *next = reading->next;
    uint64_t lines = 0;
    for (const char *at = next; at < reading->limit; at++) {
        bool is_run = memcmp(at, "\n\n\n\n\n\n\n\n", 8) == 0;
        if (is_run || memcmp(at, "\r\n\r\n\r\n\r\n", 8) == 0) {
            lines += is_run ? 8 : 4;
            at += 7;
            next = at + 1;
        } else if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            lines++;
            next = at + 1;
        } else if (*at != ' ' && *at != '\t' && *at != ',' && *at != ';' && *at != '\r') {
            break;
        }
    }
    reading->next = next;
    reading->lines_done += lines;
    return lines > 0;
}

const char *cgi_end_of_line(const char *at, const char *reach)
{
    while (at < reach && *at != '\n' && *at != '\r')
        at++;
    return at;
}

const char *cgi_line_reach(const cgi_reading *reading)
{
    size_t left = (size_t)(end_of_buffer(reading) - reading->line);
    return reading->line + (left < CGI_LONGEST_LINE ? left : CGI_LONGEST_LINE);
}

void cgi_line_extend(cgi_reading *reading, const char *end)
{
    for (const char *at = reading->line + reading->length; at < end; at++)
        reading->lines_done += *at == '\n' || (*at == '\r' && at[1] != '\n');
    reading->length = (size_t)(end - reading->line);
    bool is_ended = *end == '\n' || *end == '\r';
    reading->next = end + is_ended + (end[0] == '\r' && end[1] == '\n');
    if (!is_ended && end < end_of_buffer(reading))
        cgi_line_reject(reading, CG_REMEDY_NONE, "is longer than 4,096 bytes");
}

bool cgi_lines_remain(cgi_reading *reading)
{
    while (reading->status == CG_OK && !reading->scan->stopped && fill(reading)) {
        if (!skip_blank_lines(reading))
            return true;
    }
    return false;
}

bool cgi_next_line(cgi_reading *reading)
{
    if (!cgi_lines_remain(reading))
        return false;
    reading->line = reading->next;
    reading->number = ++reading->lines_done;
    const char *end = cgi_end_of_line(reading->line, cgi_line_reach(reading));
    reading->length = (size_t)(end - reading->line);
    cgi_line_extend(reading, end);
    return reading->status == CG_OK;
}

void cgi_line_accept(cgi_reading *reading, const cg_record *record)
{
    reading->records++;
    if (record->id || (reading->scan->ignores & CGI_FIELD(CG_FIELD_ID))) {
        cgi_scan_offer(reading->scan, record);
        return;
    }
    if (reading->origin.words[0] == 0)
        reading->origin = cgi_origin_of(reading->text->name);
    cg_record named = *record;
    cgi_id id;
    cgi_give_line_id(&named, reading->origin, reading->records, &id);
    cgi_scan_offer(reading->scan, &named);
}

bool cgi_line_reject(cgi_reading *reading, cg_remedy remedy, const char *cause, ...)
{
    if (reading->passes_bad_lines || reading->status != CG_OK)
        return false;
    char words[CGI_EXCERPT_SIZE + 256];
    va_list arguments;
    va_start(arguments, cause);
    vsnprintf(words, sizeof words, cause, arguments);
    va_end(arguments);
    char excerpt[CGI_EXCERPT_SIZE];
    cgi_where where = {.path = reading->text->path, .line = reading->number, .remedy = (int)remedy};
    reading->status = cgi_fail_at(reading->error, CG_BAD_FORMAT, where, "\"%s\" %s",
                                  cgi_excerpt(excerpt, reading->line, reading->length), words);
    return false;
}

static void add_heading(cgi_reading *reading, const char *text, size_t length, bool is_column)
{
    if (reading->status == CG_OK &&
        cgi_scan_note_heading(reading->scan, reading->text->path, reading->number, text, length,
                              is_column) != CG_OK)
        reading->status = cgi_report(reading->error, CG_OUT_OF_MEMORY);
}

void cgi_line_skip_heading(cgi_reading *reading)
{
    add_heading(reading, reading->line, reading->length, false);
}

void cgi_line_ignore_column(cgi_reading *reading, const char *title, size_t length)
{
    add_heading(reading, title, length, true);
}
