/* The four card sources. */
#ifndef CGI_SOURCE_H
#define CGI_SOURCE_H

#include "core/pile.h"
#include "core/proof.h"
#include "core/random.h"
#include "core/reader.h"
#include "core/unseeded.h"

typedef struct {
    cg_source kind;
    cgi_random random;
    cg_card *stack; /* owned */
    size_t count;
    size_t next;
    const cgi_proof *proof; /* borrowed: deals fair cards, and checks stacked ones */
    size_t word;            /* the index of the proof's next random word */
} cgi_source;

static inline cgi_source cgi_source_unseeded(void)
{
    return (cgi_source){.kind = CG_SOURCE_UNSEEDED};
}

/* Also the way to release a source. */
void cgi_source_set_unseeded(cgi_source *source);
void cgi_source_set_seed(cgi_source *source, uint64_t seed);
cg_status cgi_source_set_cards(cgi_source *source, const cg_card *cards, size_t count);

/* Overwrites `clone` without releasing it. On failure the clone is unseeded. */
cg_status cgi_source_clone(cgi_source *clone, const cgi_source *source, cg_clone_mode mode);

/* Takes back the last draws, which gave `cards`. */
cg_status cgi_source_put_back(cgi_source *source, const uint8_t *cards, size_t count);

/* These two are not for a fair source, whose game saves its proof. */
void cgi_source_write(const cgi_source *source, cgi_writer *writer);
void cgi_source_read(cgi_source *source, cgi_reader *reader);

/* The next stacked or fair card. CG_BAD_FORMAT if a stacked card is not the proof's. */
cg_status cgi_source_next(cgi_source *source, cgi_pile pile, cg_card *card);

/* Takes a card out of a pile that is not empty, for a source that is known to be seeded. */
CGI_ALWAYS_INLINE cg_card cgi_source_draw_seeded(cgi_source *source, cgi_pile *pile)
{
    cg_card card = cgi_pile_at(pile, cgi_random_below(&source->random, pile->remaining));
    cgi_pile_take(pile, card);
    return card;
}

/* Takes a card out of `pile`. A failure changes no source, pile or card. */
CGI_ALWAYS_INLINE cg_status cgi_source_draw(cgi_source *source, cgi_entropy *entropy,
                                            cgi_pile *pile, cg_card *card)
{
    if (pile->remaining == 0)
        return CG_NO_MORE_CARDS;
    if (source->kind == CG_SOURCE_SEEDED) {
        *card = cgi_source_draw_seeded(source, pile);
        return CG_OK;
    }
    if (source->kind != CG_SOURCE_UNSEEDED) {
        cg_status status = cgi_source_next(source, *pile, card);
        if (status != CG_OK)
            return status;
    } else if (cgi_draw_unseeded(entropy, *pile, card) != CG_OK) {
        return CG_NO_ENTROPY;
    }
    cgi_pile_take(pile, *card);
    return CG_OK;
}

#endif
