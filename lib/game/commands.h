/* Running a command: validate, commit, keep the books, and then deliver. */
#ifndef CGI_COMMANDS_H
#define CGI_COMMANDS_H

#include "game/handle.h"

/* Any command of any game, with all that it may involve. `game` may be NULL. */
cg_status cgi_run_command(cg_game *game, cg_command command, cgi_offer offer, cg_error **error);

/* Makes a move from a history, which may be a forfeit. */
cg_status cgi_repeat_move(cg_game *game, const cgi_move *move, cg_error **error);

/* Whether a game is running that has no Exit, so that the only way out is to give it up. */
static inline bool cgi_holds_player(const cg_game *game)
{
    return cg_game_is_running(game) && !cg_game_is_legal(game, CG_COMMAND_EXIT);
}

/* Whether a legal move needs only the game's own `play` and then cgi_deliver(). The typed commands
 * take that short cut, since calls through the descriptor would cost a sixth of their time. */
static inline bool cgi_is_plain(const cg_game *game)
{
    return game && !game->emitter.busy && !game->keeps_books;
}

/* Ends a call that began in the phase `before`, and returns `status`. The game may then be gone. */
CGI_ALWAYS_INLINE cg_status cgi_deliver(cg_game *game, cg_phase before, cgi_turn *turn,
                                        cg_status status)
{
    if (game->phase != before)
        cgi_emit(turn, CG_EVENT_PHASE_CHANGED)->phase = (uint8_t)game->phase;
    if (cgi_emitter_deliver(&game->emitter, turn->events, turn->count))
        cg_game_free(game);
    return status;
}

/* Likewise, after bringing the game's file up to date. `move` is all that has changed, or NULL. */
cg_status cgi_save_and_deliver(cg_game *game, cg_phase before, const cgi_move *move,
                               cgi_turn *turn);

/* For a game's `play`. */
static inline cg_status cgi_refuse_bet(cg_game *game, cg_verdict verdict, cgi_turn *turn)
{
    game->verdict = verdict;
    cgi_emit(turn, CG_EVENT_BET_REJECTED)->verdict = (uint8_t)verdict;
    return CG_INVALID_BET;
}

#endif
