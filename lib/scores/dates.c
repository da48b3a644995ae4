#include "scores/dates.h"

#include "core/names.h"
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

static void skip(cursor *text, const char *choices)
{
    while (take(text, choices)) {
    }
}

/* Takes one of `words`, or three letters or more of it, and returns its number from 1; or 0. */
static int take_word(cursor *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *at = text->at;
        const char *letter = words[i];
        for (; *letter && at < text->end && cgi_lower(*at) == *letter; letter++)
            at++;
        if (!*letter || at - text->at >= 3) {
            text->at = at;
            return (int)i + 1;
        }
    }
    return 0;
}

#define TAKE_WORD(text, ...)                                                                       \
    take_word(text, (const char *const[]){__VA_ARGS__}, CGI_COUNT(((const char *[]){__VA_ARGS__})))

static int take_month(cursor *text)
{
    return TAKE_WORD(text, "january", "february", "march", "april", "may", "june", "july", "august",
                     "september", "october", "november", "december");
}

static bool take_year(cursor *text, cgi_date *date)
{
    int digits = take_number(text, 4, &date->year);
    if (digits == 2)
        date->year += date->year < FIRST_YEAR % 100 ? 2000 : 1900;
    return digits == 2 || digits == 4;
}

static int days_in_month(int year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

/* Years are counted from March here, so that a leap day comes last and the months before it follow
 * one pattern: 153 days in every five. */
static inline int64_t days_since_1970(int year, int month, int day)
{
    enum { DAYS_BEFORE_1970 = 719468 };
    unsigned years = (unsigned)(year - (month < 3));
    unsigned months = (unsigned)(month < 3 ? month + 9 : month - 3);
    unsigned days = years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5;
    return (int64_t)days + day - 1 - DAYS_BEFORE_1970;
}

static bool read_zone(cursor *text, cgi_date *date)
{
    skip(text, " ");
    bool is_named = TAKE_WORD(text, "z", "utc", "gmt") != 0;
    char sign = take(text, "+-");
    date->has_zone = is_named || sign;
    if (!sign)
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
    if (take(text, ".,"))
        skip(text, "0123456789");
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

/* "2 Mar 2026", "02-Mar-26", "2026-Mar-02", "March 2nd, 2026", or C's "Mon Mar  2 19:45:10 2026" */
static bool read_day_in_words(cursor *text, cgi_date *date)
{
    static const char gaps[] = " ,.-/";
    TAKE_WORD(text, "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");
    skip(text, " ,");
    date->month = take_month(text);
    if (date->month)
        skip(text, gaps);
    int digits = take_number(text, date->month ? 2 : 4, &date->day);
    if (take(text, "0123456789"))
        return false;
    TAKE_WORD(text, "st", "nd", "rd", "th");
    skip(text, gaps);
    if (!date->month)
        date->month = take_month(text);
    skip(text, gaps);
    if (digits == 4) {
        date->year = date->day;
        return date->month && take_number(text, 2, &date->day);
    }
    if (text->end - text->at > 2 && text->at[2] == ':' && !read_time_of_day(text, date))
        return false;
    skip(text, " ");
    return date->month && take_year(text, date);
}

static cgi_date_result read_day_in_digits(cursor *text, cg_date_order order, cgi_date *date)
{
    int first;
    int second;
    int first_digits = take_number(text, 4, &first);
    char mark[] = {take(text, "-/."), '\0'};
    if (!first_digits || !take_number(text, 2, &second) || !take(text, mark))
        return CGI_DATE_BAD;
    if (first_digits == 4) {
        *date = (cgi_date){.year = first, .month = second};
        return take_number(text, 2, &date->day) ? CGI_DATE_READ : CGI_DATE_BAD;
    }
    bool day_first = order == CG_DATE_ORDER_DMY;
    *date = (cgi_date){.month = day_first ? second : first, .day = day_first ? first : second};
    if (!take_year(text, date))
        return CGI_DATE_BAD;
    return order == CG_DATE_ORDER_NONE && first != second ? CGI_DATE_NEEDS_ORDER : CGI_DATE_READ;
}

static inline bool exists(const cgi_date *date)
{
    return date->year >= FIRST_YEAR && date->month >= 1 && date->month <= 12 && date->day >= 1 &&
           date->day <= days_in_month(date->year, date->month);
}

cgi_date_result cgi_date_read(const char *text, size_t length, cg_date_order order, cgi_date *date)
{
    const cursor whole = {text, text + length};
    cursor rest = whole;
    cgi_date_result result = read_day_in_digits(&rest, order, date);
    if (result == CGI_DATE_BAD) {
        rest = whole;
        *date = (cgi_date){0};
        result = read_day_in_words(&rest, date) ? CGI_DATE_READ : CGI_DATE_BAD;
    }
    if (result != CGI_DATE_READ)
        return result;
    if (!date->has_time && take(&rest, "t ,_")) {
        TAKE_WORD(&rest, "at ");
        skip(&rest, " ");
        if (!read_time_of_day(&rest, date))
            return CGI_DATE_BAD;
    }
    return rest.at == rest.end && exists(date) ? CGI_DATE_READ : CGI_DATE_BAD;
}

int64_t cgi_date_in_utc(const cgi_date *date)
{
    int64_t days = days_since_1970(date->year, date->month, date->day);
    return days * DAY + date->seconds - date->zone_seconds;
}

static int two_digits(const char *at) { return (at[0] - '0') * 10 + (at[1] - '0'); }

bool cgi_stamp_read(const char stamp[CGI_STAMP_LENGTH], int64_t *time)
{
    /* With no branch in the loop, the compiler checks sixteen characters at a time. */
    static const char lowest[] = "1000-00-00T00:00:00Z";
    static const char highest[] = "9999-19-39T29:59:59Z";
    unsigned char faults = 0;
    for (int i = 0; i < CGI_STAMP_LENGTH; i++)
        faults |= (unsigned char)(stamp[i] - lowest[i]) > (unsigned char)(highest[i] - lowest[i]);
    if (faults)
        return false;
    cgi_date date = {.year = two_digits(stamp) * 100 + two_digits(stamp + 2),
                     .month = two_digits(stamp + 5),
                     .day = two_digits(stamp + 8),
                     .seconds = two_digits(stamp + 11) * HOUR + two_digits(stamp + 14) * MINUTE +
                                two_digits(stamp + 17)};
    if (!exists(&date) || date.seconds >= DAY)
        return false;
    *time = days_since_1970(date.year, date.month, date.day) * DAY + date.seconds;
    return true;
}

void cgi_write_time(cgi_writer *writer, int64_t time, bool as_stamp)
{
    cgi_date date = cgi_date_of(time);
    cgi_write(writer, "%04d-%02d-%02d%c%02d:%02d:%02d%s", date.year, date.month, date.day,
              as_stamp ? 'T' : ' ', date.seconds / HOUR, date.seconds % HOUR / MINUTE,
              date.seconds % MINUTE, as_stamp ? "Z" : "");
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
    while (days_since_1970(date.year + 1, 1, 1) <= days)
        date.year++;
    for (days -= days_since_1970(date.year, 1, 1); days >= days_in_month(date.year, date.month);)
        days -= days_in_month(date.year, date.month++);
    date.day = (int)days + 1;
    return date;
}
