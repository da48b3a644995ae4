#include "scores/lists/columns.h"

#include "core/names.h"
#include "core/utf8.h"
#include "scores/text/characters.h"
#include "scores/text/plain_line.h"

#include <string.h>

typedef enum {
    SURE,
    LIKELY,  /* it gives way to a sure title for the same column */
    OUR_CSV, /* other tables mean other things by it */
} trust;

typedef struct {
    const char *spellings;
    int column;
    trust trust;
} title;

static const title titles[] = {
    {"score highscore ", CGI_SCORE, SURE},
    {"point pts hiscore bestscore topscore finalscore totalscore ", CGI_SCORE, LIKELY},
    {"name player playername username nickname ", CG_FIELD_PLAYER, SURE},
    {"user nick initial ", CG_FIELD_PLAYER, LIKELY},
    {"date ", CGI_DATE, SURE},
    {"timestamp datetime playedat dateplayed createdat when ", CGI_DATE, LIKELY},
    {"time ", CG_FIELD_TIME, SURE},
    {"timeutc ", CGI_TIME_UTC, SURE},
    {"station ", CG_FIELD_STATION, SURE},
    {"rank position pos place ", CGI_RANK, SURE},
    {"kind ", CGI_KIND, OUR_CSV},
    {"winner ", CGI_WINNER, OUR_CSV},
    {"id ", CG_FIELD_ID, OUR_CSV},
    {"rules ", CG_FIELD_RULES, OUR_CSV},
    {"startingbalance ", CG_FIELD_STARTING_BALANCE, OUR_CSV},
    {"finalbalance ", CG_FIELD_FINAL_BALANCE, OUR_CSV},
    {"practice ", CG_FIELD_PRACTICE, OUR_CSV},
    {"wagered ", CG_FIELD_WAGERED, OUR_CSV},
    {"void ", CG_FIELD_VOID, OUR_CSV},
    {"playercorrected ", CG_FIELD_PLAYER_CORRECTED, OUR_CSV},
    {"voidcorrected ", CG_FIELD_VOID_CORRECTED, OUR_CSV},
};

/* A cell in lower case, without its spaces and punctuation; empty if it is too long for a title. */
typedef struct {
    char text[CGI_LONGEST_NAME];
    size_t length;
} bare_word;

static bare_word bare_word_of(cgi_cell cell)
{
    bare_word word = {0};
    size_t simple =
        cell.length > sizeof word.text ? 0 : cgi_simplify(cell.at, cell.length, word.text);
    for (size_t i = 0; i < simple; i++) {
        if (!strchr(" _-:.*()$?", word.text[i]))
            word.text[word.length++] = word.text[i];
    }
    return word;
}

static bool is_among(const bare_word *word, const char *words)
{
    size_t singular = word->length - (word->length > 0 && word->text[word->length - 1] == 's');
    for (size_t size; *words; words += size + 1) {
        size = strcspn(words, " ");
        if ((size == word->length || size == singular) && memcmp(word->text, words, size) == 0)
            return true;
    }
    return false;
}

bool cgi_cell_is_among(cgi_cell cell, const char *words)
{
    bare_word word = bare_word_of(cell);
    return is_among(&word, words);
}

/* NULL if it is none of them. */
static const title *title_in(cgi_cell cell)
{
    bare_word word = bare_word_of(cell);
    for (size_t i = 0; word.length > 0 && i < CGI_COUNT(titles); i++) {
        if (is_among(&word, titles[i].spellings))
            return &titles[i];
    }
    return NULL;
}

int cgi_column_at(const cgi_columns *columns, size_t place)
{
    int column = CGI_COLUMNS - 1;
    while (column > 0 && columns->places[column] != place)
        column--;
    return column;
}

bool cgi_next_title(cgi_cells *cells, cgi_cell *cell)
{
    if (!cgi_next_cell(cells, cell))
        return false;
    cgi_cells rest = *cells;
    cgi_cell next;
    if (*cells->separators == ' ' && cgi_next_cell(&rest, &next)) {
        cgi_cell both = {.at = cell->at, .length = (size_t)(next.at + next.length - cell->at)};
        const title *known = title_in(both);
        if (known && known->column != CGI_DATE) { /* "Date Time" is two words in the rows too */
            *cell = both;
            *cells = rest;
        }
    }
    return true;
}

bool cgi_columns_of_header(cgi_cells cells, cgi_columns *columns)
{
    *columns = (cgi_columns){0};
    size_t *places = columns->places;
    const title *chosen[CGI_COLUMNS] = {0};
    bool is_twice[CGI_COLUMNS] = {0};
    size_t filled = 0;
    size_t place = 1;
    for (cgi_cell cell; cgi_next_title(&cells, &cell); place++) {
        if (cell.length == 0)
            continue;
        if (cgi_cell_number(cell, &(int64_t){0}) != CGI_NUMBER_UNKNOWN ||
            cgi_read_plain_line(cell.at, cell.length, &(char){0}).kind == CGI_LINE_RECORD)
            return false;
        filled++;
        columns->width = place;
        const title *known = title_in(cell);
        const title *rival = known ? chosen[known->column] : NULL;
        if (known && (!rival || known->trust <= rival->trust)) {
            is_twice[known->column] = rival == known;
            chosen[known->column] = known;
            places[known->column] = place;
        }
    }
    bool is_ours = places[CGI_WINNER] && (places[CGI_KIND] || places[CGI_TIME_UTC]);
    for (int column = CG_FIELD_TIME; column < CGI_COLUMNS; column++) {
        if (chosen[column] && chosen[column]->trust == OUR_CSV && !is_ours)
            places[column] = 0;
        else
            columns->has_twins |= is_twice[column];
    }
    return filled >= 2;
}

cg_status cgi_columns_parse(const char *titles_text, cgi_columns *columns, cg_error **error)
{
    *columns = (cgi_columns){0};
    cgi_cells cells = {.at = titles_text, .end = strchr(titles_text, '\0'), .separators = ","};
    char excerpt[CGI_EXCERPT_SIZE];
    for (cgi_cell cell; cgi_next_cell(&cells, &cell);) {
        const title *known = title_in(cell);
        columns->width++;
        if (known && columns->places[known->column])
            return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                               "the column \"%s\" says the same as an earlier one",
                               cgi_excerpt(excerpt, cell.at, cell.length));
        if (known)
            columns->places[known->column] = columns->width;
        else if (!cgi_spells(cell.at, cell.length, "-"))
            return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                               "the column \"%s\" is not name, score, date, time, station, or - to "
                               "skip it",
                               cgi_excerpt(excerpt, cell.at, cell.length));
    }
    if (columns->places[CGI_SCORE] || columns->places[CGI_WINNER])
        return CG_OK;
    return cg_error_set(error, CG_INVALID_ARGUMENT, "one of the columns must be score");
}
