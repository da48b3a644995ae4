/* Windows has no such signals. It tells of Ctrl-C, or of a closing console, on a new thread. */
#include "platform/signals.h"

#include "platform/system.h"
#include "platform/windows/leaving.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_int caught;
static atomic_bool dropping_output;
static HANDLE leaving;

static SRWLOCK watching = SRWLOCK_INIT;
static cg_scores *watched_scores;

/* Call it while `watching`. A closing console allows only five seconds, so that hurries too. */
static void hurry(void)
{
    if (caught)
        cg_scores_set_timeout(watched_scores, IMPATIENT_TIMEOUT_MS);
}

static BOOL WINAPI on_event(DWORD event)
{
    enum { PAUSE_MS = 50 };
    bool closing = event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT;
    caught = closing ? SIGTERM : SIGINT;
    AcquireSRWLockExclusive(&watching);
    hurry();
    ReleaseSRWLockExclusive(&watching);
    SetEvent(leaving);
    /* When the console is closing, the process ends as soon as this returns. */
    while (closing || dropping_output) {
        Sleep(PAUSE_MS);
        CancelIoEx(GetStdHandle(STD_OUTPUT_HANDLE), NULL);
    }
    return TRUE;
}

HANDLE leaving_event(void)
{
    if (!leaving)
        leaving = CreateEventW(NULL, TRUE, FALSE, NULL);
    return leaving;
}

void signals_catch(void)
{
    leaving_event();
    SetConsoleCtrlHandler(on_event, TRUE);
}

/* The C runtime's last flush comes when no thread is left to cancel it. */
static void drop_the_rest(void)
{
    if (caught)
        _dup2(_open("NUL", _O_WRONLY), _fileno(stdout));
}

void signals_drop_output_on_leaving(void)
{
    dropping_output = !system_is_terminal(stdout) && atexit(drop_the_rest) == 0;
}

void signals_hurry_on_leaving(cg_scores *scores)
{
    AcquireSRWLockExclusive(&watching);
    watched_scores = scores;
    hurry();
    ReleaseSRWLockExclusive(&watching);
}

int signals_leaving(void) { return caught; }
