#include "scores/sql/columns.h"

#include "core/side.h"

#include <string.h>

const cgi_column_facts cgi_columns[CGI_COLUMNS] = {
    {"recorded_at", CGI_HOLDS_TIME, CG_FIELD_TIME},
    {"high_score", CGI_HOLDS_NUMBER, CG_FIELD_NONE},
    {"winner", CGI_HOLDS_TEXT, CG_FIELD_NONE},
    {"starting_balance", CGI_HOLDS_NUMBER, CG_FIELD_STARTING_BALANCE},
    {"final_balance", CGI_HOLDS_NUMBER, CG_FIELD_FINAL_BALANCE},
    {"practice", CGI_HOLDS_MARK, CG_FIELD_PRACTICE},
    {"record_id", CGI_HOLDS_TEXT, CG_FIELD_ID},
    {"player", CGI_HOLDS_TEXT, CG_FIELD_PLAYER},
    {"station", CGI_HOLDS_TEXT, CG_FIELD_STATION},
    {"rules", CGI_HOLDS_TEXT, CG_FIELD_RULES},
    {"history", CGI_HOLDS_TEXT, CG_FIELD_HISTORY},
    {"wagered", CGI_HOLDS_NUMBER, CG_FIELD_WAGERED},
    {"void", CGI_HOLDS_MARK, CG_FIELD_VOID},
    {"player_corrected_at", CGI_HOLDS_TIME, CG_FIELD_PLAYER_CORRECTED},
    {"void_corrected_at", CGI_HOLDS_TIME, CG_FIELD_VOID_CORRECTED},
};

void cgi_cells_of(const cg_record *record, cgi_cell cells[CGI_COLUMNS])
{
    for (int column = 0; column < CGI_COLUMNS; column++) {
        cg_field field = cgi_columns[column].field;
        bool required = column == CGI_COLUMN_TIME || cgi_columns[column].type == CGI_HOLDS_MARK;
        cells[column] = (cgi_cell){.present = required || cg_record_has(record, field),
                                   .number = cg_record_get_number(record, field),
                                   .text = cg_record_get_text(record, field)};
    }
    if (record->kind == CG_RECORD_WIN)
        cells[CGI_COLUMN_WINNER] = (cgi_cell){true, .text = cg_side_name((cg_side)record->value)};
    else
        cells[CGI_COLUMN_HIGH_SCORE] = (cgi_cell){true, .number = record->value};
}

static cg_side side_named(const char *name)
{
    return strcmp(name, "player") == 0     ? CG_SIDE_PLAYER
           : strcmp(name, "computer") == 0 ? CG_SIDE_COMPUTER
                                           : CG_SIDE_NONE;
}

const char *cgi_record_of(const cgi_cell cells[CGI_COLUMNS], cg_record *record)
{
    static const char *const faults[] = {
        [CGI_HOLDS_NUMBER] = "has an amount that is not a whole number of dollars",
        [CGI_HOLDS_MARK] = "has a practice or void mark that is neither 0 nor 1",
        [CGI_HOLDS_TIME] = "has a time that is not a real one from 1970 to the year 9999",
        [CGI_HOLDS_TEXT] = "has text that is partly blank"};
    for (int column = 0; column < CGI_COLUMNS; column++) {
        cgi_column_type type = cgi_columns[column].type;
        int64_t number = cells[column].number;
        if (number < 0 || (type == CGI_HOLDS_MARK && number > 1) ||
            (type == CGI_HOLDS_TIME && number > CGI_LATEST_TIME))
            return faults[type];
    }
    const char *winner = cells[CGI_COLUMN_WINNER].text;
    if (cells[CGI_COLUMN_HIGH_SCORE].present == (winner != NULL))
        return "must have either a high score or a winner";
    if (cells[CGI_COLUMN_STARTING_BALANCE].present != cells[CGI_COLUMN_FINAL_BALANCE].present)
        return "has one balance without the other";
    *record =
        (cg_record){.kind = winner ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE,
                    .value = winner ? side_named(winner) : cells[CGI_COLUMN_HIGH_SCORE].number,
                    .time = cells[CGI_COLUMN_TIME].number,
                    .starting_balance = cells[CGI_COLUMN_STARTING_BALANCE].number,
                    .final_balance = cells[CGI_COLUMN_FINAL_BALANCE].number,
                    .practice = cells[CGI_COLUMN_PRACTICE].number,
                    .id = cells[CGI_COLUMN_RECORD_ID].text,
                    .player = cells[CGI_COLUMN_PLAYER].text,
                    .station = cells[CGI_COLUMN_STATION].text,
                    .rules = cells[CGI_COLUMN_RULES].text,
                    .history = cells[CGI_COLUMN_HISTORY].text,
                    .wagered = cells[CGI_COLUMN_WAGERED].number,
                    .is_void = cells[CGI_COLUMN_VOID].number,
                    .player_corrected = cells[CGI_COLUMN_PLAYER_CORRECTED].number,
                    .void_corrected = cells[CGI_COLUMN_VOID_CORRECTED].number};
    if (cgi_record_is_valid(record))
        return NULL;
    return cgi_record_check_numbers(record, NULL) == CG_OK
               ? "has a name, record_id, rules or history that is not valid"
               : "has a winner or an amount that is not valid";
}
