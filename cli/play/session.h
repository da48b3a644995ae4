/* A game being played, in any mode, with its repository. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "arguments.h"

typedef struct {
    cg_game *game;
    cg_scores *scores; /* NULL in practice */
} play_session;

/* Makes the game and checks that its scores can be stored. It prints nothing. On failure there is
 * nothing to close, and CG_INVALID_ARGUMENT means bad usage. */
cg_status session_open(play_session *session, const game_view *view, const arguments *given,
                       cg_error **error);

/* Leaves the game and tries the unsaved scores once more. Those that remain go to standard error
 * with the cause. Remove your listeners first. Returns the exit status. */
int session_close(play_session *session);

#endif
