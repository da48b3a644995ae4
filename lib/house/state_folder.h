/* The files in the state folder. A program holds the lock on its copy for as long as it lives. */
#ifndef CGI_STATE_FOLDER_H
#define CGI_STATE_FOLDER_H

#include "house/house.h"

typedef enum {
    CGI_STATE_COPY = 1,     /* GAME-N.save: a table, which may also hold unsaved scores */
    CGI_STATE_WAITING = 2,  /* waiting-N.save: a clear table that only holds unsaved scores */
    CGI_STATE_DATABASE = 4, /* unsaved-ID.sqlite: scores that name no repository */
    CGI_STATE_ANY = 7
} cgi_state_kind;

typedef struct {
    const char *path;
    cgi_state_kind kind;
} cgi_state_file;

/* Shows `visit` each file of those kinds, until it returns false. A missing folder has none. */
cg_status cgi_state_visit(unsigned kinds, bool (*visit)(cgi_state_file file, void *context),
                          void *context, cg_error **error);

/* Loads a file as a game. Unless `to_change`, it takes no lock, and so disturbs nobody. Gives
 * CG_NOT_AVAILABLE if the file has gone, and CG_BUSY if it is another program's. */
cg_status cgi_state_load(cg_game **game, cgi_state_file file, bool to_change, cg_error **error);

/* Keeps the game in a new file of that kind. */
cg_status cgi_state_keep(cg_game *game, cgi_state_kind kind, cg_error **error);

/* Moves the game's unsaved scores, if it can, to a file of their own, where every program looks at
 * a game's end. */
void cgi_state_set_aside(cg_game *game);

/* Whether the game is kept in a copy, and not in a file of the caller's own. */
bool cgi_state_holds(const cg_game *game);

/* How many records the game has yet to store, if it were left now. */
uint64_t cgi_count_open(const cg_game *game);

#endif
