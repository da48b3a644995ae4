#include "core/unseeded.h"

#include "core/names.h"
#include "platform/entropy.h"

cg_status cgi_draw_unseeded(cgi_entropy *entropy, cgi_pile pile, cg_card *card)
{
    uint32_t bound = pile.remaining;
    uint32_t product;
    /* As in cgi_scale_word(), with 16 bits for a word. */
    do {
        if (entropy->left == 0) {
            if (!cgi_entropy_fill(entropy->pieces, sizeof entropy->pieces))
                return CG_NO_ENTROPY;
            entropy->left = CGI_COUNT(entropy->pieces);
        }
        product = entropy->pieces[--entropy->left] * bound;
    } while ((uint16_t)product < bound && (uint16_t)product < (1U << 16) % bound);
    *card = cgi_pile_at(&pile, product >> 16);
    return CG_OK;
}

cg_status cg_card_random(cg_card *card)
{
    if (!card)
        return CG_INVALID_ARGUMENT;
    *card = CG_CARD_NONE;
    return cgi_draw_unseeded(&(cgi_entropy){0}, cgi_pile_full(CGI_SUITS), card);
}
