#include "platform/clock.h"

#include "platform/windows/win32.h"

#include <time.h>

int64_t cgi_clock_unix_seconds(void) { return _time64(NULL); }

uint64_t cgi_clock_steady_ms(void) { return GetTickCount64(); }

void cgi_clock_sleep_us(unsigned microseconds)
{
    Sleep(microseconds / 1000 + (microseconds % 1000 != 0));
}
