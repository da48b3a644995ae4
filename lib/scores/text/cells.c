/* The cells of a line, and the characters in them. */
#include "scores/text/text.h"

#include "core/names.h"
#include "core/utf8.h"

#include <stdio.h>
#include <string.h>

/* The C library's answer would depend on the locale. Outside these blocks of digits, punctuation
 * and symbols, nearly every character is a letter or a mark on one. */
static bool is_letter(uint32_t character)
{
    static const uint32_t others[][2] = {
        {0x80, 0xBF},       {0xD7, 0xD7},       {0xF7, 0xF7},     {0x58F, 0x58F},
        {0x600, 0x61F},     {0x660, 0x66D},     {0x6F0, 0x6F9},   {0xE3F, 0xE3F},
        {0xE50, 0xE59},     {0xED0, 0xED9},     {0xF20, 0xF33},   {0x1040, 0x1049},
        {0x17DB, 0x17E9},   {0x1810, 0x1819},   {0x2000, 0x2BFF}, {0x2E00, 0x2E7F},
        {0x3000, 0x3004},   {0x3008, 0x3020},   {0xE000, 0xF8FF}, {0xFE00, 0xFE6F},
        {0xFEFF, 0xFF20},   {0xFF3B, 0xFF40},   {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF},
        {0x1D7CE, 0x1D7FF}, {0x1F000, 0x1FFFF},
    };
    for (size_t i = 0; i < CGI_COUNT(others); i++) {
        if (character >= others[i][0] && character <= others[i][1])
            return false;
    }
    /* Every Indic script has its digits at the same place in its block. */
    uint32_t place = character % 0x80;
    return !(character >= 0x900 && character < 0xE00 && place >= 0x66 && place <= 0x6F);
}

static char simplify_character(uint32_t character)
{
    switch (character) {
    case '\t':
        return '\t';
    case 0xA0:
    case 0x202F:
        return ' ';
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    default:
        if (cgi_is_control(character))
            return '?';
        if (character < 0x80)
            return cgi_lower((char)character);
        return is_letter(character) ? 'x' : '?';
    }
}

/* Which 8-bit encoding it is cannot be known. A0 and 92 are a no-break space and an apostrophe in
 * the Windows ones, but letters in others, so their neighbours decide. */
static char simplify_byte(const char *line, size_t length, size_t at)
{
    unsigned char byte = (unsigned char)line[at];
    unsigned char before = at > 0 ? (unsigned char)line[at - 1] : 0;
    if (byte < 0x80)
        return simplify_character(byte);
    bool before_number = at + 1 < length && (cgi_is_digit(line[at + 1]) || line[at + 1] == '$');
    if (byte == 0xA0 && (before < 0x80 || before == 0xA0 || before_number))
        return ' ';
    return byte == 0x92 && cgi_is_digit((char)before) ? '\'' : 'x';
}

size_t cgi_simplify(const char *line, size_t length, char *simple)
{
    size_t count = 0;
    if (!cgi_utf8_is_valid(line, length)) {
        for (; count < length; count++)
            simple[count] = simplify_byte(line, length, count);
        return count;
    }
    for (size_t at = 0; at < length;) {
        uint32_t character;
        at += cgi_utf8_decode(line + at, length - at, &character);
        /* Joining two files leaves the second one's byte order mark at the start of a line. */
        if (character != 0xFEFF || count > 0)
            simple[count++] = simplify_character(character);
    }
    return count;
}

bool cgi_starts_with_letter(const char *text, size_t length)
{
    uint32_t character;
    if (length == 0 || cgi_utf8_decode(text, length, &character) == 0)
        return length > 0; /* a letter of some 8-bit encoding */
    char simple = simplify_character(character);
    return simple >= 'a' && simple <= 'z';
}

bool cgi_has_digit(const char *text, size_t length)
{
    while (length > 0 && !cgi_is_digit(text[length - 1]))
        length--;
    return length > 0;
}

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

bool cgi_next_cell(cgi_cells *cells, cgi_cell *cell)
{
    if (!cells->at)
        return false;
    const char *first = skip_blanks(cells, cells->at);
    bool opens = first < cells->end && *first == '"';
    const char *closing = opens ? find_closing_quote(first, cells->end) : NULL;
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
        /* Someone's single quotes: no word that is written after an apostrophe ends with one. */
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
    if (reading->damaged)
        fault = "is not valid UTF-16; save the file as UTF-8";
    else if (fault && !cgi_utf8_is_valid(text, length))
        fault = "is not valid UTF-8; save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";
    if (!fault) {
        memcpy(name, text, length + 1);
        return true;
    }
    char cause[128];
    snprintf(cause, sizeof cause, "has a name that %s", fault);
    cgi_line_reject(reading, cause);
    return false;
}
