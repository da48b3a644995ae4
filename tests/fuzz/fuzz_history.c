/* A history that is accepted replays to its end, and then writes a history that is accepted too. */
#include "loader.h"

DEFINE_LOADER(cg_game)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cg_game *game;
    cg_error *error;
    cg_game_free(load_checked(data, size));
    cg_status status = cg_game_new_replay(&game, (const char *)data, size, &error);
    require((status == CG_OK) == (game != NULL) && !game != !error);
    if (!game) {
        check_refusal(status, error);
        return 0;
    }
    while ((status = cg_game_replay_move(game, NULL)) == CG_OK)
        check_round_trip(game);
    require(status == CG_NOT_AVAILABLE);

    cg_game *again;
    char *text = malloc(size + 64);
    require(cg_game_get_history(game, text, size + 64, NULL) == CG_OK);
    require(cg_game_new_replay(&again, text, strlen(text), NULL) == CG_OK);
    while (cg_game_can_undo(game))
        require(cg_game_undo(game) == CG_OK);
    require(!cg_game_is_running(game));
    free(text);
    cg_game_free(again);
    cg_game_free(game);
    return 0;
}
