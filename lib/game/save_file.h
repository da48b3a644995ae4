/* A game that is kept in a file: a save, and then each move since with another "end" to show that
 * it is whole. These do nothing for a game that has no file. */
#ifndef CGI_SAVE_FILE_H
#define CGI_SAVE_FILE_H

#include "game/handle.h"

/* Writes the game afresh or, once it has been left with nothing unsaved, removes the file and lets
 * go. */
cg_status cgi_save_file_update(cg_game *game, cg_error **error);

/* The same, but only appends `move` where it can: that must be all that has changed, or NULL. */
cg_status cgi_save_file_add_move(cg_game *game, const cgi_move *move, cg_error **error);

/* Whether the last write failed. */
bool cgi_save_file_is_stale(const cg_game *game);

/* Whether `scores` would be written over by the game. */
bool cgi_save_file_clashes(const cg_game *game, const cg_scores *scores);

void cgi_save_file_close(cg_game *game);

/* Like cg_game_resume(), but it takes no lock, so the file's own program may be running. The game
 * that it makes is not kept. */
cg_status cgi_save_file_peek(cg_game **game, const char *path, cg_error **error);

#endif
