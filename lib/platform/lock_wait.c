#include "platform/clock.h"
#include "platform/path.h"

enum { FIRST_PAUSE_US = 200, MOST_DOUBLINGS = 5, LOOK_INTERVAL_MS = 100 };

static void look_for_change(cgi_lock_wait *wait, uint64_t now)
{
    cgi_path_facts facts;
    cgi_path_inspect(wait->path, &facts);
    if (wait->pauses == 0 || facts.size != wait->seen.size ||
        facts.changed_ns != wait->seen.changed_ns) {
        wait->since_ms = now;
        wait->seen = facts;
    }
    wait->looked_ms = now;
}

bool cgi_lock_wait_pause(cgi_lock_wait *wait)
{
    uint64_t now = cgi_clock_steady_ms();
    uint32_t timeout_ms = *wait->timeout_ms;
    /* On Windows or a file server, a look costs far more than a try at the lock. */
    if (wait->pauses == 0 || now - wait->looked_ms >= LOOK_INTERVAL_MS ||
        now - wait->since_ms >= timeout_ms)
        look_for_change(wait, now);
    if (now - wait->since_ms >= timeout_ms)
        return false;
    if (wait->pauses < MOST_DOUBLINGS)
        wait->pauses++;
    cgi_clock_sleep_us((unsigned)FIRST_PAUSE_US << wait->pauses);
    return true;
}
