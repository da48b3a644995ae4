/* Records as rows for a spreadsheet. */
#include "scores/dates.h"
#include "scores/text/text.h"

#include <inttypes.h>

const char *cg_csv_header(bool full)
{
    return full ? "kind,high_score,winner,time_utc,player,id,station,rules,starting_balance,"
                  "final_balance,practice\r\n"
                : "kind,high_score,winner,time_utc\r\n";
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
    if (record->time != CG_TIME_UNKNOWN) {
        /* Spreadsheets read this form, with no T or Z, as a date and time. */
        cgi_date date = cgi_date_of(record->time);
        cgi_write(&writer, "%04d-%02d-%02d %02d:%02d:%02d", date.year, date.month, date.day,
                  date.seconds / 3600, date.seconds / 60 % 60, date.seconds % 60);
    }
    for (cg_field field = CG_FIELD_PLAYER; full && field <= CG_FIELD_PRACTICE; field++) {
        cgi_write(&writer, ",");
        if (cg_record_get_text(record, field))
            cgi_write_text_cell(&writer, cg_record_get_text(record, field));
        else if (cg_record_has(record, field) || field == CG_FIELD_PRACTICE)
            cgi_write(&writer, "%" PRId64, cg_record_get_number(record, field));
    }
    cgi_write(&writer, "\r\n");
    return cgi_writer_close(&writer, needed);
}
