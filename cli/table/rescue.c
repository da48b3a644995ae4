/* Puts the terminal back when a signal kills the program, which then dies as it would have. */
#include "table/terminal.h"

#include <curses.h>
#include <signal.h>
#include <term.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGQUIT, SIGILL,  SIGTRAP, SIGABRT, SIGBUS,    SIGFPE, SIGUSR1,
                                    SIGSEGV, SIGUSR2, SIGALRM, SIGXCPU, SIGVTALRM, SIGSYS};

/* Made ready beforehand, since a signal handler may not call curses. */
static struct termios shell_mode;
static char farewell[256];
static size_t farewell_length;
static volatile sig_atomic_t armed;

static int add_to_farewell(int byte)
{
    if (farewell_length < sizeof farewell)
        farewell[farewell_length++] = (char)byte;
    return byte;
}

static void on_fatal_signal(int number)
{
    if (armed && write(STDOUT_FILENO, farewell, farewell_length) >= 0)
        tcsetattr(STDOUT_FILENO, TCSANOW, &shell_mode);
    raise(number);
}

void rescue_arm(const struct termios *shell, const char *modes_off)
{
    const char *undo[] = {modes_off, exit_attribute_mode, orig_pair, cursor_normal, exit_ca_mode};
    shell_mode = *shell;
    farewell_length = 0;
    for (size_t i = 0; i < sizeof undo / sizeof *undo; i++) {
        if (undo[i])
            tputs(undo[i], 1, add_to_farewell);
    }
    armed = true;

    struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++) {
        struct sigaction before;
        if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(fatal_signals[i], &action, NULL);
    }
}

void rescue_disarm(void) { armed = false; }
