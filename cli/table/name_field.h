/* The player's name, as it is typed at the menu. The library judges it. */
#ifndef CLI_TABLE_NAME_FIELD_H
#define CLI_TABLE_NAME_FIELD_H

#include "table/keypress.h"

#include <cardgames/cardgames.h>

/* Longer than any name, so that one too long is refused and not cut. "" is nobody. */
typedef struct {
    char text[72];
} name_field;

void name_field_edit(name_field *name, keypress press);

/* Takes the spaces off its ends, and says whether a game would accept it. */
cg_status name_field_check(name_field *name, cg_error **error);

/* Gives the game's player this name. */
cg_status name_field_apply(const name_field *name, cg_game *game, cg_error **error);

#endif
