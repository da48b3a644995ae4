#include "scores/lists/rows.h"

#include "core/names.h"
#include "core/utf8.h"
#include "scores/text/characters.h"
#include "scores/text/details.h"

#include <stdlib.h>

static bool says(cgi_cell cell, const char *word) { return cgi_spells(cell.at, cell.length, word); }

static bool read_number(cgi_reading *reading, cgi_cell cell, bool is_titled, int64_t *number)
{
    cell.quoted |= is_titled; /* under a title, "500,700" is surely one number */
    cgi_number_fault fault = cgi_cell_number(cell, number);
    if (fault == CGI_NUMBER_UNKNOWN)
        return cgi_reject_cell(reading, CG_REMEDY_NONE, cell, "is not a number of dollars");
    return !fault || cgi_reject_cell(reading, CG_REMEDY_NONE, cell, cgi_number_fault_text(fault));
}

static bool read_result(cgi_reading *reading, const cgi_cell *row, bool is_titled,
                        cg_record *record)
{
    bool has_score = row[CGI_SCORE].length > 0;
    if (has_score == (row[CGI_WINNER].length > 0))
        return cgi_line_reject(reading, CG_REMEDY_NONE, "has %s",
                               has_score ? "both a score and a winner" : "no score");
    record->kind = has_score ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN;
    if (row[CGI_KIND].length > 0 && !says(row[CGI_KIND], cg_record_kind_name(record->kind)))
        return cgi_reject_cell(reading, CG_REMEDY_NONE, row[CGI_KIND],
                               "is not the kind of record that the row holds");
    if (has_score)
        return read_number(reading, row[CGI_SCORE], is_titled, &record->value);
    record->value = says(row[CGI_WINNER], "player") ? CG_SIDE_PLAYER : CG_SIDE_COMPUTER;
    return says(row[CGI_WINNER], cg_side_name((cg_side)record->value)) ||
           cgi_reject_cell(reading, CG_REMEDY_NONE, row[CGI_WINNER],
                           "is not \"player\" or \"computer\"");
}

cgi_date_result cgi_date_in_cells(cgi_cell date, cgi_cell time, cg_date_order order,
                                  cgi_date *parts)
{
    char text[CGI_LONGEST_LINE + 1];
    size_t length = cgi_simplify(date.at, date.length, text);
    if (date.length > 0 && time.length > 0)
        text[length++] = ' ';
    length += cgi_simplify(time.at, time.length, text + length);
    text[length] = '\0';
    /* Programs often save seconds since 1970, perhaps with a fraction, or milliseconds. */
    size_t digits = strspn(text, "0123456789");
    if ((digits == 10 && strspn(text, "0123456789.") == length) || (digits == 13 && length == 13)) {
        *parts = cgi_date_of(strtoll(text, NULL, 10) / (digits == 13 ? 1000 : 1));
        parts->has_zone = true;
        return CGI_DATE_READ;
    }
    return cgi_date_read(text, length, order, parts);
}

static bool read_time(cgi_reading *reading, cgi_cell date, cgi_cell time, cg_date_order order,
                      bool is_utc, int64_t *result)
{
    if (date.length + time.length == 0)
        return true;
    cgi_date parts;
    cgi_date_result found = cgi_date_in_cells(date, time, order, &parts);
    parts.has_zone = found == CGI_DATE_READ && (parts.has_zone || is_utc);
    if (found == CGI_DATE_READ && cgi_date_in_local_time(&parts, false, result) && *result >= 0 &&
        *result <= CGI_LATEST_TIME)
        return true;
    if (found == CGI_DATE_NEEDS_ORDER)
        return cgi_reject_cell(reading, CG_REMEDY_DATE_ORDER, date.length > 0 ? date : time,
                               "could have its day or its month first; say which");
    bool is_the_date =
        time.length == 0 ||
        (date.length > 0 && cgi_date_in_cells(date, (cgi_cell){0}, order, &parts) == CGI_DATE_BAD);
    return cgi_reject_cell(
        reading, CG_REMEDY_COLUMNS, is_the_date ? date : time,
        "is not a date or time from 1970 on, such as 2026-01-31 18:00, with its day and month in "
        "the file's order; mend it, or name the columns and skip it");
}

