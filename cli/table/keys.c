#include "table/keys.h"

#include "table/keypress.h"

static const struct {
    int letter;
    int other;
} keys[] = {
    [CG_COMMAND_BEGIN] = {'B', PRESSED_ENTER},
    [CG_COMMAND_BET] = {'P', PRESSED_ENTER},
    [CG_COMMAND_HIGHER] = {'H', PRESSED_UP},
    [CG_COMMAND_LOWER] = {'L', PRESSED_DOWN},
    [CG_COMMAND_NEXT] = {'N', 'N'},
    [CG_COMMAND_RESET] = {'R', 'R'},
    [CG_COMMAND_START] = {'S', PRESSED_ENTER},
    [CG_COMMAND_SCORES] = {'C', 'C'},
    [CG_COMMAND_STICK] = {'S', 'S'},
    [CG_COMMAND_TWIST] = {'T', 'T'},
    [CG_COMMAND_PLAY_AGAIN] = {'P', PRESSED_ENTER},
    [CG_COMMAND_EXIT] = {'X', 'X'},
};

static bool is_listed(cg_command command) { return command < sizeof keys / sizeof *keys; }

int letter_of(cg_command command)
{
    return is_listed(command) ? keys[command].letter : cg_command_label(command)[0];
}

cg_command command_of(const cg_game *game, int key)
{
    cg_command found = CG_COMMAND_NONE;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        bool lettered = key == letter_of(command);
        if ((lettered || (is_listed(command) && key == keys[command].other)) &&
            cg_game_is_legal(game, command))
            return command;
        if (lettered)
            found = command;
    }
    return found;
}
