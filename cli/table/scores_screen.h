/* The admin's view of both games' scores. */
#ifndef CLI_TABLE_SCORES_SCREEN_H
#define CLI_TABLE_SCORES_SCREEN_H

#include "arguments.h"

/* True to go back to the menu; false when it is time to leave. */
bool run_scores_screen(const arguments *given);

#endif
