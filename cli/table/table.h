/* The full-screen table. Both entry points restore the terminal and return the exit status. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "play/session.h"

/* Whether input and output are a terminal that can show the table. */
bool table_is_available(void);

/* Plays until the player leaves. The caller has caught the signals, and closes the session. */
int table_play(play_session *session);

/* The menu of both games and the scores. It catches the signals and opens its own sessions. */
int table_menu(const arguments *given);

#endif
