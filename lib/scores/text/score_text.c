/* The library's own format: a score or a win on each line, and perhaps a name after it. */
#include "scores/text/text.h"

#include "core/names.h"
#include "core/utf8.h"

#include <cardgames/bet.h>
#include <inttypes.h>
#include <string.h>

#define TRY_IMPORT "\"cardgames import\" reads lists of names and scores"

typedef enum {
    BLANK,
    RECORD,
    HEADING, /* in form; whether it may stand where it does depends on the lines before */
    NAME_FIRST,
    BAD
} line_kind;

typedef struct {
    line_kind kind;
    cg_record_kind record_kind;
    int64_t value;
    const char *cause; /* of a bad line */
} meaning;

/* A stretch of simplified text, which has no NUL in it. */
typedef struct {
    char *at;
    char *end;
} span;

static size_t length_of(span text) { return (size_t)(text.end - text.at); }

static bool is_gap(char byte) { return byte == ' ' || byte == '\t' || byte == ',' || byte == ';'; }

static bool is_quote(char byte) { return byte == '"' || byte == '\''; }

static bool is_letter(char byte) { return byte >= 'a' && byte <= 'z'; }

static bool take(span *text, const char *word)
{
    bool found = length_of(*text) >= strlen(word) && memcmp(text->at, word, strlen(word)) == 0;
    text->at += found ? strlen(word) : 0;
    return found;
}

static bool equals(span text, const char *word) { return take(&text, word) && text.at == text.end; }

static void skip_spaces(span *text)
{
    while (take(text, " ") || take(text, "\t")) {
    }
}

/* A spreadsheet quotes a cell that has a comma in its comment, so the cut can open a quote. */
static span cut_comment(span text)
{
    bool in_quotes = false;
    for (char *at = text.at; at < text.end; at++) {
        in_quotes ^= *at == '"';
        if (*at == '#') {
            *at = '"';
            return (span){text.at, at + in_quotes};
        }
    }
    return text;
}

/* Sets aside spaces, separators and empty quoted cells at both ends. */
static span trim(span text)
{
    while (text.at < text.end) {
        if (is_gap(*text.at))
            text.at++;
        else if (is_gap(text.end[-1]))
            text.end--;
        else if (length_of(text) >= 2 && memcmp(text.end - 2, "\"\"", 2) == 0)
            text.end -= 2;
        else if (!take(&text, "\"\""))
            break;
    }
    return text;
}

static bool unquote(span *text)
{
    if (length_of(*text) < 2 || !is_quote(*text->at) || text->end[-1] != *text->at)
        return false;
    *text = trim((span){text->at + 1, text->end - 1});
    return true;
}

/* These look like comments or headings, but stand where a formula should have given a score. */
static bool is_spreadsheet_error(span text)
{
    static const char *const errors[] = {"#div/0!", "#n/a",  "#name?",  "#null!",
                                         "#num!",   "#ref!", "#value!", "nan"};
    text = trim(text);
    unquote(&text);
    take(&text, "\"");
    for (size_t i = 0; i < CGI_COUNT(errors); i++) {
        span rest = text;
        if (take(&rest, errors[i]) && (rest.at == rest.end || strchr("\",;\t", *rest.at)))
            return true;
    }
    return false;
}

/* Trimming has already taken a comma, semicolon, tab or space that follows the sign. */
static bool declares_separator(span text, char *separator)
{
    if (!take(&text, "sep=") || length_of(text) > 1)
        return false;
    if (length_of(text) == 0)
        return true;
    if (strchr("|~^!/\\*&@", *text.at))
        *separator = *text.at;
    return !cgi_is_digit(*text.at);
}

static bool takes_winner_label(span *text)
{
    span rest = *text;
    if (!take(&rest, "winner"))
        return false;
    skip_spaces(&rest);
    if (!take(&rest, ":"))
        return false;
    skip_spaces(&rest);
    *text = rest;
    return true;
}

static meaning bad(const char *cause) { return (meaning){.kind = BAD, .cause = cause}; }

static meaning found(cg_record_kind kind, int64_t value)
{
    return (meaning){.kind = RECORD, .record_kind = kind, .value = value};
}

