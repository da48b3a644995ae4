/* A record's time, for people and for JSON. */
#ifndef CLI_TIMES_H
#define CLI_TIMES_H

#include "format.h"

#include <time.h>

/* "2026-01-31 18:00:00 UTC" or "2026-01-31T18:00:00Z"; "" if it is not known. */
static inline figure time_of(const cg_record *record, bool for_people)
{
    figure result = {{0}};
    time_t seconds = (time_t)cg_record_get_time(record);
    const struct tm *parts = seconds == CG_TIME_UNKNOWN ? NULL : gmtime(&seconds);
    if (parts)
        strftime(result.text, sizeof result.text,
                 for_people ? "%Y-%m-%d %H:%M:%S UTC" : "%Y-%m-%dT%H:%M:%SZ", parts);
    return result;
}

#endif
