/* The cards that are still in a deck. Decks, games and the simulator all draw from one. */
#ifndef CGI_PILE_H
#define CGI_PILE_H

#include "core/card.h"
#include "platform/compiler.h"

typedef struct {
    uint64_t out;  /* a bit for each card that has been taken */
    cg_card first; /* the deck runs from this card to the last */
    unsigned remaining;
} cgi_pile;

static inline bool cgi_is_suit_count(int64_t suits) { return suits == 1 || suits == CGI_SUITS; }

static inline cgi_pile cgi_pile_full(int suits)
{
    int size = suits * CGI_RANKS;
    return (cgi_pile){.first = CG_CARD_COUNT - size, .remaining = (unsigned)size};
}

static inline bool cgi_pile_holds(const cgi_pile *pile, cg_card card)
{
    return cgi_is_card(card) && card >= pile->first && (pile->out >> card & 1) == 0;
}

static inline void cgi_pile_take(cgi_pile *pile, cg_card card)
{
    pile->out |= UINT64_C(1) << card;
    pile->remaining--;
}

/* The remaining card at `index`, counting from 0 in card order. */
static inline cg_card cgi_pile_at(const cgi_pile *pile, unsigned index)
{
    cg_card card = pile->first + (cg_card)index;
    for (uint64_t out = pile->out; out != 0; out &= out - 1)
        card += cgi_lowest_bit(out) <= card;
    return card;
}

#endif
