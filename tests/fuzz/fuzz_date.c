/* A date that is read names a second whose own date is the same. */
#include "fuzz.h"
#include "scores/dates.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (cg_date_order order = CG_DATE_ORDER_NONE; order <= CG_DATE_ORDER_MDY; order++) {
        cgi_date date;
        if (cgi_date_read((const char *)data, size, order, &date) != CGI_DATE_READ)
            continue;
        cgi_date again = cgi_date_of(cgi_date_in_utc(&date) + date.zone_seconds);
        require(again.year == date.year && again.month == date.month && again.day == date.day);
        require(again.seconds == date.seconds);
    }
    return 0;
}
