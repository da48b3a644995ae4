/* Records as rows for a spreadsheet. */
#include "scores/dates.h"
#include "scores/text/cells.h"

#include <cardgames/csv.h>
#include <inttypes.h>

const char *cg_csv_header(bool full)
{
    return full ? "kind,high_score,winner,time_utc,player,id,station,rules,starting_balance,"
                  "final_balance,practice,wagered,void,player_corrected,void_corrected\r\n"
                : "kind,high_score,winner,time_utc\r\n";
}

static void write_field(cgi_writer *writer, const cg_record *record, cg_field field)
{
    bool is_time = field == CG_FIELD_PLAYER_CORRECTED || field == CG_FIELD_VOID_CORRECTED;
    bool is_mark = field == CG_FIELD_PRACTICE || field == CG_FIELD_VOID;
    cgi_write(writer, ",");
    if (cg_record_get_text(record, field))
        cgi_write_text_cell(writer, cg_record_get_text(record, field));
    /* A spreadsheet leaves a stamp alone, where it would drop the seconds of a time it can read. */
    else if (cg_record_has(record, field) && is_time)
        cgi_write_time(writer, cg_record_get_number(record, field), true);
    else if (cg_record_has(record, field) || is_mark)
        cgi_write(writer, "%" PRId64, cg_record_get_number(record, field));
}

cg_status cg_record_write_csv(const cg_record *record, bool full, char *buffer, size_t size,
                              size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, record, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    if (record->kind == CG_RECORD_WIN)
        cgi_write(&writer, "win,,%s,", cg_side_name((cg_side)record->value));
    else
        cgi_write(&writer, "high_score,%" PRId64 ",,", record->value);
    if (record->time != CG_TIME_UNKNOWN)
        cgi_write_time(&writer, record->time, false);
    for (cg_field field = CG_FIELD_PLAYER; full && field <= CGI_LAST_FIELD; field++) {
        if (field != CG_FIELD_HISTORY)
            write_field(&writer, record, field);
    }
    cgi_write(&writer, "\r\n");
    return cgi_writer_close(&writer, needed);
}

cg_status cg_csv_write_cell(const char *text, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, text ? text : "", buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    if (text && *text)
        cgi_write_text_cell(&writer, text);
    return cgi_writer_close(&writer, needed);
}
