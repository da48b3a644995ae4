#include "sticktwist/quick_deal.h"

#include "core/pile.h"

static uint8_t value_of(cg_card card) { return (uint8_t)(cgi_card_value(card) - CGI_LEAST_VALUE); }

static uint8_t take(cgi_pile *pile, unsigned index)
{
    cg_card card = cgi_pile_at(pile, index);
    cgi_pile_take(pile, card);
    return value_of(card);
}

void cgi_deal_tables_build(cgi_deal_tables *deal_tables)
{
    bool built[CGI_PAIRS] = {false};
    for (unsigned way = 0; way < CGI_PAIR_WAYS; way++) {
        cgi_pile pile = cgi_pile_full(CGI_SUITS);
        uint8_t first = take(&pile, way / (CG_CARD_COUNT - 1));
        uint8_t second = take(&pile, way % (CG_CARD_COUNT - 1));
        uint8_t pair = deal_tables->pairs[way] = (uint8_t)(first * CGI_VALUES + second);
        for (unsigned place = 0; !built[pair] && place < pile.remaining; place++)
            deal_tables->decks[pair][place] = value_of(cgi_pile_at(&pile, place));
        built[pair] = true;
    }
}
