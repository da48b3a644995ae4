/* A Stick or Twist handle's life, table and settings. */
#include "sticktwist/handle.h"

#include <stdlib.h>
#include <string.h>

int cg_sticktwist_card_value(cg_card card) { return cgi_is_card(card) ? cgi_card_value(card) : 0; }

cg_status cg_sticktwist_new(cg_sticktwist **game)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    *game = malloc(sizeof **game);
    if (!*game)
        return CG_OUT_OF_MEMORY;
    **game = (cg_sticktwist){.seat = {.phase = CG_PHASE_OPENING, .source = cgi_source_unseeded()},
                             .computer_cards = CGI_USUAL_COMPUTER_CARDS,
                             .table = cgi_sticktwist_empty_table()};
    return CG_OK;
}

void cg_sticktwist_free(cg_sticktwist *game)
{
    if (game && cgi_emitter_release(&game->emitter)) {
        cgi_seat_release(&game->seat);
        free(game);
    }
}

cg_status cg_sticktwist_clone(cg_sticktwist **clone, const cg_sticktwist *game, cg_clone_mode mode)
{
    cg_status status = cg_sticktwist_new(clone);
    if (status != CG_OK)
        return status;
    status = game ? cgi_source_clone(&(*clone)->seat.source, &game->seat.source, mode)
                  : CG_INVALID_ARGUMENT;
    if (status != CG_OK) {
        cg_sticktwist_free(*clone);
        *clone = NULL;
        return status;
    }
    (*clone)->seat.phase = game->seat.phase;
    (*clone)->computer_cards = game->computer_cards;
    (*clone)->table = game->table;
    memcpy((*clone)->wins, game->wins, sizeof game->wins);
    return CG_OK;
}

cg_phase cg_sticktwist_get_phase(const cg_sticktwist *game)
{
    return game ? game->seat.phase : CG_PHASE_NONE;
}

size_t cg_sticktwist_get_card_count(const cg_sticktwist *game, cg_side side)
{
    return game && cgi_is_side(side) ? game->table.counts[side] : 0;
}

cg_card cg_sticktwist_get_card(const cg_sticktwist *game, cg_side side, size_t index)
{
    return index < cg_sticktwist_get_card_count(game, side) ? game->table.cards[side][index]
                                                            : CG_CARD_NONE;
}

int cg_sticktwist_get_total(const cg_sticktwist *game, cg_side side)
{
    return game && cgi_is_side(side) ? cgi_total_of(game->table.position, side) : 0;
}

cg_side cg_sticktwist_get_winner(const cg_sticktwist *game)
{
    return game ? game->table.position.winner : CG_SIDE_NONE;
}

cg_reason cg_sticktwist_get_reason(const cg_sticktwist *game)
{
    return game ? game->table.position.reason : CG_REASON_NONE;
}

uint64_t cg_sticktwist_get_wins(const cg_sticktwist *game, cg_side side)
{
    return game && cgi_is_side(side) ? game->wins[side] : 0;
}

cg_status cg_sticktwist_set_computer_opening_cards(cg_sticktwist *game, int count)
{
    cg_status status = cgi_is_computer_card_count(count) ? CGI_READY(game) : CG_INVALID_ARGUMENT;
    if (status != CG_OK)
        return status;
    if (game->seat.phase == CG_PHASE_PLAYING)
        return CG_NOT_AVAILABLE;
    game->computer_cards = count;
    return CG_OK;
}

int cg_sticktwist_get_computer_opening_cards(const cg_sticktwist *game)
{
    return game ? game->computer_cards : 0;
}

cg_status cg_sticktwist_set_seed(cg_sticktwist *game, uint64_t seed)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK)
        cgi_source_set_seed(&game->seat.source, seed);
    return status;
}

cg_status cg_sticktwist_set_cards(cg_sticktwist *game, const cg_card *cards, size_t count)
{
    cg_status status = CGI_READY(game);
    return status == CG_OK ? cgi_source_set_cards(&game->seat.source, cards, count) : status;
}

cg_status cg_sticktwist_set_unseeded(cg_sticktwist *game)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK)
        cgi_source_set_unseeded(&game->seat.source);
    return status;
}

cg_source cg_sticktwist_get_source(const cg_sticktwist *game)
{
    return game ? game->seat.source.kind : CG_SOURCE_NONE;
}

cg_status cg_sticktwist_set_scores(cg_sticktwist *game, cg_scores *scores)
{
    cg_status status = CGI_READY(game);
    return status == CG_OK ? cgi_seat_set_scores(&game->seat, scores) : status;
}

const cg_records *cg_sticktwist_get_unsaved(const cg_sticktwist *game)
{
    return game ? &game->seat.unsaved : NULL;
}

cg_status cg_sticktwist_store_scores(cg_sticktwist *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    status = cgi_seat_store(&game->seat, &game->emitter, error);
    if (game->emitter.freed)
        cg_sticktwist_free(game);
    return status;
}

cg_status cg_sticktwist_take_unsaved(cg_sticktwist *game, cg_sticktwist *other)
{
    if (!game || !other || game == other)
        return CG_INVALID_ARGUMENT;
    if (game->emitter.busy || other->emitter.busy)
        return CG_IN_CALLBACK;
    return cgi_seat_take_unsaved(&game->seat, &other->seat);
}

cg_status cg_sticktwist_listen(cg_sticktwist *game, cg_listener listener, void *context,
                               cg_token *token)
{
    return cgi_emitter_listen(game ? &game->emitter : NULL, listener, context, token);
}

cg_status cg_sticktwist_unlisten(cg_sticktwist *game, cg_token token)
{
    return cgi_emitter_unlisten(game ? &game->emitter : NULL, token);
}
