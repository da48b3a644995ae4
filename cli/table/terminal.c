#include "table/terminal.h"

#include "messages.h"
#include "platform/signals.h"
#include "table/canvas.h"

#include <curses.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

/* Clicks and marked pastes. With the mouse reported, its wheel no longer sends arrows. */
#define REPORTS_ON "\033[?1000h\033[?1006h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1006l\033[?1000l"

static SCREEN *screen;
static bool taken;
static struct termios shell_mode;
static sigset_t mask_before;
static volatile sig_atomic_t resized;
static volatile sig_atomic_t stop_asked;

bool terminal_is_capable(void)
{
    int found;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return false;
    bool capable = cursor_address && clear_screen;
    del_curterm(cur_term);
    return capable;
}

static void on_signal(int number)
{
    if (number == SIGWINCH)
        resized = true;
    else
        stop_asked = true;
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Curses leaves alone the signals that already have a handler. Ours stay blocked except while we
 * sleep, so that none can arrive just before the sleep and go unseen. */
static void catch_screen_signals(void)
{
    sigset_t ours;
    sigemptyset(&ours);
    sigaddset(&ours, SIGWINCH);
    sigaddset(&ours, SIGTSTP);
    sigprocmask(SIG_BLOCK, &ours, &mask_before);
    set_handler(SIGWINCH, on_signal);

    /* A parent without job control ignores SIGTSTP, and could not wake us. */
    struct sigaction before;
    if (sigaction(SIGTSTP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        set_handler(SIGTSTP, on_signal);
}

static void fit_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

/* Ctrl-S is an easy slip for S, and would freeze the table. */
static void turn_off_flow_control(void)
{
    struct termios mode;
    if (tcgetattr(STDOUT_FILENO, &mode) != 0)
        return;
    mode.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDOUT_FILENO, TCSANOW, &mode);
    def_prog_mode();
}

/* A terminal of the ANSI family ignores the modes that it lacks. Any other would print them. */
static const char *if_ansi(const char *sequence)
{
    return strncmp(cursor_address, "\033[", 2) == 0 ? sequence : "";
}

static void tell_terminal(const char *sequence)
{
    fputs(if_ansi(sequence), stdout);
    fflush(stdout);
}

static void take_over(void)
{
    rescue_arm(&shell_mode, if_ansi(REPORTS_OFF));
    tell_terminal(REPORTS_ON);
    taken = true;
}

bool terminal_open(void)
{
    catch_screen_signals();
    screen = tcgetattr(STDOUT_FILENO, &shell_mode) == 0 ? newterm(NULL, stdout, stdin) : NULL;
    if (!screen) {
        note("cannot take over this terminal; try --plain");
        return false;
    }
    take_over();
    cbreak();
    noecho();
    turn_off_flow_control();
    nodelay(stdscr, TRUE);
    typeahead(-1);
    curs_set(0);
    fit_window();
    canvas_open();
    return true;
}

void terminal_release(void)
{
    if (taken)
        tell_terminal(REPORTS_OFF);
    taken = false;
    if (!isendwin())
        endwin();
    rescue_disarm();
}

void terminal_close(void)
{
    terminal_release();
    delscreen(screen);
    sigprocmask(SIG_SETMASK, &mask_before, NULL);
}

static void suspend(void)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    terminal_release();
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL); /* we stop here */
    sigprocmask(SIG_BLOCK, &stop, NULL);
    set_handler(SIGTSTP, on_signal);

    /* After `bg`, tcdrain() stops us until `fg`. Curses would too, but would ignore a signal. */
    if (!signals_leaving())
        tcdrain(STDOUT_FILENO);
}

static int wait_for_byte(int timeout_ms)
{
    /* Curses may hold bytes that it has read ahead, which would not end the sleep. */
    int byte = getch();
    if (byte != ERR)
        return byte;
    switch (signals_wait_for_input(timeout_ms)) {
    case INPUT_READY:
        byte = getch();
        return byte == ERR ? PRESSED_LEAVE : byte;
    case INPUT_TIMEOUT:
        return PRESSED_TIMEOUT;
    case INPUT_INTERRUPTED:
        return PRESSED_NOTHING;
    default:
        return PRESSED_LEAVE;
    }
}

int terminal_read_byte(int timeout_ms)
{
    if (signals_leaving())
        return PRESSED_LEAVE;
    if (!taken)
        take_over();
    refresh();

    int byte = wait_for_byte(timeout_ms);
    bool redraw = byte == CONTROL('L') || byte >= KEY_MIN;
    if (stop_asked && byte != PRESSED_LEAVE)
        suspend();
    if (stop_asked || resized || redraw)
        fit_window();
    stop_asked = resized = false;
    return redraw ? PRESSED_NOTHING : byte;
}
