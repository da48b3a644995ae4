/* Dates and times as text, without the locale. */
#ifndef CGI_DATES_H
#define CGI_DATES_H

#include "core/writer.h"

#include <cardgames/score_list.h>

typedef struct {
    int year, month, day;
    int seconds; /* into the day */
    bool has_time;
    bool has_zone;
    int zone_seconds; /* east of UTC */
} cgi_date;

typedef enum { CGI_DATE_READ, CGI_DATE_NEEDS_ORDER, CGI_DATE_BAD } cgi_date_result;

/* Reads a date from 1970 on, and a time of day if one follows. */
cgi_date_result cgi_date_read(const char *text, size_t length, cg_date_order order, cgi_date *date);

/* Seconds since 1970 began, taking a date with no zone as UTC. */
int64_t cgi_date_in_utc(const cgi_date *date);

/* Likewise in local time. A date with no time gives its day's first or `last` second. */
bool cgi_date_in_local_time(const cgi_date *date, bool last, int64_t *time);

/* The UTC date of a record's time. */
cgi_date cgi_date_of(int64_t time);

/* A stamp is a time in just this form, 2026-01-31T18:00:00Z, which is quick to read. */
enum { CGI_STAMP_LENGTH = 20 };
bool cgi_stamp_read(const char stamp[CGI_STAMP_LENGTH], int64_t *time);

/* Writes a record's time in UTC: as a stamp, or with no T and no Z, which spreadsheets can read. */
void cgi_write_time(cgi_writer *writer, int64_t time, bool as_stamp);

#endif
