#include "scores/lists/table.h"

#include "scores/lists/values.h"
#include "scores/text/characters.h"

#include <stdio.h>

typedef struct {
    cgi_reading reading;
    cgi_layout layout;
    bool has_rows;
    size_t titles;
    uint64_t
        untitled; /* a bit for each of the first 64 places that is yet to be named as ignored */
} table;

static bool is_used(const cgi_columns *columns, size_t place)
{
    for (int column = 0; column < CGI_COLUMNS; column++) {
        if (columns->places[column] == place)
            return true;
    }
    return false;
}

static void take_header(table *list)
{
    cgi_reading *reading = &list->reading;
    const cgi_columns *columns = &list->layout.columns;
    if (columns->fault)
        cgi_line_reject(reading, CG_REMEDY_COLUMNS, "%s", columns->fault);
    if (list->layout.is_overridden)
        cgi_line_skip_heading(reading);
    cgi_cells cells = cgi_line_cells(reading, list->layout.separator);
    cgi_cell cell;
    for (size_t place = 1; cgi_next_title(&cells, &cell); place++) {
        if (!is_used(columns, place) && cell.length > 0)
            cgi_line_ignore_column(reading, cell.at, cell.length);
        else if (!is_used(columns, place) && place <= 64)
            list->untitled |= UINT64_C(1) << (place - 1);
    }
}

/* A column with no title is worth naming only if something is in it. */
static void name_untitled(table *list, uint64_t filled)
{
    for (int place = 1; list->untitled & filled; place++) {
        uint64_t bit = UINT64_C(1) << (place - 1);
        char title[8];
        if (list->untitled & filled & bit)
            cgi_line_ignore_column(&list->reading, title,
                                   (size_t)snprintf(title, sizeof title, "#%d", place));
        list->untitled &= ~(filled & bit);
    }
}

/* A line above the rows is skipped, unless it may be a row itself, or a header that was missed. */
static void take_title(table *list)
{
    enum { MOST_TITLES = 20 };
    cgi_reading *reading = &list->reading;
    const cgi_layout *layout = &list->layout;
    cgi_cells cells = cgi_line_cells(reading, *layout->separator == ' ' ? "" : layout->separator);
    size_t filled = 0;
    bool has_score = false;
    cgi_cell cell;
    for (size_t place = 1; cgi_next_cell(&cells, &cell); place++) {
        filled += cell.length > 0;
        has_score |= place == layout->columns.places[CGI_SCORE] &&
                     cgi_cell_number(cell, &(int64_t){0}) == CGI_NUMBER_READ;
    }
    if (has_score)
        cgi_line_reject(
            reading, CG_REMEDY_NONE,
            "may be a score, but is above the header; move it, or start it with \"# \"");
    else if ((filled > 1 && layout->columns.width == 0) || list->titles++ == MOST_TITLES)
        cgi_line_reject(reading, CG_REMEDY_COLUMNS,
                        "has no score, and is not a header with a column of scores");
    else
        cgi_line_skip_heading(reading);
}

/* Joining two files repeats the header. */
static bool repeats_header(const table *list, const cgi_row *row)
{
    cgi_cell score = row->cells[CGI_SCORE];
    cgi_columns again;
    return score.length > 0 && !cgi_has_digit(score.at, score.length) &&
           cgi_columns_of_header(cgi_line_cells(&list->reading, list->layout.separator), &again) &&
           again.places[CGI_SCORE] == list->layout.columns.places[CGI_SCORE] &&
           again.places[CG_FIELD_PLAYER] == list->layout.columns.places[CG_FIELD_PLAYER];
}

static bool next_row(table *list, cgi_row *row)
{
    cgi_reading *reading = &list->reading;
    uint64_t header_line = list->layout.header_line;
    while (cgi_next_list_line(reading, list->layout.separator)) {
        bool is_title = header_line ? reading->number < header_line
                                    : !list->has_rows && cgi_may_be_a_title(reading, &list->layout);
        if (is_title)
            take_title(list);
        else if (reading->number == header_line)
            take_header(list);
        else if (cgi_split_row(reading, &list->layout, row) && !repeats_header(list, row))
            return list->has_rows = true;
    }
    return false;
}

