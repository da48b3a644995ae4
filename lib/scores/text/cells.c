#include "scores/text/cells.h"

#include "core/names.h"
#include "core/utf8.h"
#include "scores/text/characters.h"

#include <string.h>

/* Spaces, no-break spaces, and the byte order mark that joining two files leaves. */
static const char *const blanks[] = {" ", "\t", "\xC2\xA0", "\xE2\x80\xAF", "\xEF\xBB\xBF"};

/* The size of the blank that the text starts with, or else ends with; 0 if there is none. */
static size_t blank_size(const char *at, const char *end, bool at_start)
{
    if (at == end || (unsigned char)(at_start ? *at : end[-1]) - 0x21U < 0x5F)
        return 0; /* printable ASCII, as nearly always */
    for (size_t i = 0; i < CGI_COUNT(blanks); i++) {
        size_t size = strlen(blanks[i]);
        if (size <= (size_t)(end - at) && memcmp(at_start ? at : end - size, blanks[i], size) == 0)
            return size;
    }
    return 0;
}

/* `start` is where the cell began. */
static bool is_separator(const cgi_cells *cells, const char *start, const char *at)
{
    const char *separator = cells->separators;
    while (*separator && *separator != *at)
        separator++;
    if (*separator == '-')
        return at > start && at[-1] == ' ' && (at + 1 == cells->end || at[1] == ' ');
    return *separator != '\0';
}

static const char *skip_blanks(const cgi_cells *cells, const char *at)
{
    size_t size;
    while ((size = blank_size(at, cells->end, true)) > 0 &&
           !(*at == '\t' && is_separator(cells, at, at)))
        at += size;
    return at;
}

/* Where the cell ends, searching from `at`: at a separator, a comment or the end of the line. */
static const char *find_cell_end(const cgi_cells *cells, const char *at)
{
    for (; at < cells->end && !is_separator(cells, cells->at, at); at++) {
        if (cells->has_comments && *at == '#' && (at == cells->at || at[-1] == ' '))
            break;
    }
    return at;
}

static const char *find_closing_quote(const char *at, const char *end)
{
    for (at++; at < end; at++) {
        if (*at == '"' && (at + 1 == end || at[1] != '"'))
            return at;
        at += *at == '"';
    }
    return NULL;
}

/* Finds the end of a quoted cell on a later line. A stray quote must not swallow the rows up to the
 * next one, so the closing quote has to end a cell. */
static const char *find_later_closing_quote(cgi_cells *cells, const char *opening)
{
    const char *closing = find_closing_quote(opening, cells->reach);
    if (!closing)
        return NULL;
    cgi_cells longer = *cells;
    longer.end = cgi_end_of_line(closing, cells->reach);
    if (find_cell_end(&longer, closing + 1) > skip_blanks(&longer, closing + 1))
        return NULL;
    cells->end = longer.end;
    return closing;
}

bool cgi_next_cell(cgi_cells *cells, cgi_cell *cell)
{
    if (!cells->at)
        return false;
    const char *first = skip_blanks(cells, cells->at);
    bool opens = first < cells->end && *first == '"';
    const char *closing = opens ? find_closing_quote(first, cells->end) : NULL;
    if (opens && !closing && cells->reach)
        closing = find_later_closing_quote(cells, first);
    const char *end = find_cell_end(cells, closing ? closing + 1 : first);
    const char *last = end;
    for (size_t size; (size = blank_size(first, last, false)) > 0;)
        last -= size;
    *cell = (cgi_cell){.start = cells->at,
                       .quoted = closing && closing + 1 == last,
                       .unclosed = opens && !closing};
    if (cell->quoted) {
        for (first++, last--; first < last && *first == ' ';)
            first++;
        while (first < last && last[-1] == ' ')
            last--;
    }
    cell->at = first;
    cell->length = (size_t)(last - first);
    cells->at = end < cells->end && *end != '#' ? end + 1 : NULL;
    return true;
}

cgi_number_fault cgi_cell_number(cgi_cell cell, int64_t *number)
{
    char simple[CGI_LONGEST_LINE];
    return cgi_text_number(simple, cgi_simplify(cell.at, cell.length, simple), cell.quoted, number);
}

/* Words that start with a letter, and yet that a spreadsheet turns into a value. */
static bool is_truth_or_date(const char *text, size_t length)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    char start[7] = "";
    for (size_t i = 0; i < length && i + 1 < sizeof start; i++)
        start[i] = cgi_lower(text[i]);
    for (size_t i = 0; cgi_is_digit(text[length - 1]) && i < CGI_COUNT(months); i++) {
        if (strncmp(start, months[i], 3) == 0)
            return true;
    }
    return strcmp(start, "true") == 0 || strcmp(start, "false") == 0;
}

void cgi_write_text_cell(cgi_writer *writer, const char *text)
{
    size_t length = strlen(text);
    bool needs_quotes = strpbrk(text, ",;\"#") || blank_size(text, text + length, false) > 0;
    bool is_plain = cgi_starts_with_letter(text, length) && !is_truth_or_date(text, length);
    cgi_write(writer, "%s%s", needs_quotes ? "\"" : "", is_plain ? "" : "'");
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1)
        cgi_write(writer, "%.*s\"\"", (int)(quote - text), text);
    cgi_write(writer, "%s%s", text, needs_quotes ? "\"" : "");
}

size_t cgi_read_text_cell(cgi_cell cell, char *text)
{
    const char *at = cell.at;
    const char *end = at + cell.length;
    if (at < end && *at == '\'') {
        at++;
        /* 'Ada' is in single quotes: we never write an apostrophe before a name like Ada'. */
        if (cgi_starts_with_letter(at, (size_t)(end - at)) && end[-1] == '\'')
            end--;
    }
    size_t length = 0;
    for (; at < end; at += cell.quoted && *at == '"' ? 2 : 1)
        text[length++] = *at;
    text[length] = '\0';
    return length;
}

bool cgi_read_name(cgi_reading *reading, cgi_cell cell, char name[CGI_LONGEST_NAME + 1])
{
    char text[CGI_LONGEST_LINE + 1];
    size_t length = cgi_read_text_cell(cell, text);
    const char *fault = cgi_name_fault(text, length);
    if (reading->decoded.damaged && strstr(text, CGI_REPLACEMENT_CHARACTER))
        fault = "is not valid UTF-16; save the file as UTF-8";
    else if (fault && !cgi_utf8_is_valid(text, length))
        fault = "is not valid UTF-8; save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";
    if (fault)
        return cgi_line_reject(reading, CG_REMEDY_NONE, "has a name that %s", fault);
    memcpy(name, text, length + 1);
    return true;
}
