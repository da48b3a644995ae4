#include "game/record_text.h"

#include <inttypes.h>
#include <stdlib.h>

/* A record's time is on its first line, and each later field has a line of its own. */
enum { FIRST_LATER_FIELD = CG_FIELD_PLAYER };

/* Text of several lines takes a "with" line for each. */
static void write_field(const cg_record *record, cg_field field, cgi_writer *writer)
{
    const char *text = cg_record_get_text(record, field);
    if (!text)
        cgi_write(writer, "with %s %" PRId64 "\n", cg_field_name(field),
                  cg_record_get_number(record, field));
    while (text && *text) {
        size_t length = strcspn(text, "\n");
        cgi_write(writer, "with %s %.*s\n", cg_field_name(field), (int)length, text);
        text += length + (text[length] == '\n');
    }
}

void cgi_write_unsaved(const cg_record *record, cgi_writer *writer)
{
    if (record->kind == CG_RECORD_WIN)
        cgi_write(writer, "unsaved %s", cg_side_name((cg_side)record->value));
    else
        cgi_write(writer, "unsaved %" PRId64, record->value);
    cgi_write(writer, " %" PRId64 "\n", record->time);
    for (int field = FIRST_LATER_FIELD; field <= CGI_LAST_FIELD; field++) {
        if (cg_record_has(record, (cg_field)field))
            write_field(record, (cg_field)field, writer);
    }
}

static void copy_rest_of_line(cgi_reader *reader, cgi_writer *writer)
{
    const char *text;
    size_t length = cgi_read_rest_of_line(reader, &text);
    cgi_read_require(reader,
                     length > 0 && length <= CGI_LONGEST_RULES && !memchr(text, '\0', length),
                     "the rest of this line is missing, too long or not text");
    if (reader->status == CG_OK)
        cgi_write(writer, "%.*s", (int)length, text);
}

void cgi_read_field_text(cgi_reader *reader, cg_field field, char *text, size_t size)
{
    char line[CGI_LONGEST_RULES + 1] = "";
    copy_rest_of_line(reader, &(cgi_writer){.buffer = line, .size = sizeof line});
    cg_error *error;
    cg_status status = cgi_field_check(field, line, &error);
    cgi_read_require_ok(reader, status, error);
    cgi_write(&(cgi_writer){.buffer = text, .size = size}, "%s",
              reader->status == CG_OK ? line : "");
}

static bool read_field_name_if(cgi_reader *reader, cg_field field)
{
    cgi_reader ahead = *reader;
    if (!cgi_read_line_if(&ahead, "with") || !cgi_read_if(&ahead, cg_field_name(field)))
        return false;
    *reader = ahead;
    return true;
}

static void copy_field_lines(cgi_reader *reader, cg_field field, cgi_writer *writer)
{
    bool has_lines = field == CG_FIELD_HISTORY;
    do {
        copy_rest_of_line(reader, writer);
        cgi_write(writer, "%s", has_lines ? "\n" : "");
    } while (has_lines && read_field_name_if(reader, field));
}

static bool holds_text(cg_field field)
{
    return field <= CG_FIELD_RULES || field == CG_FIELD_HISTORY;
}

static void read_field(cg_record *record, cg_field field, cgi_reader *reader)
{
    cg_error *error = NULL;
    cg_status status = CG_OUT_OF_MEMORY;
    if (!holds_text(field)) {
        status = cg_record_set_number(record, field,
                                      (int64_t)cgi_read_number(reader, 0, CG_BANK_LIMIT), &error);
    } else {
        cgi_writer measure = {0};
        cgi_reader ahead = *reader;
        ahead.error = NULL;
        copy_field_lines(&ahead, field, &measure);
        char *text = calloc(measure.length + 1, 1);
        if (text) {
            copy_field_lines(reader, field,
                             &(cgi_writer){.buffer = text, .size = measure.length + 1});
            status = cg_record_set_text(record, field, text, &error);
        }
        free(text);
    }
    cgi_read_require_ok(reader, status, error);
}

void cgi_read_unsaved(cg_game *game, cgi_reader *reader)
{
    bool has_stakes = game->type->stakes != NULL;
    int64_t value = has_stakes ? (int64_t)cgi_read_number(reader, CG_BET_STEP, CG_BANK_LIMIT)
                               : cgi_read_side(reader);
    cg_record *record;
    if (cg_record_new(&record, has_stakes ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN, value, NULL) !=
        CG_OK) {
        cgi_read_out_of_memory(reader);
        return;
    }
    record->time = (int64_t)cgi_read_number(reader, 0, CGI_LATEST_TIME);
    for (int field = FIRST_LATER_FIELD; field <= CGI_LAST_FIELD; field++) {
        if (read_field_name_if(reader, (cg_field)field))
            read_field(record, (cg_field)field, reader);
    }
    /* The room that was kept for a running game's own score must still be there. */
    if (cg_records_add(&game->unsaved, record) != CG_OK ||
        cgi_records_reserve(&game->unsaved, 1) != CG_OK)
        cgi_read_out_of_memory(reader);
    cg_record_free(record);
}
