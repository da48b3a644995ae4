#include "core/listeners.h"
#include "core/source.h"

#include <cardgames/deck.h>
#include <stdlib.h>

enum { DECK_VERSION = 1 };

struct cg_deck {
    cgi_emitter emitter;
    cgi_source source;
    cgi_pile pile;
    int suits;
};

cg_status cg_deck_new(cg_deck **deck)
{
    if (!deck)
        return CG_INVALID_ARGUMENT;
    *deck = malloc(sizeof **deck);
    if (!*deck)
        return CG_OUT_OF_MEMORY;
    **deck = (cg_deck){
        .source = cgi_source_unseeded(), .pile = cgi_pile_full(CGI_SUITS), .suits = CGI_SUITS};
    return CG_OK;
}

void cg_deck_free(cg_deck *deck)
{
    if (deck && cgi_emitter_release(&deck->emitter)) {
        cgi_source_set_unseeded(&deck->source);
        free(deck);
    }
}

static cg_status announce(cg_deck *deck, cg_event event)
{
    if (cgi_emitter_deliver(&deck->emitter, &event, 1))
        cg_deck_free(deck);
    return CG_OK;
}

cg_status cg_deck_shuffle(cg_deck *deck)
{
    cg_status status = CGI_READY(deck);
    if (status != CG_OK)
        return status;
    deck->pile = cgi_pile_full(deck->suits);
    return announce(deck, (cg_event){.kind = CG_EVENT_DECK_SHUFFLED});
}

cg_status cg_deck_draw(cg_deck *deck, cg_card *card)
{
    if (!card)
        return CG_INVALID_ARGUMENT;
    *card = CG_CARD_NONE;
    cg_status status = CGI_READY(deck);
    if (status == CG_OK)
        status = cgi_source_draw(&deck->source, &(cgi_entropy){0}, &deck->pile, card);
    if (status != CG_OK)
        return status;
    return announce(deck, (cg_event){.kind = CG_EVENT_CARD_DRAWN, .card = (uint8_t)*card});
}

size_t cg_deck_get_remaining(const cg_deck *deck) { return deck ? deck->pile.remaining : 0; }

cg_status cg_deck_set_suits(cg_deck *deck, int suits)
{
    cg_status status = cgi_is_suit_count(suits) ? CGI_READY(deck) : CG_INVALID_ARGUMENT;
    if (status != CG_OK)
        return status;
    if (deck->pile.out != 0)
        return CG_NOT_AVAILABLE;
    deck->suits = suits;
    deck->pile = cgi_pile_full(suits);
    return CG_OK;
}

int cg_deck_get_suits(const cg_deck *deck) { return deck ? deck->suits : 0; }

cg_status cg_deck_set_seed(cg_deck *deck, uint64_t seed)
{
    cg_status status = CGI_READY(deck);
    if (status == CG_OK)
        cgi_source_set_seed(&deck->source, seed);
    return status;
}

cg_status cg_deck_set_cards(cg_deck *deck, const cg_card *cards, size_t count)
{
    cg_status status = CGI_READY(deck);
    return status == CG_OK ? cgi_source_set_cards(&deck->source, cards, count) : status;
}

cg_status cg_deck_set_unseeded(cg_deck *deck)
{
    cg_status status = CGI_READY(deck);
    if (status == CG_OK)
        cgi_source_set_unseeded(&deck->source);
    return status;
}

cg_source cg_deck_get_source(const cg_deck *deck)
{
    return deck ? deck->source.kind : CG_SOURCE_NONE;
}

cg_status cg_deck_listen(cg_deck *deck, cg_listener listener, void *context, cg_token *token)
{
    return cgi_emitter_listen(deck ? &deck->emitter : NULL, listener, context, token);
}

cg_status cg_deck_unlisten(cg_deck *deck, cg_token token)
{
    return cgi_emitter_unlisten(deck ? &deck->emitter : NULL, token);
}

/* A constructor that fails leaves NULL. */
static cg_status keep_if_ok(cg_deck **deck, cg_status status)
{
    if (status != CG_OK) {
        cg_deck_free(*deck);
        *deck = NULL;
    }
    return status;
}

cg_status cg_deck_clone(cg_deck **clone, const cg_deck *deck, cg_clone_mode mode)
{
    cg_status status = cg_deck_new(clone);
    if (status != CG_OK)
        return status;
    if (!deck)
        return keep_if_ok(clone, CG_INVALID_ARGUMENT);
    (*clone)->pile = deck->pile;
    (*clone)->suits = deck->suits;
    return keep_if_ok(clone, cgi_source_clone(&(*clone)->source, &deck->source, mode));
}

cg_status cg_deck_save(const cg_deck *deck, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, deck, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_write_start(&writer, "deck", DECK_VERSION);
    cgi_write(&writer, "suits %d\nout", deck->suits);
    for (cg_card card = deck->pile.first; card < CG_CARD_COUNT; card++) {
        if (!cgi_pile_holds(&deck->pile, card))
            cgi_write(&writer, " %s", cg_card_name(card));
    }
    cgi_write(&writer, "\n");
    cgi_source_write(&deck->source, &writer);
    return cgi_write_end(&writer, needed);
}

cg_status cg_deck_load(cg_deck **deck, const char *text, size_t length, cg_error **error)
{
    cg_status status = cg_deck_new(deck);
    if (status != CG_OK)
        return cgi_report(error, status);
    cgi_reader reader = cgi_read_start(text, length, error);
    cgi_read_kind(&reader, "deck", DECK_VERSION);
    int suits = (int)cgi_read_field(&reader, "suits", 1, CGI_SUITS);
    cgi_read_require(&reader, cg_deck_set_suits(*deck, suits) == CG_OK, "a deck has 1 suit or 4");
    cgi_read_line(&reader, "out");
    while (cgi_read_has_word(&reader)) {
        cg_card card = cgi_read_card(&reader);
        cgi_read_require(&reader, cgi_pile_holds(&(*deck)->pile, card),
                         "a card is listed twice, or is not in this deck");
        cgi_pile_take(&(*deck)->pile, card);
    }
    cgi_source_read(&(*deck)->source, &reader);
    return keep_if_ok(deck, cgi_read_end(&reader));
}
