#include "platform/clock.h"
#include "platform/path.h"

bool cgi_lock_wait_pause(cgi_lock_wait *wait)
{
    enum { FIRST_PAUSE_US = 200, MOST_DOUBLINGS = 5 };
    cgi_path_facts facts;
    cgi_path_inspect(wait->path, &facts);
    uint64_t now = cgi_clock_steady_ms();
    if (wait->pauses == 0 || facts.size != wait->seen.size ||
        facts.changed_ns != wait->seen.changed_ns) {
        wait->since_ms = now;
        wait->seen = facts;
    }
    if (now - wait->since_ms >= *wait->timeout_ms)
        return false;
    if (wait->pauses < MOST_DOUBLINGS)
        wait->pauses++;
    cgi_clock_sleep_us((unsigned)FIRST_PAUSE_US << wait->pauses);
    return true;
}
