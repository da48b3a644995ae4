/* The simulator's way of dealing: values only, several from one random word, and no deck to copy.
 *
 * Multiplying a word by 52, 51 and so on in turn, and taking each high half, spells one draw below
 * their product. So one test against that product makes every card exactly uniform. */
#ifndef CGI_QUICK_DEAL_H
#define CGI_QUICK_DEAL_H

#include "core/random.h"
#include "platform/compiler.h"
#include "sticktwist/transitions.h"

enum {
    CGI_PAIRS = CGI_VALUES * CGI_VALUES,
    CGI_PAIR_CARDS = 2,
    CGI_PAIR_WAYS = CG_CARD_COUNT * (CG_CARD_COUNT - 1),
    CGI_MOST_DEALT = 2 * CG_STICKTWIST_MAX_CARDS
};

/* A game's first two cards are looked up as a pair, named by their values. Here and below, a value
 * is less CGI_LEAST_VALUE. */
typedef struct {
    uint8_t decks[CGI_PAIRS][64]; /* the values that each pair leaves */
    uint8_t pairs[CGI_PAIR_WAYS];
} cgi_deal_tables;

void cgi_deal_tables_build(cgi_deal_tables *deal_tables);

/* One game's cards so far. */
typedef struct {
    uint8_t pair;
    uint8_t picks[CGI_MOST_DEALT]; /* for each later card, which of those then left it was */
} cgi_deal;

static inline uint64_t cgi_ways_to_deal(size_t dealt, size_t cards)
{
    uint64_t ways = 1;
    for (size_t card = dealt; card < dealt + cards; card++)
        ways *= CG_CARD_COUNT - card;
    return ways;
}

static inline uint64_t cgi_word_for(cgi_random *random, uint64_t ways)
{
    uint64_t word;
    do
        word = cgi_random_word(random);
    while (CGI_UNLIKELY(!cgi_is_unbiased(word * ways, ways)));
    return word;
}

/* Picks `cards` cards after the first `dealt`, which is 0 or takes in the pair. */
static inline void cgi_deal_more(const cgi_deal_tables *deal_tables, cgi_deal *deal, size_t dealt,
                                 size_t cards, cgi_random *random)
{
    uint64_t word = cgi_word_for(random, cgi_ways_to_deal(dealt, cards));
    if (dealt == 0)
        deal->pair = deal_tables->pairs[cgi_multiply(word, CGI_PAIR_WAYS, &word)];
    CGI_UNROLL
    for (size_t card = dealt ? dealt : CGI_PAIR_CARDS; card < dealt + cards; card++)
        deal->picks[card] = (uint8_t)cgi_multiply(word, CG_CARD_COUNT - card, &word);
}

/* Putting back each earlier pick, latest first, gives the card's place in the pair's deck. */
static inline size_t cgi_dealt_value(const cgi_deal_tables *deal_tables, const cgi_deal *deal,
                                     size_t card)
{
    if (card < CGI_PAIR_CARDS)
        return card == 0 ? deal->pair / CGI_VALUES : deal->pair % CGI_VALUES;
    size_t place = deal->picks[card];
    CGI_UNROLL
    for (size_t earlier = card - 1; earlier >= CGI_PAIR_CARDS; earlier--)
        place += place >= deal->picks[earlier];
    return deal_tables->decks[deal->pair][place];
}

#endif
