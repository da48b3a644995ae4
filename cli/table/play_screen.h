/* The screen on which either game is played. */
#ifndef CLI_TABLE_PLAY_SCREEN_H
#define CLI_TABLE_PLAY_SCREEN_H

#include "play/session.h"

/* First offers an interrupted game back. Returns after Exit, or when it is time to leave. It
 * fails only if play cannot start. */
cg_status run_play_screen(play_session *session, cg_error **error);

/* What the house's last start or leave has to tell, as one paragraph. */
paragraph notes_of(const cg_house *house);

#endif
