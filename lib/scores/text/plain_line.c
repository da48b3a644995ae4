#include "scores/text/plain_line.h"

#include "core/names.h"
#include "core/utf8.h"
#include "scores/text/characters.h"
#include "scores/text/lines.h"
#include "scores/text/numbers.h"

#include <cardgames/bet.h>
#include <string.h>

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

/* A spreadsheet quotes a cell that has a comma in its comment. The # then becomes the closing
 * quote, which the cut would lose. */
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

static cgi_meaning bad(const char *cause)
{
    return (cgi_meaning){.kind = CGI_LINE_BAD, .cause = cause};
}

static cgi_meaning found(cg_record_kind kind, int64_t value)
{
    return (cgi_meaning){.kind = CGI_LINE_RECORD, .record_kind = kind, .value = value};
}

static cgi_meaning read_winner(span text)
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

cgi_meaning cgi_read_plain_line(const char *text, size_t length, char *separator)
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
        return (cgi_meaning){.kind = CGI_LINE_BLANK};
    if (takes_winner_label(&line))
        return read_winner(line);
    if (starts_like_a_heading(line)) {
        span word = last_word(line);
        return (cgi_meaning){.kind = may_be_a_score(word) ? CGI_LINE_NAME_FIRST : CGI_LINE_HEADING,
                             .ends_in_number = cgi_is_digit(word.end[-1])};
    }
    int64_t score;
    cgi_number_fault fault = cgi_text_number(line.at, length_of(line), quoted, &score);
    return fault ? bad(cgi_number_fault_text(fault)) : found(CG_RECORD_HIGH_SCORE, score);
}