static meaning read_winner(span text)
{
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++) {
        if (equals(text, cg_side_name(side)))
            return found(CG_RECORD_WIN, side);
    }
    return bad("does not name \"player\" or \"computer\" as the winner");
}

static bool starts_like_a_heading(span text)
{
    while (text.at < text.end && (is_quote(*text.at) || *text.at == ' '))
        text.at++;
    return length_of(text) >= 2 && is_letter(text.at[0]) && is_letter(text.at[1]) &&
           !takes_winner_label(&text);
}

/* The last word, closed up in place without its quotes and dollar signs. */
static span last_word(span text)
{
    span word = {text.end, text.end};
    for (char *at = text.end; at > text.at; at--) {
        if (is_gap(at[-1]) && word.at < word.end)
            break;
        if (!is_gap(at[-1]) && !is_quote(at[-1]) && at[-1] != '$')
            *--word.at = at[-1];
    }
    return word;
}

static bool may_be_a_score(span word)
{
    int64_t value = 0;
    take(&word, "-");
    switch (cgi_text_number(word.at, length_of(word), true, &value)) {
    case CGI_NUMBER_READ:
        return value % CG_BET_STEP == 0;
    case CGI_NUMBER_POINT:
    case CGI_NUMBER_TOO_BIG:
        return word.end[-1] == '0';
    case CGI_NUMBER_ROUNDED:
        return true;
    default:
        return false;
    }
}

/* Reads a line that has no name. `separator` is the file's own, or 0; a `sep=` line sets it. */
static meaning read_plain(const char *text, size_t length, char *separator)
{
    char simple[CGI_LONGEST_LINE];
    span line = {simple, simple + cgi_simplify(text, length, simple)};
    for (char *at = line.at; *separator && at < line.end; at++) {
        if (*at == *separator)
            *at = ';';
    }
    if (is_spreadsheet_error(line))
        return bad("is a spreadsheet's error value; put the score back, or delete the line");
    line = trim(cut_comment(line));
    bool quoted = unquote(&line);
    if (line.at == line.end || declares_separator(line, separator))
        return (meaning){.kind = BLANK};
    if (takes_winner_label(&line))
        return read_winner(line);
    if (starts_like_a_heading(line))
        return (meaning){.kind = may_be_a_score(last_word(line)) ? NAME_FIRST : HEADING};
    int64_t score;
    cgi_number_fault fault = cgi_text_number(line.at, length_of(line), quoted, &score);
    return fault ? bad(cgi_number_fault_text(fault)) : found(CG_RECORD_HIGH_SCORE, score);
}

bool cgi_is_plain_record(const char *line, size_t length)
{
    return read_plain(line, length, &(char){0}).kind == RECORD;
}

typedef struct {
    cgi_reading reading;
    char separator;
    bool like_a_list;
    uint64_t suspect_line; /* the first that was passed over but may hold a score; 0 if none */
    char suspect[CGI_EXCERPT_SIZE];
} score_reading;

/* The name is the last cell that is not empty, if there is another before it. Returns how many
 * cells are filled, or 0 if there is no name. */
static size_t find_name(const cgi_reading *reading, const char *separators, cgi_cell *name)
{
    cgi_cells cells = {reading->line, reading->line + reading->length, separators, true};
    size_t filled = 0;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);) {
        if (cell.length > 0 && *cell.at == '#')
            break;
        if (cell.length > 0) {
            *name = cell;
            filled++;
        }
    }
    bool named =
        filled > 1 && (*name->at == '\'' || cgi_starts_with_letter(name->at, name->length));
    return named ? filled : 0;
}

