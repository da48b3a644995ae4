/* The screen on which either game is played. */
#ifndef CLI_TABLE_PLAY_SCREEN_H
#define CLI_TABLE_PLAY_SCREEN_H

#include "play/session.h"

/* First offers any game whose program died. Returns after Exit, or when it is time to leave. It
 * fails only if play cannot start. */
cg_status run_play_screen(play_session *session);

#endif
