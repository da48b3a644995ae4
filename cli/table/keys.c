#include "table/keys.h"

#include "table/keypress.h"

int key_of(cg_command command)
{
    if (cg_command_takes_text(command))
        return PRESSED_ENTER;
    if (command == CG_COMMAND_SCORES) /* S is for Start */
        return 'C';
    return command == CG_COMMAND_EXIT ? 'X' : cg_command_label(command)[0];
}

static int other_key_of(cg_command command)
{
    if (command == CG_COMMAND_HIGHER || command == CG_COMMAND_LOWER)
        return command == CG_COMMAND_HIGHER ? PRESSED_UP : PRESSED_DOWN;
    bool opens = command == CG_COMMAND_BEGIN || command == CG_COMMAND_START ||
                 command == CG_COMMAND_PLAY_AGAIN;
    return opens ? PRESSED_ENTER : key_of(command);
}

cg_command command_of(const cg_game *game, int key)
{
    cg_command found = CG_COMMAND_NONE;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if ((key == key_of(command) || key == other_key_of(command)) &&
            cg_game_is_legal(game, command))
            return command;
        if (key == key_of(command))
            found = command;
    }
    return found;
}

bool takes_text(const cg_game *game)
{
    cg_command command = command_of(game, PRESSED_ENTER);
    return cg_command_takes_text(command) && cg_game_is_legal(game, command);
}
