/* The terminal: taking it over, giving it back, and its bytes. */
#ifndef CLI_TABLE_TERMINAL_H
#define CLI_TABLE_TERMINAL_H

#include <stdbool.h>
#include <termios.h>

#define CONTROL(letter) ((letter)&0x1F)

/* What comes in place of a byte. */
enum {
    PRESSED_NOTHING = -1, /* no key, but the screen may need drawing again */
    PRESSED_TIMEOUT = -2,
    PRESSED_LEAVE = -3 /* the end of input, a leaving signal or a hang-up */
};

bool terminal_is_capable(void);

/* False, after a note, if curses cannot start. */
bool terminal_open(void);
void terminal_close(void);

/* Gives the terminal back until the next key is read, so that messages can be printed. */
void terminal_release(void);

/* Shows what has been drawn, and sleeps until there is a byte. A negative timeout never ends. */
int terminal_read_byte(int timeout_ms);

/* For terminal.c, once curses has started. `shell` is the mode to go back to on a fatal signal, and
 * `modes_off` undoes what curses does not know of. */
void rescue_arm(const struct termios *shell, const char *modes_off);
void rescue_disarm(void);

#endif
