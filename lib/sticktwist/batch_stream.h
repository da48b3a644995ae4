/* Where a batch's cards come from, alike for the scalar step and the vector one.
 *
 * At each step every hand gets one 32-bit word, which spells the places of its next four cards as
 * in quick_deal.h. Four generators take turns to give two hands their words. */
#ifndef CGI_BATCH_STREAM_H
#define CGI_BATCH_STREAM_H

#include "core/random.h"

#include <cardgames/card.h>

enum {
    CGI_GROUP_HANDS = 64,
    CGI_STREAM_GENERATORS = 4,
    CGI_MOST_WAYS = CG_CARD_COUNT * (CG_CARD_COUNT - 1) * (CG_CARD_COUNT - 2) * (CG_CARD_COUNT - 3)
};

typedef struct {
    uint64_t states[CGI_RANDOM_WORDS][CGI_STREAM_GENERATORS]; /* a column for each generator */
    uint64_t spare_seed;                                      /* new for each group and step */
} cgi_batch_stream;

static inline uint32_t cgi_ways_to_spell(uint32_t cards_left)
{
    return cards_left * (cards_left - 1) * (cards_left - 2) * (cards_left - 3);
}

/* A word that makes every card exactly uniform: `word` itself, unless its product with the ways is
 * below CGI_MOST_WAYS. Each hand has spare words of its own, so the order in which hands are served
 * makes no difference. */
static inline uint32_t cgi_unbiased_word(const cgi_batch_stream *stream, size_t hand, uint32_t word,
                                         uint32_t ways)
{
    uint64_t counter = stream->spare_seed + ((uint64_t)hand << 32);
    while (word * ways < (0 - ways) % ways)
        word = (uint32_t)cgi_splitmix64(&counter);
    return word;
}

#endif
