#include "scores/text/score_text.h"

#include "core/utf8.h"
#include "scores/text/cells.h"
#include "scores/text/characters.h"
#include "scores/text/details.h"
#include "scores/text/plain_line.h"
#include "scores/text/usual_lines.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_HEADINGS = 5 };

#define OR_NAME_THEM ", or name the columns in an import"

typedef struct {
    cgi_reading reading;
    bool is_import;
    cg_remedy for_a_list; /* what to do if the file turns out to be a list of another kind */
    char separator;
    size_t headings;
    uint64_t suspect_line; /* the first that was passed over but may hold a score; 0 if none */
    char suspect[CGI_EXCERPT_SIZE];
} score_reading;

/* Finds the last cell that is not empty, and returns how many are not. */
static size_t find_last_cell(const cgi_reading *reading, const char *separators, cgi_cell *last)
{
    cgi_cells cells = {.at = reading->line,
                       .end = reading->line + reading->length,
                       .separators = separators,
                       .has_comments = true};
    size_t filled = 0;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);) {
        if (cell.length > 0 && *cell.at == '#')
            break;
        if (cell.length > 0) {
            *last = cell;
            filled++;
        }
    }
    return filled;
}

static void accept_with_name(cgi_reading *reading, cgi_meaning result, cgi_cell name,
                             cg_record record)
{
    char player[CGI_LONGEST_NAME + 1];
    record.kind = result.record_kind;
    record.value = result.value;
    record.player = name.length > 0 ? player : NULL;
    if (!record.player || cgi_read_name(reading, name, player))
        cgi_line_accept(reading, &record);
}

/* The two cells before the details are the score and the name, whatever a spreadsheet has made of
 * them, so "700,123,[...]" is never one score. */
static void take_detailed_line(score_reading *state, cgi_cell details)
{
    cgi_reading *reading = &state->reading;
    cg_record record = {0};
    cgi_record_room room;
    if (cgi_read_details(details.at, &record, &room) != details.at + details.length) {
        cgi_line_reject(reading, CG_REMEDY_NONE,
                        "has details in [ ] that were cut off or changed; mend or delete the line");
        return;
    }
    cgi_cells cells = {.at = reading->line,
                       .end = details.start - 1,
                       .separators = (const char[]){details.start[-1], '\0'}};
    cgi_cell score = {0};
    cgi_cell name = {0};
    bool has_more = false;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell); name = cell) {
        has_more |= score.length > 0;
        score = name;
    }
    cgi_meaning result = {.kind = CGI_LINE_BLANK};
    if (score.start && !has_more)
        result = cgi_read_plain_line(score.start, (size_t)(name.start - 1 - score.start),
                                     &state->separator);
    if (result.kind == CGI_LINE_RECORD)
        accept_with_name(reading, result, name, record);
    else
        cgi_line_reject(reading, CG_REMEDY_NONE, "%s",
                        result.kind == CGI_LINE_BAD
                            ? result.cause
                            : "does not have just a score and a name's cell before its details");
}

static bool may_be_a_name(cgi_cell cell)
{
    return *cell.at == '\'' || cgi_starts_with_letter(cell.at, cell.length);
}

/* Only a line that makes no sense as a plain one is tried as several cells. */
static void take_cells(score_reading *state, const char *cause_as_plain)
{
    cgi_reading *reading = &state->reading;
    cgi_cell last = {.at = ""};
    size_t cells = find_last_cell(reading, ",;\t", &last);
    bool is_parted = cells > 1 && (may_be_a_name(last) || *last.at == '[');
    if (!is_parted) {
        is_parted = find_last_cell(reading, (const char[]){state->separator, '\0'}, &last) > 1;
        cells = 0;
    }
    if (is_parted && *last.at == '[') {
        take_detailed_line(state, last);
        return;
    }
    size_t before = is_parted && may_be_a_name(last) ? (size_t)(last.start - reading->line) : 0;
    cgi_meaning result = cgi_read_plain_line(reading->line, before, &state->separator);
    if (result.kind != CGI_LINE_RECORD)
        cgi_line_reject(reading, CG_REMEDY_NONE, "%s",
                        result.kind == CGI_LINE_BAD ? result.cause : cause_as_plain);
    /* Where commas part the cells, "1,700,Ada" may be three of them. */
    else if (cells > 2 && last.start[-1] == ',' && !memchr(reading->line, '$', before))
        cgi_line_reject(reading, state->for_a_list,
                        "could be one score, or a rank and a score; write the score in plain "
                        "digits" OR_NAME_THEM);
    else
        accept_with_name(reading, result, last, (cg_record){0});
}

