/* A game of High or Low that loads can be played on, saved at any point, and left. */
#include "loader.h"

DEFINE_LOADER(cg_highlow)

static void play(cg_highlow *game, cg_command command, bool all_in)
{
    if (!cg_highlow_is_legal(game, command))
        return;
    char least[24];
    require(cg_game_get_option(cg_highlow_as_game(game), "min-bet", least, sizeof least, NULL) ==
            CG_OK);
    int64_t bet = strtoll(least, NULL, 10);
    if (all_in && command == CG_COMMAND_BET &&
        cg_highlow_bet(game, cg_highlow_get_balance(game)) == CG_OK)
        return;
    cg_status status = command == CG_COMMAND_BET ? cg_highlow_bet(game, bet)
                                                 : cg_highlow_run(game, command, NULL, 0);
    require(is_draw_status(status, cg_highlow_get_source(game)));
    require(*cg_highlow_get_prompt(game));
    check_round_trip(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const cg_command commands[] = {CG_COMMAND_BET,   CG_COMMAND_HIGHER, CG_COMMAND_NEXT,
                                          CG_COMMAND_BET,   CG_COMMAND_LOWER,  CG_COMMAND_RESET,
                                          CG_COMMAND_BEGIN, CG_COMMAND_EXIT};
    cg_highlow *game = load_checked(data, size);
    if (!game)
        return 0;
    cg_scores *scores;
    require(cg_scores_new_memory(&scores) == CG_OK && cg_highlow_set_scores(game, scores) == CG_OK);
    if (cg_highlow_get_source(game) == CG_SOURCE_UNSEEDED)
        require(cg_highlow_set_seed(game, size) == CG_OK);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        play(game, commands[i], size % 2);
    require(cg_highlow_get_phase(game) == CG_PHASE_EXITED);
    require(cg_highlow_store_scores(game, NULL) == CG_OK);
    cg_highlow_free(game);
    cg_scores_free(scores);
    return 0;
}
