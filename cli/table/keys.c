/* Which key runs which command. */
#include "table/scene.h"

static int key_of(cg_command command)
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

cg_command scene_command(const table_scene *scene, int key)
{
    const cg_game *game = scene->game;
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

bool scene_takes_text(const table_scene *scene)
{
    cg_command command = scene_command(scene, PRESSED_ENTER);
    return cg_command_takes_text(command) && cg_game_is_legal(scene->game, command);
}

button scene_button(const table_scene *scene, cg_command command)
{
    bool ends = command == CG_COMMAND_RESET || command == CG_COMMAND_EXIT;
    bool offered = !scene->asking && (scene->offered >> command & 1);
    return (button){key_of(command), cg_command_label(command), .is_move = !ends, .off = !offered};
}