static bool read_money(cgi_reading *reading, const cgi_cell *row, cg_record *record)
{
    cgi_cell start = row[CG_FIELD_STARTING_BALANCE];
    cgi_cell wagered = row[CG_FIELD_WAGERED];
    if (start.length + row[CG_FIELD_FINAL_BALANCE].length + wagered.length == 0)
        return true;
    return read_number(reading, start, true, &record->starting_balance) &&
           read_number(reading, row[CG_FIELD_FINAL_BALANCE], true, &record->final_balance) &&
           (wagered.length == 0 || read_number(reading, wagered, true, &record->wagered)) &&
           (record->starting_balance > 0 ||
            cgi_reject_cell(reading, CG_REMEDY_NONE, start, "is too little to start a game with"));
}

static bool read_mark(cgi_reading *reading, cgi_cell cell, bool *mark)
{
    int64_t number = says(cell, "true");
    bool is_read = number || says(cell, "") || says(cell, "false") ||
                   cgi_cell_number(cell, &number) == CGI_NUMBER_READ;
    *mark = number == 1;
    return (is_read && number <= 1) ||
           cgi_reject_cell(reading, CG_REMEDY_NONE, cell, "is not 1 or 0, for practice or void");
}

/* `room` is large enough for any valid text of that field. */
static bool read_text(cgi_reading *reading, const cgi_cell *row, cg_field field, char *room,
                      const char **slot)
{
    if (row[field].length == 0)
        return true;
    *slot = room;
    if (field == CG_FIELD_PLAYER || field == CG_FIELD_STATION)
        return cgi_read_name(reading, row[field], room);
    char text[CGI_LONGEST_LINE + 1];
    size_t length = cgi_read_text_cell(row[field], text);
    for (size_t i = 0; field == CG_FIELD_ID && i < length; i++)
        text[i] = cgi_lower(text[i]);
    if (length == 0 || strlen(text) != length || cgi_field_check(field, text, NULL) != CG_OK)
        return cgi_reject_cell(reading, CG_REMEDY_NONE, row[field],
                               field == CG_FIELD_ID ? "is not an id of 32 hex digits"
                                                    : "is not a game's rules");
    memcpy(room, text, length + 1);
    return true;
}

int64_t cgi_take_row(cgi_reading *reading, const cgi_layout *layout, const cgi_row *row)
{
    const cgi_cell *cells = row->cells;
    const cgi_cell none = {0};
    cg_date_order order = layout->order;
    cg_record record = {0};
    cgi_record_room room;
    bool is_utc = layout->columns.places[CGI_TIME_UTC] != 0;
    bool is_read = read_result(reading, cells, layout->source != CGI_AS_PAIRS, &record) &&
                   read_time(reading, cells[CGI_DATE], cells[is_utc ? CGI_TIME_UTC : CG_FIELD_TIME],
                             order, is_utc, &record.time) &&
                   read_text(reading, cells, CG_FIELD_PLAYER, room.player, &record.player) &&
                   read_text(reading, cells, CG_FIELD_STATION, room.station, &record.station) &&
                   read_text(reading, cells, CG_FIELD_ID, room.id, &record.id) &&
                   read_text(reading, cells, CG_FIELD_RULES, room.rules, &record.rules) &&
                   read_money(reading, cells, &record) &&
                   read_mark(reading, cells[CG_FIELD_PRACTICE], &record.practice) &&
                   read_mark(reading, cells[CG_FIELD_VOID], &record.is_void) &&
                   read_time(reading, cells[CG_FIELD_PLAYER_CORRECTED], none, order, true,
                             &record.player_corrected) &&
                   read_time(reading, cells[CG_FIELD_VOID_CORRECTED], none, order, true,
                             &record.void_corrected);
    if (is_read)
        cgi_line_accept(reading, &record);
    return is_read ? record.value : -1;
}
