#include "scores/lists/rows.h"

#include "core/utf8.h"
#include "scores/text/characters.h"

bool cgi_reject_cell(cgi_reading *reading, cg_remedy remedy, cgi_cell cell, const char *cause)
{
    char excerpt[CGI_EXCERPT_SIZE];
    return cgi_line_reject(reading, remedy, "has \"%s\", which %s",
                           cgi_excerpt(excerpt, cell.at, cell.length), cause);
}

/* A number, a rank, a date, a bullet or a row of dots: anything but a word of a name. */
static bool is_stray(cgi_cell word)
{
    size_t at = 0;
    while (at < word.length && word.at[at] && strchr("0123456789#()[]$+-=>*_~./", word.at[at]))
        at++;
    cgi_cell rest = {.at = word.at + at, .length = word.length - at};
    bool is_ordinal = at > 0 && cgi_cell_is_among(rest, "st nd rd th ");
    bool is_dash_or_bullet = rest.length >= 3 && memcmp(rest.at, "\xE2\x80", 2) == 0 &&
                             rest.at[2] && strchr("\x93\x94\xA2\xA6", rest.at[2]);
    return rest.length == 0 || is_ordinal || is_dash_or_bullet || word.at[word.length - 1] == '=';
}

/* Without a header or a clear separator, a "name" that holds a number may be several cells. */
static bool is_surely_a_name(cgi_cell name)
{
    if (name.length == 0)
        return true;
    if (name.quoted)
        return !is_stray(name);
    for (size_t i = 0; i < name.length; i++) {
        if (name.at[i] && strchr("\t;|,:\"", name.at[i]))
            return false;
    }
    cgi_cells words = {.at = name.at, .end = name.at + name.length, .separators = " "};
    for (cgi_cell word; cgi_next_cell(&words, &word);) {
        if (word.length > 0 && is_stray(word))
            return false;
    }
    return true;
}

cgi_columns cgi_columns_of_pair(cgi_cells cells)
{
    size_t place = 1;
    cgi_cell first = {.at = ""};
    while (cgi_next_cell(&cells, &first) && first.length == 0)
        place++;
    cgi_cell next = {0};
    cgi_next_cell(&cells, &next);
    size_t name = place;
    size_t score = place + 1;
    if (cgi_cell_number(first, &(int64_t){0}) != CGI_NUMBER_UNKNOWN) {
        score = place;
        name = place > 1 && next.length == 0 ? place - 1 : place + 1; /* ",20" has an empty name */
    }
    return (cgi_columns){.width = name > score ? name : score,
                         .places = {[CG_FIELD_PLAYER] = name, [CGI_SCORE] = score}};
}

/* Where spaces part the cells, some hold several words: a date in the last column takes the time of
 * day after it, and the name takes all that are left over. False if there are too few. */
static bool share_words(cgi_cells cells, const cgi_columns *columns, size_t more[CGI_COLUMNS])
{
    size_t words = 0;
    bool ends_in_time = false;
    for (cgi_cell word; cgi_next_cell(&cells, &word) && (word.length > 0 || word.quoted); words++)
        ends_in_time = word.length > 3 && memchr(word.at, ':', 3);
    more[CGI_DATE] = ends_in_time && columns->places[CGI_DATE] == columns->width;
    more[CG_FIELD_PLAYER] = words - more[CGI_DATE] - columns->width;
    return words >= more[CGI_DATE] + columns->width;
}

bool cgi_split_row(cgi_reading *reading, const cgi_layout *layout, cgi_row *row)
{
    if (layout->comma_is_unclear)
        return cgi_line_reject(reading, CG_REMEDY_NONE,
                               "could have a comma in its score or after its name; put the names "
                               "in quotes, or write the scores in plain digits");
    *row = (cgi_row){.first = {.at = ""}};
    for (int column = 0; column < CGI_COLUMNS; column++)
        row->cells[column] = row->first;
    const cgi_columns *columns = &layout->columns;
    cgi_cells cells = cgi_line_cells(reading, layout->separator);
    bool is_pair = layout->source == CGI_AS_PAIRS;
    bool by_spaces = *layout->separator == ' ';
    size_t more[CGI_COLUMNS] = {0};
    bool has_enough = !by_spaces || share_words(cells, columns, more);
    size_t place = 1;
    for (cgi_cell cell; has_enough && cgi_next_cell(&cells, &cell); place++) {
        int column = cgi_column_at(columns, place);
        for (cgi_cell word; more[column] > 0 && cgi_next_cell(&cells, &word); more[column]--)
            cell = (cgi_cell){.at = cell.at, .length = (size_t)(word.at + word.length - cell.at)};
        if (by_spaces && !is_pair && !cell.quoted && cell.length > 1 &&
            cell.at[cell.length - 1] == ':')
            cell.length--; /* as in "1) Ada: 700" */
        if (cell.unclosed)
            return cgi_reject_cell(reading, CG_REMEDY_NONE, cell,
                                   "opens a quote that is not closed within 4,096 bytes");
        if (place > columns->width && cell.length > 0)
            return cgi_line_reject(
                reading, CG_REMEDY_COLUMNS, "has more %s, or name the columns",
                is_pair ? "than a name and a score, and no header; add one"
                        : "cells than there are columns; quote any that has a separator in it");
        row->first = row->first.length > 0 ? row->first : cell;
        row->cells[column] = cell;
    }
    if (place <= columns->places[CGI_SCORE] || !has_enough)
        return cgi_line_reject(reading, CG_REMEDY_NONE,
                               "has too few cells, or is not parted like the other lines");
    cgi_cell name = row->cells[CG_FIELD_PLAYER];
    if ((is_pair || cgi_is_weak(layout->separator)) && !is_surely_a_name(name))
        return cgi_reject_cell(reading, CG_REMEDY_COLUMNS, name,
                               "stands where the name should, but holds a number, a mark or a "
                               "separator; quote a name, or name the columns");
    return true;
}
