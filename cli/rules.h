/* A game's rules, from the command line. The library judges every value. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "arguments.h"
#include "format.h"

/* Sets the options of a new game. */
cg_status rules_apply(cg_game *game, const arguments *given, cg_error **error);

/* The options that differ from the defaults, such as "suits=4 ties=push". */
paragraph rules_of(const cg_game *game);

#endif
