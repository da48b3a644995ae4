/* A game being played, in any mode, as the command line describes it. The house does the rest. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "arguments.h"
#include "format.h"

typedef struct {
    cg_game *game;
    cg_scores *scores;      /* NULL until it is started, and if it is not recorded */
    const arguments *given; /* with the house */
    bool resumed;           /* the game came from a file */
    bool in_play;           /* from session_start() until session_leave() */
    bool is_behind;         /* the game was resumed under other rules than `next_rules` */
    paragraph next_rules;
    bool has_failed; /* session_leave() failed, so a score may be lost */
} play_session;

/* Makes the game, or resumes it under --save. It prints nothing, and `given` must outlive it. On
 * failure there is nothing to close, and CG_INVALID_ARGUMENT means bad usage. */
cg_status session_open(play_session *session, const game_view *view, const arguments *given,
                       cg_error **error);

/* Before the start, takes a game from a file in the place of the session's own. */
void session_resume(play_session *session, cg_game *found);

/* cg_house_start(). Afterwards show the house's notes, and session_caveat(). */
cg_status session_start(play_session *session, cg_error **error);

/* Why this game will not count; NULL if it will. */
const char *session_caveat(const play_session *session);

/* Call it after each command: between games, a resumed table takes the present settings. */
void session_catch_up(play_session *session);

/* cg_house_leave(), which prints nothing. Remove your listeners first. */
cg_status session_leave(play_session *session, cg_error **error);

/* Calls session_leave() if you have not, prints its notes and any score that could be kept nowhere,
 * and frees the session. Returns the exit status. */
int session_close(play_session *session);

#endif