static void note_suspect(score_reading *state)
{
    if (state->suspect_line == 0) {
        state->suspect_line = state->reading.number;
        cgi_excerpt(state->suspect, state->reading.line, state->reading.length);
    }
}

static void take_heading(score_reading *state)
{
    cgi_reading *reading = &state->reading;
    bool has_digit = cgi_has_digit(reading->line, reading->length);
    if (reading->records > 0) {
        cgi_line_reject(reading, CG_REMEDY_NONE, "is not a score, a win or a # comment; %s",
                        has_digit ? "a name goes after its score, as in 700,Ada"
                                  : "it may be a name with no score");
    } else if (state->headings++ == MOST_HEADINGS) {
        cgi_line_reject(
            reading, state->for_a_list,
            "would be a sixth heading; start it with # to make it a comment" OR_NAME_THEM);
    } else {
        /* Several headings and no record are more likely a table of words. */
        if (has_digit || (state->is_import && state->headings > 1))
            note_suspect(state);
        cgi_line_skip_heading(reading);
    }
}

/* Such as "#1 Sam 700". */
static bool is_ranked_score(const char *line, size_t length)
{
    return length > 2 && line[0] == '#' && cgi_is_digit(line[1]) && cgi_is_digit(line[length - 1]);
}

static void take_line(score_reading *state)
{
    cgi_reading *reading = &state->reading;
    cgi_meaning line = cgi_read_plain_line(reading->line, reading->length, &state->separator);
    if (line.kind == CGI_LINE_RECORD)
        cgi_line_accept(reading, &(cg_record){.kind = line.record_kind, .value = line.value});
    else if (line.kind == CGI_LINE_BAD)
        take_cells(state, line.cause);
    else if (line.kind == CGI_LINE_NAME_FIRST || (state->is_import && line.ends_in_number))
        cgi_line_reject(reading, state->for_a_list,
                        "may be a name and then a score; write the score first, as in 700,Ada, or "
                        "start the line with # if it is a heading" OR_NAME_THEM);
    else if (line.kind == CGI_LINE_HEADING)
        take_heading(state);
    else if (is_ranked_score(reading->line, reading->length))
        note_suspect(state);
}

cgi_progress cgi_read_score_text(cgi_text *text, cgi_text_purpose purpose, cgi_scan *scan,
                                 cg_error **error)
{
    score_reading state = {
        .reading = {text, scan, error, .passes_bad_lines = purpose == CGI_FOR_IDS},
        .is_import = purpose == CGI_FOR_IMPORT,
        .for_a_list = purpose == CGI_FOR_IMPORT ? CG_REMEDY_COLUMNS : CG_REMEDY_IMPORT};
    cgi_reading *reading = &state.reading;
    while (cgi_lines_remain(reading)) {
        if (!cgi_take_usual_lines(reading) && cgi_next_line(reading))
            take_line(&state);
    }
    if (reading->status == CG_OK && reading->records == 0 && state.suspect_line &&
        purpose != CGI_FOR_IDS)
        reading->status = cgi_fail_at(
            error, CG_BAD_FORMAT,
            (cgi_where){
                .path = text->path, .line = state.suspect_line, .remedy = (int)state.for_a_list},
            "\"%s\" may hold a score, but no line of the file is one; start it with \"# \" if it "
            "is a title" OR_NAME_THEM,
            state.suspect);
    return (cgi_progress){reading->status, reading->records};
}

/* NOLINTNEXTLINE(readability-non-const-parameter): written through `writer` */
void cgi_write_record_line(const cg_record *record, char line[CGI_RECORD_LINE_SIZE])
{
    cgi_writer writer = {.buffer = line, .size = CGI_RECORD_LINE_SIZE};
    if (record->kind == CG_RECORD_WIN)
        cgi_write(&writer, "winner: %s,", cg_side_name((cg_side)record->value));
    else
        cgi_write(&writer, "%" PRId64 ",", record->value);
    if (record->player)
        cgi_write_text_cell(&writer, record->player);
    cgi_write(&writer, ",");
    cgi_write_details(&writer, record);
}
