/* The moves that a game remembers, and their text. */
#ifndef CGI_MOVES_H
#define CGI_MOVES_H

#include "game/type.h"

typedef struct {
    int64_t bet;
    uint8_t command;
    uint8_t card_count;
    uint8_t cards[CGI_MOST_CARDS];
    uint8_t winner;
    uint8_t phase_before;
    cgi_table table_before;
} cgi_move;

typedef struct {
    bool wanted;
    bool whole; /* it holds every move since the table was clear */
    cgi_move *moves;
    size_t count;
    size_t capacity;
    size_t planned; /* in a replay, `moves` runs on to here */
    size_t foreign; /* how many were made before the present card source was set */
} cgi_history;

/* Forgets every move. The history is whole again if the table is clear. */
void cgi_history_restart(cg_game *game);

/* Completes `move` from its events, and remembers it. */
void cgi_history_add(cgi_history *history, cgi_move move, const cgi_turn *turn);

cg_status cgi_history_clone(cgi_history *clone, const cgi_history *history);

/* The history as the last part of a save. Reading checks that it leads to the table. */
void cgi_history_write(const cg_game *game, cgi_writer *writer);
void cgi_history_read(cg_game *game, cgi_reader *reader);

#endif