/* "26-03-02" may start with its year, so it shows nothing about the day and the month. */
static cg_date_order order_shown_by(cgi_cell date, cgi_cell time)
{
    cgi_date parts;
    bool by_day = cgi_date_in_cells(date, time, CG_DATE_ORDER_DMY, &parts) == CGI_DATE_READ;
    bool by_month = cgi_date_in_cells(date, time, CG_DATE_ORDER_MDY, &parts) == CGI_DATE_READ;
    cgi_cell day = date.length > 0 ? date : time;
    bool may_start_with_year = day.length >= 8 && day.at[2] == '-' && day.at[5] == '-' &&
                               !cgi_has_digit(day.at + 8, day.length > 8);
    if (by_day == by_month || may_start_with_year)
        return CG_DATE_ORDER_NONE;
    return by_day ? CG_DATE_ORDER_DMY : CG_DATE_ORDER_MDY;
}

/* Any row may settle the order of day and month, or show that "time" is more than a duration. */
static void survey_dates(cgi_text *text, cgi_layout *layout)
{
    size_t *places = layout->columns.places;
    int times = places[CGI_TIME_UTC] ? CGI_TIME_UTC : CG_FIELD_TIME;
    table list = {.reading = {text, &(cgi_scan){0}, .passes_bad_lines = true}, .layout = *layout};
    bool has_times = false;
    for (cgi_row row; (places[CGI_DATE] || places[times]) && next_row(&list, &row);) {
        cgi_cell date = row.cells[CGI_DATE];
        cgi_cell time = row.cells[times];
        bool is_time = time.length > 0 && cgi_date_in_cells(date, time, CG_DATE_ORDER_NONE,
                                                            &(cgi_date){0}) != CGI_DATE_BAD;
        has_times |= is_time;
        if (layout->order == CG_DATE_ORDER_NONE)
            layout->order = order_shown_by(date, is_time ? time : (cgi_cell){0});
    }
    if (!has_times || times != CG_FIELD_TIME)
        places[CG_FIELD_TIME] = 0;
}

/* In the library's own CSV every row is a game, whoever played it. */
static bool is_total(const cgi_layout *layout, const cgi_row *row)
{
    cgi_cell name = row->cells[CG_FIELD_PLAYER];
    return !layout->columns.places[CGI_WINNER] &&
           cgi_cell_is_among(name.length > 0 ? name : row->first,
                             "total grandtotal subtotal totalscore sum average averagescore avg "
                             "mean ");
}

/* With no header to go by, "Top 10" and "500 points" are no players' scores, and nor is a score on
 * the other side of its name. */
static bool check_pair(cgi_reading *reading, const cgi_row *row, int *side)
{
    cgi_cell name = row->cells[CG_FIELD_PLAYER];
    int this_side = name.length == 0 ? *side : name.at < row->cells[CGI_SCORE].at ? 1 : -1;
    bool is_title = reading->records == 0 &&
                    cgi_cell_is_among(name, "top week season round level score highscore "
                                            "topscore bestscore scoresfor leaderboard ");
    bool is_unit = this_side < 0 && cgi_cell_is_among(name, "usd dollar point pts ");
    if (!name.quoted && (is_title || is_unit))
        return cgi_reject_cell(
            reading, CG_REMEDY_COLUMNS, name,
            "may be no name; start a title with \"# \", or put a name in quotes");
    if (*side * this_side < 0)
        return cgi_line_reject(
            reading, CG_REMEDY_NONE,
            "has its name and its score the other way round from the lines above");
    *side = this_side;
    return true;
}

cgi_progress cgi_read_table(cgi_text *text, cgi_layout layout, cgi_scan *scan, cg_error **error)
{
    static const char delete_it[] = "is a total or an average, not a score; delete the line, or "
                                    "write ' before a player's name";
    survey_dates(text, &layout);
    table list = {.reading = {.text = text, .scan = scan, .error = error}, .layout = layout};
    cgi_reading *reading = &list.reading;
    uint64_t sum = 0;
    int side = 0;
    uint64_t total_line = 0; /* the latest row's, if it is called a total */
    char total[CGI_EXCERPT_SIZE];
    for (cgi_row row; next_row(&list, &row);) {
        name_untitled(&list, row.filled);
        total_line = is_total(&layout, &row) ? reading->number : 0;
        if (layout.columns.width == 0 && !check_pair(reading, &row, &side))
            break;
        uint64_t value = (uint64_t)cgi_take_row(reading, &layout, &row);
        if (total_line && value == sum && reading->records > 2)
            cgi_line_reject(reading, CG_REMEDY_NONE, delete_it);
        if (total_line)
            cgi_excerpt(total, reading->line, reading->length);
        sum += value;
    }
    if (total_line && reading->status == CG_OK && !scan->stopped)
        reading->status =
            cgi_fail_at(error, CG_BAD_FORMAT, (cgi_where){.path = text->path, .line = total_line},
                        "\"%s\" %s", total, delete_it);
    return (cgi_progress){reading->status, reading->records};
}
