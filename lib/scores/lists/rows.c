#include "scores/lists/rows.h"

#include "core/utf8.h"
#include "scores/text/characters.h"

#define NAME_THEM "; name the columns"

bool cgi_reject_cell(cgi_reading *reading, cg_remedy remedy, cgi_cell cell, const char *cause)
{
    char excerpt[CGI_EXCERPT_SIZE];
    return cgi_line_reject(reading, remedy, "has \"%s\", which %s",
                           cgi_excerpt(excerpt, cell.at, cell.length), cause);
}

static bool is_number(cgi_cell cell)
{
    return cgi_cell_number(cell, &(int64_t){0}) != CGI_NUMBER_UNKNOWN;
}

static cgi_cell joined(cgi_cell first, cgi_cell last)
{
    return (cgi_cell){.at = first.at, .length = (size_t)(last.at + last.length - first.at)};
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

/* Where little shows what a cell is, a name with a number or a separator in it may be several. */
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

static size_t count_filled(cgi_cells cells)
{
    size_t filled = 0;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);)
        filled += cell.length > 0;
    return filled;
}

/* Where spaces part the cells, the name takes the words that are over. */
static bool split_by_place(cgi_reading *reading, const cgi_columns *columns, cgi_cells cells,
                           cgi_row *row)
{
    bool by_spaces = *cells.separators == ' ';
    size_t words = by_spaces ? count_filled(cells) : columns->width;
    if (words < columns->width)
        return cgi_line_reject(reading, CG_REMEDY_COLUMNS,
                               "has fewer cells than there are columns");
    cgi_cell cell;
    for (size_t place = 1; cgi_next_cell(&cells, &cell); place++) {
        cgi_cell next;
        for (; place == columns->places[CG_FIELD_PLAYER] && words > columns->width &&
               cgi_next_cell(&cells, &next);
             words--)
            cell = joined(cell, next);
        if (by_spaces && !cell.quoted && cell.length > 1 && cell.at[cell.length - 1] == ':')
            cell.length--; /* as in "1) Ada: 700" */
        if (cell.unclosed)
            return cgi_reject_cell(reading, CG_REMEDY_NONE, cell,
                                   "opens a quote that is not closed within 4,096 bytes");
        if (cell.length == 0)
            continue;
        if (place > columns->width)
            return cgi_reject_cell(reading, CG_REMEDY_COLUMNS, cell, "is past the last column");
        row->first = row->first.length > 0 ? row->first : cell;
        row->filled |= place <= 64 ? UINT64_C(1) << (place - 1) : 0;
        for (int column = 0; column < CGI_COLUMNS; column++) {
            if (columns->places[column] == place)
                row->cells[column] = cell;
        }
    }
    return true;
}

/* With no header, the score is the last cell that is filled, or else the first. */
static bool split_pair(cgi_reading *reading, cgi_cells cells, cgi_row *row)
{
    cgi_cell found[2] = {{.at = ""}, {.at = ""}}; /* the first and the last */
    size_t count = 0;
    size_t filled = 0;
    cgi_cells again = cells;
    for (cgi_cell cell; cgi_next_cell(&cells, &cell); count++) {
        if (cell.length > 0)
            found[filled++ > 0] = cell;
    }
    bool by_spaces = *cells.separators == ' ';
    if (filled > 2 && !by_spaces)
        return cgi_line_reject(reading, CG_REMEDY_COLUMNS,
                               "has more than a name and a score, and no header" NAME_THEM);
    if (count < 2 || (by_spaces && filled < 2))
        return cgi_line_reject(reading, CG_REMEDY_COLUMNS,
                               "is not a name and a score, parted like the other lines");
    cgi_cell score = found[is_number(found[1])];
    if (!is_number(score))
        return cgi_line_reject(reading, CG_REMEDY_COLUMNS, "has no score at either end" NAME_THEM);
    cgi_cell *name = &row->cells[CG_FIELD_PLAYER];
    for (cgi_cell cell; cgi_next_cell(&again, &cell);) {
        if (cell.length > 0 && cell.at != score.at)
            *name = name->length > 0 ? joined(*name, cell) : cell;
    }
    row->cells[CGI_SCORE] = score;
    return true;
}

bool cgi_split_row(cgi_reading *reading, const cgi_layout *layout, cgi_row *row)
{
    *row = (cgi_row){.first = {.at = ""}};
    for (int column = 0; column < CGI_COLUMNS; column++)
        row->cells[column] = row->first;
    if (layout->comma_is_unclear)
        return cgi_line_reject(reading, CG_REMEDY_NONE,
                               "could have a comma in its score or after its name; put the names "
                               "in quotes, or write the scores in plain digits");
    cgi_cells cells = cgi_line_cells(reading, layout->separator);
    bool is_pair = layout->columns.width == 0;
    if (is_pair ? !split_pair(reading, cells, row)
                : !split_by_place(reading, &layout->columns, cells, row))
        return false;
    cgi_cell name = row->cells[CG_FIELD_PLAYER];
    if ((is_pair || cgi_is_weak(layout->separator)) && !is_surely_a_name(name))
        return cgi_reject_cell(reading, CG_REMEDY_COLUMNS, name,
                               "may be more than a name; put it in quotes, or name the columns");
    return true;
}
