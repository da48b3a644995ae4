/* A game's rules, from the settings and the command line. The library judges every value. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "arguments.h"
#include "format.h"

/* Gives a new game the house's rules. A flag overrides a setting. */
cg_status rules_apply(cg_game *game, const arguments *given, cg_error **error);

/* Whether any of the game's options was given as a flag. */
bool rules_are_flagged(const cg_game *game, const arguments *given);

/* The options that differ from the defaults, such as "suits=4 ties=push", or "". */
paragraph rules_text(const cg_game *game);

/* Like rules_text(), but with words in place of "". */
paragraph rules_of(const cg_game *game);

#endif
