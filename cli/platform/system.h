/* What the program needs of the operating system, besides signals and lines of input. */
#ifndef CLI_PLATFORM_SYSTEM_H
#define CLI_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

/* Call it first, with main()'s arguments, which it may replace. */
void system_prepare(int *count, char ***words);

bool system_is_terminal(FILE *stream);

/* Whether this errno, from writing to standard output, only says that its reader has gone. */
bool system_reader_has_gone(int cause);

enum { LONGEST_PATH = 4096 };

/* Opens a user's file as bytes; NULL, with errno set, if it cannot. */
FILE *system_open_to_read(const char *path);

#endif
