#include "scores/lists/layout.h"

#include "core/names.h"
#include "core/utf8.h"
#include "scores/text/characters.h"

/* If two separators fit a file equally well, the earlier one here is chosen. */
static const char *const separators[] = {"\t", ";", "|", ",", ":", "-", " "};
enum { COMMA = 3, SPACES = 6, SEPARATORS = CGI_COUNT(separators) };

static const char any_separator[] = "\t;|,: ";

cgi_cells cgi_line_cells(const cgi_reading *reading, const char *separator)
{
    return (cgi_cells){reading->line, reading->line + reading->length, .separators = separator};
}

static bool is_comment_or_ruled(const cgi_reading *reading)
{
    char line[CGI_LONGEST_LINE + 1];
    line[cgi_simplify(reading->line, reading->length, line)] = '\0';
    const char *start = line + strspn(line, " \t,;\"");
    return strncmp(start, "# ", 2) == 0 || !start[strspn(start, "-=_*~`#+|:.? \t,;\"")] ||
           (strncmp(start, "sep=", 4) == 0 && !cgi_has_digit(start, strlen(start)));
}

bool cgi_next_list_line(cgi_reading *reading, const char *separator)
{
    do {
        if (!cgi_next_line(reading))
            return false;
    } while (is_comment_or_ruled(reading));
    if (memchr(reading->line, '"', reading->length)) {
        cgi_cells cells = cgi_line_cells(reading, separator);
        cells.reach = cgi_line_reach(reading);
        for (cgi_cell cell; cgi_next_cell(&cells, &cell);) {
        }
        cgi_line_extend(reading, cells.end);
    }
    return reading->status == CG_OK;
}

bool cgi_may_be_a_title(const cgi_reading *reading, const cgi_layout *layout)
{
    return !layout->columns.places[CGI_WINNER] && !cgi_has_digit(reading->line, reading->length);
}

cgi_layout cgi_find_header(cgi_text *text)
{
    cgi_reading reading = {.text = text, .scan = &(cgi_scan){0}};
    cgi_layout weak = {0};
    int lines = 0;
    for (; lines <= CGI_MOST_TITLES && cgi_next_list_line(&reading, any_separator); lines++) {
        for (size_t i = 0; i < SEPARATORS; i++) {
            cgi_layout found = {.separator = separators[i], .header_line = reading.number};
            if (!cgi_columns_of_header(cgi_line_cells(&reading, separators[i]), &found.columns) ||
                !found.columns.places[CGI_SCORE])
                continue;
            if (!cgi_is_weak(separators[i]))
                return found;
            if (!weak.header_line && found.columns.places[CG_FIELD_PLAYER])
                weak = found;
        }
    }
    weak.is_blank = lines == 0 && reading.status == CG_OK;
    return weak;
}

/* Such as "Platz;Spieler" or "Name Level", whose numbers must not be taken for scores. */
static bool is_other_header(const cgi_reading *reading, const cgi_layout *layout,
                            const char *separator)
{
    cgi_columns found;
    return !layout->columns.places[CGI_WINNER] &&
           cgi_columns_of_header(cgi_line_cells(reading, separator), &found) &&
           (found.places[CG_FIELD_PLAYER] || found.places[CGI_RANK] ||
            (*separator != ' ' && cgi_may_be_a_title(reading, layout)));
}

/* A colon or a dash must give just the cells that are expected. A name may have spaces, and a row
 * may end in empty cells. */
static bool parts(const char *line, size_t length, const char *separator, size_t width)
{
    cgi_cells cells = {.at = line, .end = line + length, .separators = separator};
    size_t count = 0;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);)
        count += cell.length > 0 || *separator != ' ';
    return cgi_is_weak(separator) && *separator != ' ' ? count == width : count >= width;
}

/* Turns the marks in "1,500" and "19:45" into digits. */
static void hide_marks_in_numbers(char *line)
{
    for (char *at = line + 1; *at; at++) {
        size_t digits = *at == ',' ? 3 : 2;
        if (strchr(",:", *at) && cgi_is_digit(at[-1]) && strspn(at + 1, "0123456789") == digits)
            *at = '0';
    }
}

static void find_separator(cgi_text *text, size_t width, cgi_layout *layout)
{
    enum { MOST_LINES = 1000 };
    cgi_reading reading = {.text = text, .scan = &(cgi_scan){0}};
    size_t parted[SEPARATORS] = {0};
    bool is_sure[SEPARATORS] = {0}; /* in some line it cannot be inside a number */
    uint64_t header_line[SEPARATORS] = {0};
    size_t lines = 0;
    for (int n = 0; n < MOST_LINES && cgi_next_list_line(&reading, any_separator); n++) {
        for (size_t i = 0; i < SEPARATORS && n <= CGI_MOST_TITLES; i++) {
            if (parted[i] == 0 && is_other_header(&reading, layout, separators[i]))
                header_line[i] = reading.number;
        }
        if (reading.number <= layout->header_line || cgi_may_be_a_title(&reading, layout))
            continue;
        char line[CGI_LONGEST_LINE + 1];
        size_t length = cgi_simplify(reading.line, reading.length, line);
        line[length] = '\0';
        hide_marks_in_numbers(line);
        for (size_t i = 0; i < SEPARATORS; i++) {
            parted[i] += parts(reading.line, reading.length, separators[i], width);
            is_sure[i] |= parts(line, length, separators[i], i == COMMA ? 2 : width);
        }
        lines++;
    }
    size_t best = 0; /* the one that parts the most lines; in a tie, one that is sure */
    for (size_t i = 1; i < SEPARATORS; i++) {
        if (2 * parted[i] + is_sure[i] > 2 * parted[best] + is_sure[best])
            best = i;
    }
    layout->separator = 2 * parted[best] > lines ? separators[best] : NULL;
    layout->comma_is_unclear = best == SPACES && parted[COMMA] == lines && !is_sure[COMMA];
    if (layout->separator && !layout->header_line)
        layout->header_line = header_line[best];
}

void cgi_find_separator(cgi_text *text, cgi_layout *layout)
{
    layout->separator = NULL;
    if (layout->columns.width > 2)
        find_separator(text, layout->columns.width, layout);
    if (!layout->separator) /* rows may lack their last cells */
        find_separator(text, 2, layout);
}
