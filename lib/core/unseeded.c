#include "core/unseeded.h"

#include "core/names.h"
#include "platform/entropy.h"

cg_status cgi_draw_unseeded(cgi_entropy *entropy, cgi_pile pile, cg_card *card)
{
    uint32_t bound = pile.remaining;
    uint64_t product;
    do {
        if (entropy->left == 0) {
            if (!cgi_entropy_fill(entropy->words, sizeof entropy->words))
                return CG_NO_ENTROPY;
            entropy->left = CGI_COUNT(entropy->words);
        }
        product = (uint64_t)entropy->words[--entropy->left] * bound;
    } while ((uint32_t)product < (0 - bound) % bound); /* cgi_is_unbiased(), in 32 bits */
    *card = cgi_pile_at(&pile, (unsigned)(product >> 32));
    return CG_OK;
}

cg_status cg_card_random(cg_card *card)
{
    if (!card)
        return CG_INVALID_ARGUMENT;
    *card = CG_CARD_NONE;
    return cgi_draw_unseeded(&(cgi_entropy){0}, cgi_pile_full(CGI_SUITS), card);
}
