/* A High or Low handle's life, table and settings. */
#include "highlow/handle.h"

#include "core/names.h"

#include <stdlib.h>

cg_status cg_highlow_new(cg_highlow **game)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    *game = malloc(sizeof **game);
    if (!*game)
        return CG_OUT_OF_MEMORY;
    cgi_highlow_rules rules = cgi_highlow_default_rules();
    **game = (cg_highlow){.seat = {.phase = CG_PHASE_IDLE, .source = cgi_source_unseeded()},
                          .rules = rules,
                          .table = cgi_highlow_empty_table(&rules)};
    return CG_OK;
}

void cg_highlow_free(cg_highlow *game)
{
    if (game && cgi_emitter_release(&game->emitter)) {
        cgi_seat_release(&game->seat);
        free(game);
    }
}

cg_status cg_highlow_clone(cg_highlow **clone, const cg_highlow *game, cg_clone_mode mode)
{
    cg_status status = cg_highlow_new(clone);
    if (status != CG_OK)
        return status;
    status = game ? cgi_source_clone(&(*clone)->seat.source, &game->seat.source, mode)
                  : CG_INVALID_ARGUMENT;
    if (status != CG_OK) {
        cg_highlow_free(*clone);
        *clone = NULL;
        return status;
    }
    (*clone)->seat.phase = game->seat.phase;
    (*clone)->rules = game->rules;
    (*clone)->table = game->table;
    return CG_OK;
}

cg_phase cg_highlow_get_phase(const cg_highlow *game)
{
    return game ? game->seat.phase : CG_PHASE_NONE;
}

int64_t cg_highlow_get_balance(const cg_highlow *game)
{
    return game ? game->table.purse.balance : 0;
}

int64_t cg_highlow_get_bet(const cg_highlow *game) { return game ? game->table.bet : 0; }

cg_card cg_highlow_get_left(const cg_highlow *game)
{
    return game ? game->table.left : CG_CARD_NONE;
}

cg_card cg_highlow_get_right(const cg_highlow *game)
{
    return game ? game->table.right : CG_CARD_NONE;
}

const char *cg_ties_name(cg_ties ties)
{
    static const char *const names[] = {[CG_TIES_LOSE] = "lose", [CG_TIES_PUSH] = "push"};
    return CGI_NAME(names, ties);
}

static cgi_highlow_rules rules_of(const cg_highlow *game)
{
    return game ? game->rules : (cgi_highlow_rules){0};
}

static cg_status set_rules(cg_highlow *game, cgi_highlow_rules rules)
{
    cg_status status = cgi_highlow_rules_are_valid(rules) ? CGI_READY(game) : CG_INVALID_ARGUMENT;
    if (status != CG_OK)
        return status;
    if (cgi_highlow_is_running(game->seat.phase))
        return CG_NOT_AVAILABLE;
    game->rules = rules;
    if (game->seat.phase == CG_PHASE_IDLE)
        game->table = cgi_highlow_empty_table(&rules);
    return CG_OK;
}

cg_status cg_highlow_set_suits(cg_highlow *game, int suits)
{
    cgi_highlow_rules rules = rules_of(game);
    rules.suits = suits;
    return set_rules(game, rules);
}

int cg_highlow_get_suits(const cg_highlow *game) { return rules_of(game).suits; }

cg_status cg_highlow_set_payout(cg_highlow *game, int payout)
{
    cgi_highlow_rules rules = rules_of(game);
    rules.payout = payout;
    return set_rules(game, rules);
}

int cg_highlow_get_payout(const cg_highlow *game) { return rules_of(game).payout; }

cg_status cg_highlow_set_ties(cg_highlow *game, cg_ties ties)
{
    cgi_highlow_rules rules = rules_of(game);
    rules.ties = ties;
    return set_rules(game, rules);
}

cg_ties cg_highlow_get_ties(const cg_highlow *game) { return rules_of(game).ties; }

cg_status cg_highlow_set_starting_balance(cg_highlow *game, int64_t balance)
{
    cgi_highlow_rules rules = rules_of(game);
    rules.starting_balance = balance;
    return set_rules(game, rules);
}

int64_t cg_highlow_get_starting_balance(const cg_highlow *game)
{
    return rules_of(game).starting_balance;
}

cg_status cg_highlow_set_seed(cg_highlow *game, uint64_t seed)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK)
        cgi_source_set_seed(&game->seat.source, seed);
    return status;
}

cg_status cg_highlow_set_cards(cg_highlow *game, const cg_card *cards, size_t count)
{
    cg_status status = CGI_READY(game);
    return status == CG_OK ? cgi_source_set_cards(&game->seat.source, cards, count) : status;
}

cg_status cg_highlow_set_unseeded(cg_highlow *game)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK)
        cgi_source_set_unseeded(&game->seat.source);
    return status;
}

cg_source cg_highlow_get_source(const cg_highlow *game)
{
    return game ? game->seat.source.kind : CG_SOURCE_NONE;
}

cg_status cg_highlow_set_scores(cg_highlow *game, cg_scores *scores)
{
    cg_status status = CGI_READY(game);
    return status == CG_OK ? cgi_seat_set_scores(&game->seat, scores) : status;
}

const cg_records *cg_highlow_get_unsaved(const cg_highlow *game)
{
    return game ? &game->seat.unsaved : NULL;
}

cg_status cg_highlow_store_scores(cg_highlow *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    status = cgi_seat_store(&game->seat, &game->emitter, error);
    if (game->emitter.freed)
        cg_highlow_free(game);
    return status;
}

cg_status cg_highlow_take_unsaved(cg_highlow *game, cg_highlow *other)
{
    if (!game || !other || game == other)
        return CG_INVALID_ARGUMENT;
    if (game->emitter.busy || other->emitter.busy)
        return CG_IN_CALLBACK;
    return cgi_seat_take_unsaved(&game->seat, &other->seat);
}

cg_status cg_highlow_listen(cg_highlow *game, cg_listener listener, void *context, cg_token *token)
{
    return cgi_emitter_listen(game ? &game->emitter : NULL, listener, context, token);
}

cg_status cg_highlow_unlisten(cg_highlow *game, cg_token token)
{
    return cgi_emitter_unlisten(game ? &game->emitter : NULL, token);
}
