/* A game being played, in any mode, with its repository and the file that it is kept in. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "arguments.h"

typedef struct {
    cg_game *game;
    cg_scores *scores;      /* NULL in practice */
    const arguments *given; /* with the settings */
    bool resumed;           /* the game came from a file */
    cg_game *lost;          /* see session_find_lost() */
    int copies_searched;
} play_session;

/* Makes the game, or resumes it under --save, and checks that its scores can be stored. It prints
 * nothing, and `given` must outlive it. On failure there is nothing to close, and
 * CG_INVALID_ARGUMENT means bad usage. */
cg_status session_open(play_session *session, const game_view *view, const arguments *given,
                       cg_error **error);

/* Leaves the game, unless it stays under --save, and tries the unsaved scores once more. Those that
 * remain go to standard error with the cause, and to the state folder. Remove your listeners first.
 * Returns the exit status. */
int session_close(play_session *session);

/* The rest is for a front end that keeps a copy in the state folder. Before play:
 *
 *     while (!session.resumed && session_find_lost(&session))
 *         ask(session.lost) ? session_resume_lost(&session) : session_end_lost(&session, &error);
 *     session_keep_copy(&session, &error);
 *
 * In practice and under --save there is no copy: nothing is found, and nothing more is kept. */

/* Finds the next running game whose program died and which suits this session, and holds it in
 * `lost`. One that is neither resumed nor ended stays for the next start. */
bool session_find_lost(play_session *session);

/* Puts it in the place of `game`. */
cg_status session_resume_lost(play_session *session);

/* Ends it and records its score. If that fails, its file stays for the next start. */
cg_status session_end_lost(play_session *session, cg_error **error);

/* Keeps `game` there until session_close(). Play can go on if this fails. */
cg_status session_keep_copy(play_session *session, cg_error **error);

/* Gives a game the session's repository, and a history wherever one is of use. */
cg_status session_equip(const play_session *session, cg_game *game);

#endif
