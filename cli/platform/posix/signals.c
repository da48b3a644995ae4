#include "platform/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <unistd.h>

static const int leaving_signals[] = {SIGINT, SIGTERM, SIGHUP};
enum { LEAVING_SIGNALS = sizeof leaving_signals / sizeof *leaving_signals };

static volatile sig_atomic_t caught;
static volatile sig_atomic_t nowhere = -1;

static cg_scores *_Atomic watched_scores;

/* Someone is waiting for us to go, and will see an unsaved score. After a hang-up nobody would. */
static void hurry(void)
{
    if (caught && caught != SIGHUP)
        cg_scores_set_timeout(watched_scores, IMPATIENT_TIMEOUT_MS);
}

static void on_signal(int number)
{
    int saved = errno;
    caught = number;
    hurry();
    if (nowhere >= 0)
        dup2(nowhere, STDOUT_FILENO);
    errno = saved;
}

void signals_catch(void)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < LEAVING_SIGNALS; i++) {
        /* nohup's choice stands. */
        struct sigaction before;
        sigaction(leaving_signals[i], NULL, &before);
        if (leaving_signals[i] != SIGHUP || before.sa_handler != SIG_IGN)
            sigaction(leaving_signals[i], &action, NULL);
    }
}

void signals_drop_output_on_leaving(void) { nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC); }

void signals_hurry_on_leaving(cg_scores *scores)
{
    watched_scores = scores;
    hurry();
}

int signals_leaving(void) { return caught; }

#ifdef __APPLE__
/* macOS has no ppoll(), and its poll() refuses terminals. So a closed output shows only at the
 * next write. */
static int poll_streams(struct pollfd streams[2], const struct timespec *timeout,
                        const sigset_t *blocked)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(streams[0].fd, &input);
    return pselect(streams[0].fd + 1, &input, NULL, NULL, timeout, blocked);
}
#else
static int poll_streams(struct pollfd streams[2], const struct timespec *timeout,
                        const sigset_t *blocked)
{
    return ppoll(streams, 2, timeout, blocked);
}
#endif

input_wait signals_wait_for_input(int timeout_ms)
{
    /* Blocked until the wait sleeps, or one could slip in between the test and the sleep. */
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    for (int i = 0; i < LEAVING_SIGNALS; i++)
        sigaddset(&blocked, leaving_signals[i]);
    sigprocmask(SIG_BLOCK, &blocked, &before);

    struct pollfd streams[] = {{.fd = STDIN_FILENO, .events = POLLIN}, {.fd = STDOUT_FILENO}};
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    sigset_t none;
    sigemptyset(&none);
    int ready = caught ? 0 : poll_streams(streams, timeout_ms < 0 ? NULL : &timeout, &none);
    sigprocmask(SIG_SETMASK, &before, NULL);

    if (caught || streams[1].revents != 0)
        return INPUT_LEAVE;
    if (ready < 0)
        return INPUT_INTERRUPTED;
    return ready == 0 ? INPUT_TIMEOUT : INPUT_READY;
}
