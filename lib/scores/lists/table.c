/* One pass through a list whose layout is known. */
#include "scores/lists/layout.h"

#include "core/utf8.h"
#include "scores/lists/rows.h"
#include "scores/text/characters.h"

#include <stdio.h>

typedef struct {
    cgi_reading reading;
    cgi_layout layout;
    bool has_rows;
    size_t titles;
} table;

static void take_header(table *list)
{
    cgi_reading *reading = &list->reading;
    const cgi_layout *layout = &list->layout;
    if (layout->source == CGI_AS_PAIRS)
        cgi_line_reject(
            reading, CG_REMEDY_COLUMNS,
            "looks like a header, but has no column of scores; call a column \"score\", start the "
            "line with \"# \" if it is a title, or name the columns");
    else if (layout->columns.has_twins)
        cgi_line_reject(reading, CG_REMEDY_COLUMNS,
                        "has two titles for the same thing; rename one, or name the columns");
    else if (layout->source == CGI_BY_CALLER)
        cgi_line_skip_heading(reading);
    cgi_cells cells = cgi_line_cells(reading, layout->separator);
    cgi_cell title;
    for (size_t place = 1; cgi_next_title(&cells, &title); place++) {
        char number[24];
        bool is_border = place == 1 && *layout->separator == '|';
        if (title.length == 0 && place <= layout->columns.width && !is_border)
            title = (cgi_cell){
                .at = number, .length = (size_t)snprintf(number, sizeof number, "#%d", (int)place)};
        if (title.length > 0 && !cgi_column_at(&layout->columns, place))
            cgi_line_ignore_column(reading, title.at, title.length);
    }
}

/* A line above the rows is skipped, unless it may be a row itself. */
static void take_title(table *list)
{
    cgi_reading *reading = &list->reading;
    const cgi_layout *layout = &list->layout;
    cgi_cells cells = cgi_line_cells(reading, *layout->separator == ' ' ? "" : layout->separator);
    bool has_score = false;
    cgi_cell cell;
    for (size_t place = 1; cgi_next_cell(&cells, &cell); place++)
        has_score |= place == layout->columns.places[CGI_SCORE] &&
                     cgi_cell_number(cell, &(int64_t){0}) == CGI_NUMBER_READ;
    if (has_score)
        cgi_line_reject(
            reading, CG_REMEDY_NONE,
            "may be a score, but is above the header; move it, or start it with \"# \"");
    else if (list->titles++ == CGI_MOST_TITLES)
        cgi_line_reject(reading, CG_REMEDY_NONE, "has no score, and nor do the 20 lines above it");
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
        if (!is_title && list->layout.columns.width == 0)
            list->layout.columns =
                cgi_columns_of_pair(cgi_line_cells(reading, list->layout.separator));
        if (is_title)
            take_title(list);
        else if (reading->number == header_line)
            take_header(list);
        else if (cgi_split_row(reading, &list->layout, row) && !repeats_header(list, row))
            return list->has_rows = true;
    }
    return false;
}

static bool is_date(cgi_cell date, cgi_cell time, cg_date_order order)
{
    return cgi_date_in_cells(date, time, order, &(cgi_date){0}) == CGI_DATE_READ;
}

/* "26-03-02" may start with its year, so it shows nothing about the day and the month. */
static cg_date_order order_shown_by(cgi_cell date)
{
    bool by_day = is_date(date, (cgi_cell){0}, CG_DATE_ORDER_DMY);
    bool may_start_with_year = date.length >= 8 && date.at[2] == '-' && date.at[5] == '-' &&
                               (date.length == 8 || !cgi_is_digit(date.at[8]));
    if (may_start_with_year || by_day == is_date(date, (cgi_cell){0}, CG_DATE_ORDER_MDY))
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
        has_times = has_times || (time.length > 0 && (is_date(date, time, CG_DATE_ORDER_DMY) ||
                                                      is_date(date, time, CG_DATE_ORDER_MDY)));
        if (layout->order == CG_DATE_ORDER_NONE)
            layout->order = order_shown_by(date.length > 0 ? date : time);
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

/* With no header to go by, "Top 10" and "500 points" are no players' scores. */
static bool is_title_or_unit(const cgi_reading *reading, const cgi_row *row)
{
    cgi_cell name = row->cells[CG_FIELD_PLAYER];
    if (name.quoted || name.length == 0)
        return false;
    if (name.at > row->cells[CGI_SCORE].at && cgi_cell_is_among(name, "usd dollar point pts "))
        return true;
    return reading->records == 0 &&
           cgi_cell_is_among(name, "top week season round level score highscore topscore "
                                   "bestscore scoresfor leaderboard ");
}

cgi_progress cgi_read_table(cgi_text *text, cgi_layout layout, cgi_scan *scan, cg_error **error)
{
    static const char delete_it[] = "is a total or an average, not a score; delete the line, or "
                                    "write ' before a player's name";
    survey_dates(text, &layout);
    table list = {.reading = {.text = text, .scan = scan, .error = error}, .layout = layout};
    cgi_reading *reading = &list.reading;
    uint64_t sum = 0;
    uint64_t total_line = 0; /* the latest row's, if it is called a total */
    char total[CGI_EXCERPT_SIZE];
    for (cgi_row row; next_row(&list, &row);) {
        total_line = is_total(&layout, &row) ? reading->number : 0;
        if (layout.source == CGI_AS_PAIRS && is_title_or_unit(reading, &row)) {
            cgi_reject_cell(reading, CG_REMEDY_NONE, row.cells[CG_FIELD_PLAYER],
                            "may be no name; start a title with \"# \", or put a name in quotes");
            break;
        }
        uint64_t value = (uint64_t)cgi_take_row(reading, &layout, &row);
        /* Before the last row, such a name is a player's unless the figure adds up. */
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
