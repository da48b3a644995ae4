/* From the end of a game to its record in the repository. */
#ifndef CGI_SCORING_H
#define CGI_SCORING_H

#include "game/handle.h"

/* Whether the game's end will make a record, even if that must wait for a repository. */
static inline bool cgi_is_recorded(const cg_game *game)
{
    return game->scores || game->scores_path;
}

/* A record and the text that it borrows. */
typedef struct {
    cg_record record;
    char id[CGI_ID_DIGITS + 1];
    char rules[CGI_RULES_ROOM];
} cgi_game_record;

/* The record of `game->ending`, with no history. */
void cgi_make_record(const cg_game *game, cgi_game_record *made);

/* `repeat` may be NULL. The caller must see to `emitter.freed` afterwards. */
cg_status cgi_store_unsaved(cg_game *game, bool *repeat, cg_error **error);

/* Gives the game an id if it has none. False if the system's generator fails. */
bool cgi_ensure_id(cg_game *game);

/* Gives a running, recorded game its id, and takes that of a game that is not running. A fair
 * table's id stays, since it comes from the key. */
void cgi_update_id(cg_game *game);

/* Marks the game on the table, if one is running. */
void cgi_mark_as_practice(cg_game *game);

#endif
