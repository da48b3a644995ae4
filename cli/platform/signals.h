/* The signals that ask the program to leave. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

#include <cardgames/cardgames.h>
#include <signal.h>
#include <stdbool.h>

/* From now on SIGINT, SIGTERM and SIGHUP only ask us to leave, and interrupt system calls. */
void signals_catch(void);

/* After such a signal standard output goes nowhere, so a reader that has stalled cannot keep us. */
void signals_drop_output_on_leaving(void);

/* After SIGINT or SIGTERM, `scores` waits only briefly for a lock. Pass NULL before freeing it. */
enum { IMPATIENT_TIMEOUT_MS = 1000 };
void signals_hurry_on_leaving(cg_scores *scores);

/* The signal that asked us to leave, or 0. */
int signals_leaving(void);

typedef enum { INPUT_READY, INPUT_TIMEOUT, INPUT_INTERRUPTED, INPUT_LEAVE } input_wait;

/* Sleeps until standard input can be read. Gives INPUT_LEAVE for a leaving signal or a closed
 * output, and INPUT_INTERRUPTED for any other signal. A negative timeout never ends. No signal is
 * blocked during the sleep, so a caller can block one that must arrive only here. Not on
 * Windows. */
input_wait signals_wait_for_input(int timeout_ms);

#endif
