#include "admin/records.h"

#include "json.h"

#include <time.h>

figure time_of(const cg_record *record, bool for_people)
{
    figure result = {{0}};
    time_t seconds = (time_t)cg_record_get_time(record);
    const struct tm *parts = for_people ? localtime(&seconds) : gmtime(&seconds);
    if (parts && seconds != CG_TIME_UNKNOWN)
        strftime(result.text, sizeof result.text,
                 for_people ? "%Y-%m-%d %H:%M:%S" : "%Y-%m-%dT%H:%M:%SZ", parts);
    return result;
}

static bool is_win(const cg_record *record) { return cg_record_get_kind(record) == CG_RECORD_WIN; }

static const char *winner_of(const cg_record *record)
{
    return cg_side_name((cg_side)cg_record_get_value(record));
}

static void print_name(const cg_record *record, cg_field field, const char *before)
{
    if (cg_record_has(record, field))
        printf("  %s%s", before, escaped(cg_record_get_text(record, field)).text);
}

/* Twelve digits tell the ids of millions of games apart. */
bool print_record(const cg_record *record)
{
    const char *id = cg_record_get_text(record, CG_FIELD_ID);
    figure time = time_of(record, true);
    printf("  %.12s  %s%s", id ? id : "", time.text, time.text[0] ? "  " : "");
    if (is_win(record))
        printf("winner: %s", winner_of(record));
    else
        fputs(dollars(cg_record_get_value(record)).text, stdout);
    if (cg_record_has(record, CG_FIELD_FINAL_BALANCE))
        printf(", left with %s",
               dollars(cg_record_get_number(record, CG_FIELD_FINAL_BALANCE)).text);
    fputs(cg_record_get_number(record, CG_FIELD_PRACTICE) ? " (practice)" : "", stdout);
    fputs(cg_record_get_number(record, CG_FIELD_VOID) ? " (void)" : "", stdout);
    print_name(record, CG_FIELD_PLAYER, "");
    print_name(record, CG_FIELD_STATION, "at ");
    return putchar('\n') != EOF;
}

json_t *record_json(const cg_record *record)
{
    figure time = time_of(record, false);
    return json_pack(
        "{ss? so ss? ss? ss?}", "player", cg_record_get_text(record, CG_FIELD_PLAYER),
        is_win(record) ? "winner" : "score",
        is_win(record) ? json_string(winner_of(record)) : json_integer(cg_record_get_value(record)),
        "time", time.text[0] ? time.text : NULL, "id", cg_record_get_text(record, CG_FIELD_ID),
        "station", cg_record_get_text(record, CG_FIELD_STATION));
}
