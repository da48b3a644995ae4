/* Which key runs which command. */
#ifndef CLI_TABLE_KEYS_H
#define CLI_TABLE_KEYS_H

#include <cardgames/cardgames.h>

/* The key on the command's button. */
int key_of(cg_command command);

/* The game's command for this key, a legal one if several share it; else CG_COMMAND_NONE. */
cg_command command_of(const cg_game *game, int key);

/* Whether a legal command reads the bet field. */
bool takes_text(const cg_game *game);

#endif
