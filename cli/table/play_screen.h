/* The screen on which either game is played. */
#ifndef CLI_TABLE_PLAY_SCREEN_H
#define CLI_TABLE_PLAY_SCREEN_H

#include "play/session.h"

/* Returns after Exit, or when it is time to leave. It fails only if play cannot start. */
cg_status run_play_screen(const play_session *session);

#endif
