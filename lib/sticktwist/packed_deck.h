/* A deck of values in one word, from which a card is taken with no branch and no memory.
 *
 * There is a seven-bit field for each value but the highest. It holds 63 more than the number of
 * cards of that value or less. So once a card's place is subtracted from every field, the top bit
 * stays set in just those fields that count the card. Here a value is less CGI_LEAST_VALUE. */
#ifndef CGI_PACKED_DECK_H
#define CGI_PACKED_DECK_H

#include "sticktwist/transitions.h"

typedef uint64_t cgi_packed_deck;

enum { CGI_FIELD_BITS = 7, CGI_FIELD_BIAS = 63, CGI_PACKED_FIELDS = CGI_VALUES - 1 };

#define CGI_ONE_IN_EACH_FIELD UINT64_C(0x0102040810204081)

/* A one in each field that counts a card of this value. */
static inline uint64_t cgi_fields_counting(int value)
{
    return CGI_ONE_IN_EACH_FIELD >> CGI_FIELD_BITS * value << CGI_FIELD_BITS * value;
}

static inline cgi_packed_deck cgi_packed_full(void)
{
    cgi_packed_deck deck = CGI_FIELD_BIAS * CGI_ONE_IN_EACH_FIELD;
    for (cg_card card = 0; card < CG_CARD_COUNT; card++)
        deck += cgi_fields_counting(cgi_card_value(card) - CGI_LEAST_VALUE);
    return deck;
}

/* Takes the card at `place`, counting from the lowest, and returns how far its value is below the
 * highest: that is the number of fields that count it, which one product adds up. */
static inline size_t cgi_packed_take(cgi_packed_deck *deck, uint64_t place)
{
    uint64_t counting =
        (*deck - place * CGI_ONE_IN_EACH_FIELD) >> (CGI_FIELD_BITS - 1) & CGI_ONE_IN_EACH_FIELD;
    *deck -= counting;
    return (size_t)(counting * CGI_ONE_IN_EACH_FIELD >> CGI_FIELD_BITS * (CGI_PACKED_FIELDS - 1) &
                    ((1 << CGI_FIELD_BITS) - 1));
}

#endif
