/* Puts the terminal back when a signal kills the program, which then dies as it would have. */
#ifndef CLI_TABLE_RESCUE_H
#define CLI_TABLE_RESCUE_H

#include <termios.h>

/* Call it once curses has started. `shell` is the mode to go back to, and `modes_off` undoes what
 * curses does not know of. */
void rescue_arm(const struct termios *shell, const char *modes_off);
void rescue_disarm(void);

#endif
