/* A game that is kept in a file. These do nothing for a game that has none. */
#ifndef CGI_SAVE_FILE_H
#define CGI_SAVE_FILE_H

#include "game/handle.h"

/* Writes the game or, once it has been left with nothing unsaved, removes the file and lets go. */
cg_status cgi_save_file_update(cg_game *game, cg_error **error);

/* Whether `scores` would be written over by the game. */
bool cgi_save_file_clashes(const cg_game *game, const cg_scores *scores);

void cgi_save_file_close(cg_game *game);

#endif
