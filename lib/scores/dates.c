#include "scores/dates.h"

#include "core/utf8.h"

#include <string.h>
#include <time.h>

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, FIRST_YEAR = 1970 };

typedef struct {
    const char *at;
    const char *end;
} cursor;

/* Takes one of `choices`, in either case, and returns it; or returns 0. */
static char take(cursor *text, const char *choices)
{
    bool found = text->at < text->end && *text->at && strchr(choices, cgi_lower(*text->at));
    return (char)(found ? cgi_lower(*text->at++) : 0);
}

/* Takes up to `most` digits, and returns how many. */
static int take_number(cursor *text, int most, int *number)
{
    int digits = 0;
    for (*number = 0; digits < most && text->at < text->end && cgi_is_digit(*text->at); digits++)
        *number = *number * 10 + (*text->at++ - '0');
    return digits;
}

static int days_in_month(int year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && leap);
}

static int64_t days_before_year(int year)
{
    enum { LEAP_DAYS_BEFORE_1970 = 477 };
    int leap_days = (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    return (int64_t)(year - FIRST_YEAR) * 365 + leap_days - LEAP_DAYS_BEFORE_1970;
}

static cgi_date_result read_day(cursor *text, cg_date_order order, cgi_date *date)
{
    int first;
    int second;
    int third;
    int first_digits = take_number(text, 4, &first);
    char mark[] = {take(text, "-/."), '\0'};
    if (!first_digits || !take_number(text, 2, &second) || !take(text, mark))
        return CGI_DATE_BAD;
    int third_digits = take_number(text, first_digits == 4 ? 2 : 4, &third);
    if (first_digits == 4) {
        *date = (cgi_date){.year = first, .month = second, .day = third};
    } else if (third_digits != 2 && third_digits != 4) {
        return CGI_DATE_BAD;
    } else if (order == CG_DATE_ORDER_NONE) {
        return CGI_DATE_NEEDS_ORDER;
    } else {
        int century = third < FIRST_YEAR % 100 ? 2000 : 1900;
        bool day_first = order == CG_DATE_ORDER_DMY;
        *date = (cgi_date){.year = third_digits == 2 ? century + third : third,
                           .month = day_first ? second : first,
                           .day = day_first ? first : second};
    }
    bool exists = date->year >= FIRST_YEAR && date->month >= 1 && date->month <= 12 &&
                  date->day >= 1 && date->day <= days_in_month(date->year, date->month);
    return exists ? CGI_DATE_READ : CGI_DATE_BAD;
}

static bool read_zone(cursor *text, cgi_date *date)
{
    char sign = take(text, "z+-");
    date->has_zone = sign != 0;
    if (!sign && take(text, "u")) {
        date->has_zone = true;
        return take(text, "t") && take(text, "c");
    }
    if (sign != '+' && sign != '-')
        return true;
    int hours;
    int minutes;
    bool has_hours = take_number(text, 2, &hours) == 2;
    take(text, ":");
    bool has_whole_minutes = take_number(text, 2, &minutes) != 1;
    date->zone_seconds = (sign == '-' ? -1 : 1) * (hours * HOUR + minutes * MINUTE);
    return has_hours && has_whole_minutes && hours < 24 && minutes < 60;
}

static bool read_time_of_day(cursor *text, cgi_date *date)
{
    int hours;
    int minutes;
    int seconds = 0;
    if (!take_number(text, 2, &hours) || !take(text, ":") || take_number(text, 2, &minutes) != 2)
        return false;
    if (take(text, ":") && take_number(text, 2, &seconds) != 2)
        return false;
    if (take(text, ".,")) {
        while (take(text, "0123456789")) {
        }
    }
    take(text, " ");
    char half = take(text, "ap");
    if (half) {
        if (!take(text, "m") || hours < 1 || hours > 12)
            return false;
        hours = hours % 12 + (half == 'p' ? 12 : 0);
    }
    date->has_time = true;
    date->seconds = hours * HOUR + minutes * MINUTE + seconds;
    return hours < 24 && minutes < 60 && seconds < 60 && read_zone(text, date);
}

cgi_date_result cgi_date_read(const char *text, size_t length, cg_date_order order, cgi_date *date)
{
    cursor rest = {text, text + length};
    cgi_date_result result = read_day(&rest, order, date);
    if (result != CGI_DATE_READ || rest.at == rest.end)
        return result;
    bool parted = false;
    while (take(&rest, "t ,"))
        parted = true;
    return parted && read_time_of_day(&rest, date) && rest.at == rest.end ? CGI_DATE_READ
                                                                          : CGI_DATE_BAD;
}

int64_t cgi_date_in_utc(const cgi_date *date)
{
    int64_t days = days_before_year(date->year) + date->day - 1;
    for (int month = 1; month < date->month; month++)
        days += days_in_month(date->year, month);
    return days * DAY + date->seconds - date->zone_seconds;
}

bool cgi_date_in_local_time(const cgi_date *date, bool last, int64_t *time)
{
    if (date->has_zone) {
        *time = cgi_date_in_utc(date);
        return true;
    }
    /* A day ends a second before the next begins, however long the clocks make it. */
    int whole_days = last && !date->has_time;
    struct tm parts = {.tm_year = date->year - 1900,
                       .tm_mon = date->month - 1,
                       .tm_mday = date->day + whole_days,
                       .tm_hour = date->seconds / HOUR,
                       .tm_min = date->seconds % HOUR / MINUTE,
                       .tm_sec = date->seconds % MINUTE,
                       .tm_isdst = -1};
    time_t start = mktime(&parts);
    *time = (int64_t)start - whole_days;
    return start != (time_t)-1;
}

cgi_date cgi_date_of(int64_t time)
{
    int64_t days = time / DAY;
    cgi_date date = {.year = FIRST_YEAR + (int)(days / 366),
                     .month = 1,
                     .seconds = (int)(time % DAY),
                     .has_time = true};
    while (days_before_year(date.year + 1) <= days)
        date.year++;
    for (days -= days_before_year(date.year); days >= days_in_month(date.year, date.month);)
        days -= days_in_month(date.year, date.month++);
    date.day = (int)days + 1;
    return date;
}
