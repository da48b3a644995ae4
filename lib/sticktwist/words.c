/* What Stick or Twist says to the player. */
#include "core/names.h"
#include "sticktwist/handle.h"

static const char *result_of(cgi_position end)
{
    bool won = end.winner == CG_SIDE_PLAYER;
    if (end.reason == CG_REASON_BUST)
        return won ? "You win: the computer is bust." : "The computer wins: you are bust.";
    if (end.reason == CG_REASON_TWENTY_ONE)
        return won ? "You win with 21." : "The computer wins with 21.";
    if (end.player == end.computer)
        return "The computer wins the tie.";
    return won ? "You win with the higher total." : "The computer wins with the higher total.";
}

const char *cg_sticktwist_get_prompt(const cg_sticktwist *game)
{
    static const char *const prompts[] = {
        [CG_PHASE_OPENING] = "Start a game, or look at the scores.",
        [CG_PHASE_PLAYING] = "Stick with your hand, or twist for another card?",
        [CG_PHASE_EXITED] = "You have left the table.",
    };
    cg_phase phase = cg_sticktwist_get_phase(game);
    return phase == CG_PHASE_OVER ? result_of(game->table.position) : CGI_NAME(prompts, phase);
}

cg_status cg_sticktwist_describe(const cg_sticktwist *game, char *buffer, size_t size,
                                 size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_write(&writer,
              "Get nearer to 21 than the computer without going over. Aces count 11, and J, Q and "
              "K count 10. Twist to draw a card; the computer draws too unless it is ahead. Stick, "
              "and it draws one last card. The computer wins ties%s.",
              game->computer_cards == 1 ? ", and starts with one card" : "");
    return cgi_writer_close(&writer, needed);
}
