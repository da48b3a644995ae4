/* The inside of a Stick or Twist handle. */
#ifndef CGI_STICKTWIST_HANDLE_H
#define CGI_STICKTWIST_HANDLE_H

#include "core/side.h"
#include "game/seat.h"
#include "sticktwist/rules.h"

typedef struct {
    cgi_position position;
    cgi_pile pile;
    uint8_t counts[CGI_SIDE_SLOTS];
    uint8_t cards[CGI_SIDE_SLOTS][CG_STICKTWIST_MAX_CARDS];
} cgi_sticktwist_table;

struct cg_sticktwist {
    cgi_emitter emitter;
    cgi_seat seat;
    int computer_cards;
    cgi_sticktwist_table table;
    uint64_t wins[CGI_SIDE_SLOTS];
};

static inline cgi_sticktwist_table cgi_sticktwist_empty_table(void)
{
    return (cgi_sticktwist_table){.pile = cgi_pile_full(CGI_SUITS)};
}

#endif
