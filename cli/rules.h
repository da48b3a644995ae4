/* A game's rules, from the settings and the command line. The library judges every value. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "arguments.h"
#include "format.h"

/* Sets the options of a new game. A flag overrides a setting. */
cg_status rules_apply(cg_game *game, const arguments *given, cg_error **error);

/* Whether any of the game's options was given as a flag. */
bool rules_are_flagged(const cg_game *game, const arguments *given);

/* Whether the game has the rules that the settings alone would give it. */
bool rules_are_usual(const cg_game *game, const house_settings *house);

/* The options that differ from the defaults, such as "suits=4 ties=push", or words for none. */
paragraph rules_of(const cg_game *game);

/* A recorded table that was resumed under older settings takes the present ones between games. */
void rules_catch_up(cg_game *game, const house_settings *house);

#endif
