#ifndef TESTS_RUNNER_H
#define TESTS_RUNNER_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <windows.h>

/* Runs `work` in a fresh copy of this program. A NULL folder is the working one. */
HANDLE start_process(void (*work)(int), int argument, const wchar_t *folder);

/* Whether the work returned. */
bool finish_process(HANDLE process);

#endif
