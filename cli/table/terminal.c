#include "table/terminal.h"

#include "messages.h"
#include "platform/signals.h"
#include "table/canvas.h"
#include "table/rescue.h"

#include <curses.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#define CONTROL(letter) ((letter)&0x1F)

enum { ESCAPE_DELAY_MS = 100, ASCII_DELETE = 0x7F };

static SCREEN *screen;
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

bool terminal_open(void)
{
    catch_screen_signals();
    screen = tcgetattr(STDOUT_FILENO, &shell_mode) == 0 ? newterm(NULL, stdout, stdin) : NULL;
    if (!screen) {
        note("cannot take over this terminal; try --plain");
        return false;
    }
    rescue_arm(&shell_mode);
    cbreak();
    noecho();
    turn_off_flow_control();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    typeahead(-1);
    curs_set(0);
    fit_window();
    canvas_open();
    return true;
}

void terminal_release(void)
{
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

    /* After `bg` this stops us again until `fg`. Unlike curses, it gives way to a signal. */
    if (!signals_leaving())
        tcdrain(STDOUT_FILENO);
}

/* Swallows the rest of a sequence that curses does not know, whose letters would be commands. */
static int after_escape(void)
{
    int key = getch();
    if (key == ERR)
        return PRESSED_ESCAPE;
    if (key == '[' || key == 'O') {
        do
            key = getch();
        while (key >= ' ' && key < '@');
    }
    return PRESSED_NOTHING;
}

static int translate(int key)
{
    switch (key) {
    case 'q':
    case 'Q':
    case CONTROL('D'):
        return PRESSED_QUIT;
    case CONTROL('L'):
        fit_window();
        return PRESSED_NOTHING;
    case PRESSED_ESCAPE:
        return after_escape();
    case KEY_ENTER:
    case '\r':
        return PRESSED_ENTER;
    case KEY_BACKSPACE:
    case KEY_DC:
    case ASCII_DELETE:
    case '\b':
        return PRESSED_BACKSPACE;
    case KEY_UP:
        return PRESSED_UP;
    case KEY_DOWN:
        return PRESSED_DOWN;
    default:
        if (key >= KEY_MIN)
            return PRESSED_NOTHING;
        return key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
    }
}

static int wait_for_key(int timeout_ms)
{
    /* Curses may hold bytes that it has read ahead, which would not end the sleep. */
    int key = getch();
    if (key != ERR)
        return translate(key);
    switch (signals_wait_for_input(timeout_ms)) {
    case INPUT_READY:
        key = getch();
        return key == ERR ? PRESSED_QUIT : translate(key);
    case INPUT_TIMEOUT:
        return PRESSED_TIMEOUT;
    case INPUT_INTERRUPTED:
        return PRESSED_NOTHING;
    default:
        return PRESSED_QUIT;
    }
}

int terminal_read_key(int timeout_ms)
{
    if (signals_leaving())
        return PRESSED_QUIT;
    if (isendwin())
        rescue_arm(&shell_mode);
    refresh();

    int key = wait_for_key(timeout_ms);
    bool seen = canvas_fits();
    if (stop_asked && key != PRESSED_QUIT)
        suspend();
    if (stop_asked || resized)
        fit_window();
    stop_asked = resized = false;
    /* Nobody should bet on a table that they cannot see. */
    return seen || key == PRESSED_QUIT || key == PRESSED_TIMEOUT ? key : PRESSED_NOTHING;
}
