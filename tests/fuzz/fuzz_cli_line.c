/* The program's reading of a typed line. */
#include "fuzz.h"
#include "play/request.h"

static void check(cg_game *game, const char *line, size_t size)
{
    request asked = request_parse(game, line, size);
    require((asked.kind == REQUEST_COMMAND) == (asked.command != CG_COMMAND_NONE));
    if (asked.text)
        require((asked.command == CG_COMMAND_BET || asked.kind == REQUEST_PHRASE) &&
                asked.text + asked.length == line + size);
    if (asked.kind == REQUEST_COMMAND)
        require(cg_game_run(game, asked.command, asked.text, asked.length, NULL) !=
                CG_INVALID_ARGUMENT);
    cg_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = 0; cg_game_name_at(i); i++) {
        cg_game *game;
        require(cg_game_new(&game, cg_game_name_at(i)) == CG_OK);
        cg_game_set_seed(game, 0);
        cg_game_run(game, cg_game_command_at(game, 0), NULL, 0, NULL);
        check(game, (const char *)data, size);
    }
    return 0;
}
