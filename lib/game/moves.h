/* The moves that a game remembers, and their text. */
#ifndef CGI_MOVES_H
#define CGI_MOVES_H

#include "core/proof.h"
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

/* Fills in the move's bet, cards and winner from its events. */
void cgi_move_complete(cgi_move *move, const cgi_turn *turn);

/* Makes room for one more move. False if memory is short or the history is full. */
bool cgi_history_reserve(cgi_history *history);

/* `starts` says whether the move started a game. */
void cgi_history_add(cgi_history *history, const cgi_move *move, bool starts);

cg_status cgi_history_clone(cgi_history *clone, const cgi_history *history);

void cgi_write_move(const cgi_move *move, cgi_writer *writer);
void cgi_write_moves(const cgi_history *history, cgi_writer *writer);

/* Plays the moves before "end" at a new table under `model`'s rules, and returns that table, or
 * NULL if there is no memory. `proof`, unless it is NULL, must deal every card. The moves are
 * added to `list` or, if that is NULL, to the table's own history. */
cg_game *cgi_read_moves(const cg_game *model, const cgi_proof *proof, cgi_reader *reader,
                        cgi_history *list);

/* Plays the moves that follow the save in a kept file. */
void cgi_read_later_moves(cg_game *game, cgi_reader *reader);

/* The history as the last part of a save. Reading checks that it leads to the table. */
void cgi_history_write(const cg_game *game, cgi_writer *writer);
void cgi_history_read(cg_game *game, cgi_reader *reader);

#endif
