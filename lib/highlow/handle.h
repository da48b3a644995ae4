/* The inside of a High or Low handle. */
#ifndef CGI_HIGHLOW_HANDLE_H
#define CGI_HIGHLOW_HANDLE_H

#include "game/seat.h"
#include "highlow/rules.h"

typedef struct {
    cgi_purse purse;
    int64_t bet;
    cg_card left;
    cg_card right;
} cgi_highlow_table;

struct cg_highlow {
    cgi_emitter emitter;
    cgi_seat seat;
    cgi_highlow_rules rules;
    cgi_highlow_table table;
};

static inline cgi_highlow_table cgi_highlow_empty_table(const cgi_highlow_rules *rules)
{
    return (cgi_highlow_table){
        .purse = cgi_highlow_opening_purse(rules), .left = CG_CARD_NONE, .right = CG_CARD_NONE};
}

/* The rules, as a saved game and a saved simulation both hold them. */
void cgi_highlow_write_rules(const cgi_highlow_rules *rules, cgi_writer *writer);
cgi_highlow_rules cgi_highlow_read_rules(cgi_reader *reader);

#endif
