/* Errors and notes. Whatever users' text they quote is made safe for the terminal. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include "platform/format_check.h"

#include <cardgames/cardgames.h>
#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

/* One line on standard error, after the program's name. */
PRINTF_LIKE(1) void note(const char *format, ...);

/* The same for each thing that the house has to tell. */
void note_house(const cg_house *house);

/* Like cg_error_set(), with a format. */
PRINTF_LIKE(3) cg_status set_error(cg_error **error, cg_status status, const char *format, ...);

/* Notes a failure, frees `error`, which may be NULL, and returns EXIT_FAILED. */
int report_failure(cg_status status, cg_error *error);

/* Flushes the results. Returns EXIT_FAILED if they were lost, unless the reader had simply gone. */
int finish_output(void);

#endif
