/* Scores that the repository still refuses when the program leaves. */
#ifndef CLI_PLAY_UNSAVED_H
#define CLI_PLAY_UNSAVED_H

#include <cardgames/cardgames.h>

/* Prints them and, where it can, moves them to a database in the state folder and prints the
 * command that delivers them to `meant_for`, which may be NULL. */
void set_unsaved_aside(cg_game *game, const cg_scores *meant_for);

#endif