/* Only a line that release 1.0 refused is tried with a name, so no old file changes its meaning. */
static void take_named_line(score_reading *state, const char *cause_without_name)
{
    cgi_reading *reading = &state->reading;
    cgi_cell cell;
    meaning line = bad(cause_without_name);
    size_t cells = find_name(reading, ",;\t", &cell);
    if (cells > 0 || find_name(reading, (const char[]){state->separator, '\0'}, &cell)) {
        size_t before = (size_t)(cell.start - reading->line);
        line = read_plain(reading->line, before, &state->separator);
        /* Where commas part the cells, "1,700,Ada" may be three of them. */
        if (line.kind == RECORD && cells > 2 && cell.start[-1] == ',' &&
            !memchr(reading->line, '$', before))
            line = bad("could be one score, or a rank and a score; write the score in plain "
                       "digits, or import the file under a header such as rank,score,name");
    }
    char name[CGI_LONGEST_NAME + 1];
    if (line.kind != RECORD)
        cgi_line_reject(reading, line.kind == BAD ? line.cause : cause_without_name);
    else if (cgi_read_name(reading, cell, name))
        cgi_line_accept(
            reading, &(cg_record){.kind = line.record_kind, .value = line.value, .player = name});
}

static void note_suspect(score_reading *state)
{
    if (state->suspect_line == 0) {
        state->suspect_line = state->reading.lines_done + 1;
        cgi_excerpt(state->suspect, state->reading.line, state->reading.length);
    }
}

static void take_heading(score_reading *state)
{
    cgi_reading *reading = &state->reading;
    bool has_digit = cgi_has_digit(reading->line, reading->length);
    if (reading->records > 0) {
        cgi_line_reject(reading, has_digit ? "is not a score, a win or a # comment; a name goes "
                                             "after its score, as in 700,Ada"
                                           : "is not a score, a win or a # comment; it may be a "
                                             "name with no score");
    } else if (reading->headings == CGI_MOST_HEADINGS) {
        state->like_a_list = true;
        cgi_line_reject(
            reading, "would be a sixth heading; start it with # to make it a comment. " TRY_IMPORT);
    } else {
        if (has_digit)
            note_suspect(state);
        cgi_line_skip_heading(reading, reading->line, reading->length);
    }
}

/* Such as "#1 Sam 700". */
static bool is_ranked_score(const char *line, size_t length)
{
    return length > 2 && line[0] == '#' && cgi_is_digit(line[1]) && cgi_is_digit(line[length - 1]);
}

static void take_line(cgi_reading *reading)
{
    score_reading *state = (score_reading *)reading;
    meaning line = read_plain(reading->line, reading->length, &state->separator);
    if (line.kind == RECORD) {
        cgi_line_accept(reading, &(cg_record){.kind = line.record_kind, .value = line.value});
    } else if (line.kind == BAD) {
        take_named_line(state, line.cause);
    } else if (line.kind == HEADING) {
        take_heading(state);
    } else if (line.kind == NAME_FIRST) {
        state->like_a_list = reading->records == 0;
        cgi_line_reject(reading,
                        "may be a name and then a score; write the score first, as in "
                        "700,Ada, or start the line with # if it is a heading. " TRY_IMPORT);
    } else if (is_ranked_score(reading->line, reading->length)) {
        note_suspect(state);
    }
}

cgi_text_result cgi_read_score_text(cgi_text *text, cg_sink *sink, cg_error **error)
{
    score_reading state = {.reading = {.text = text,
                                       .sink = sink,
                                       .error = error,
                                       .take_line = take_line,
                                       .takes_plain_digits = true}};
    cg_status status = cgi_read_lines(&state.reading);
    if (status == CG_OK && state.reading.records == 0 && state.suspect_line) {
        state.like_a_list = true;
        status = cgi_fail_at(error, CG_BAD_FORMAT,
                             (cgi_where){.path = text->path, .line = state.suspect_line},
                             "\"%s\" may hold a score, but no line of the file is one; start it "
                             "with \"# \" if it is a title. " TRY_IMPORT,
                             state.suspect);
    }
    return (cgi_text_result){status, state.reading.records, state.like_a_list};
}

/* NOLINTNEXTLINE(readability-non-const-parameter): written through `writer` */
void cgi_write_record_line(const cg_record *record, char line[CGI_RECORD_LINE_SIZE])
{
    cgi_writer writer = {.buffer = line, .size = CGI_RECORD_LINE_SIZE};
    if (record->kind == CG_RECORD_WIN)
        cgi_write(&writer, "winner: %s", cg_side_name((cg_side)record->value));
    else
        cgi_write(&writer, "%" PRId64, record->value);
    if (record->player) {
        cgi_write(&writer, ",");
        cgi_write_text_cell(&writer, record->player);
    }
}
