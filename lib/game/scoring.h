/* From the end of a game to its record in the repository. */
#ifndef CGI_SCORING_H
#define CGI_SCORING_H

#include "game/handle.h"

/* A record and the text that it borrows. */
typedef struct {
    cg_record record;
    char id[CGI_ID_DIGITS + 1];
    char rules[CGI_RULES_ROOM];
    char *history;
} cgi_game_record;

/* Makes the record of the game that `turn` ended, and adds it to the unsaved ones. It cannot fail,
 * given cgi_records_reserve_score(). Free `made->history` afterwards. */
void cgi_queue_record(cg_game *game, const cgi_turn *turn, cgi_game_record *made);

/* The caller must see to `emitter.freed` afterwards. */
cg_status cgi_store_unsaved(cg_game *game, cg_error **error);

/* Gives a running game with a repository its id, and takes that of a game that is not running. */
void cgi_update_id(cg_game *game);
void cgi_write_id(cgi_writer *writer, const uint64_t id[2]);

/* Marks the game on the table, if one is running. */
void cgi_mark_as_practice(cg_game *game);

#endif
