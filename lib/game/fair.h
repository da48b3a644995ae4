/* A table that deals fair games. */
#ifndef CGI_FAIR_H
#define CGI_FAIR_H

#include "game/handle.h"

static inline bool cgi_is_fair(const cg_game *game) { return game->source.kind == CG_SOURCE_FAIR; }

/* Deals from the start of this key from now on. The game's id comes from it too. */
void cgi_use_proof(cg_game *game, const cgi_proof *proof);

/* A proof's lines in a history or a save. Reading finds none in any other game's, and checks the
 * key against the commitment if it can. No message quotes the key. */
void cgi_write_proof(const cgi_proof *proof, bool with_key, cgi_writer *writer);
cg_proof cgi_read_proof(cgi_proof *proof, cgi_reader *reader);

#endif
