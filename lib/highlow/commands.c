/* High or Low's commands. Each validates, commits and then delivers. */
#include "core/names.h"
#include "highlow/handle.h"

static cg_status may(const cg_highlow *game, cg_command command)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK && !cgi_highlow_allows(game->seat.phase, command))
        return CG_NOT_AVAILABLE;
    return status;
}

static void deliver(cg_highlow *game, const cgi_events *events)
{
    if (cgi_emitter_deliver(&game->emitter, events->items, events->count))
        cg_highlow_free(game);
}

/* Every command that succeeds moves to another phase. */
static cg_status finish(cg_highlow *game, cg_phase phase, cgi_events *events)
{
    game->seat.phase = phase;
    cgi_events_add(events, CG_EVENT_PHASE_CHANGED)->phase = (uint8_t)phase;
    deliver(game, events);
    return CG_OK;
}

/* Like finish(), but ends the game if one is running. Going to `idle` also clears the table. */
static cg_status finish_game(cg_highlow *game, cg_reason reason, cg_phase phase, cgi_events *events)
{
    cg_phase before = game->seat.phase;
    cg_record score = {.kind = CG_RECORD_HIGH_SCORE, .value = game->table.purse.high_score};
    cg_error *error = NULL;

    game->seat.phase = phase;
    game->table.bet = 0;
    if (phase == CG_PHASE_IDLE)
        game->table = cgi_highlow_empty_table(&game->rules);
    if (cgi_highlow_is_running(before)) {
        cgi_events_add(events, CG_EVENT_GAME_OVER)->reason = (uint8_t)reason;
        error = cgi_seat_record(&game->seat, &game->emitter, score, events);
    }
    if (phase == CG_PHASE_IDLE)
        cgi_events_add(events, CG_EVENT_TABLE_CLEARED)->balance = game->table.purse.balance;
    finish(game, phase, events);
    cg_error_free(error);
    return CG_OK;
}

static void add_card(cgi_events *events, cg_place place, cg_card card)
{
    cg_event *event = cgi_events_add(events, CG_EVENT_CARD_DEALT);
    event->place = (uint8_t)place;
    event->card = (uint8_t)card;
}

static void move_card(cgi_highlow_table *table, cgi_events *events)
{
    table->left = table->right;
    table->right = CG_CARD_NONE;
    cgi_events_add(events, CG_EVENT_CARD_MOVED)->card = (uint8_t)table->left;
}

cg_status cg_highlow_begin(cg_highlow *game)
{
    cg_status status = may(game, CG_COMMAND_BEGIN);
    if (status == CG_OK)
        status = cgi_seat_reserve(&game->seat);
    if (status != CG_OK)
        return status;
    cgi_pile pile = cgi_pile_full(game->rules.suits);
    status = cgi_source_draw(&game->seat.source, &pile, &game->table.left);
    if (status != CG_OK)
        return status;

    cgi_events events = {0};
    cgi_events_add(&events, CG_EVENT_GAME_STARTED)->balance = game->table.purse.balance;
    add_card(&events, CG_PLACE_LEFT, game->table.left);
    return finish(game, CG_PHASE_BETTING, &events);
}

static cg_status place_bet(cg_highlow *game, cgi_offer offer)
{
    cg_status status = may(game, CG_COMMAND_BET);
    if (status != CG_OK)
        return status;
    cgi_events events = {0};
    cg_verdict verdict = cgi_judge_offer(offer, game->table.purse.balance);
    if (verdict != CG_VERDICT_VALID) {
        cgi_events_add(&events, CG_EVENT_BET_REJECTED)->verdict = (uint8_t)verdict;
        deliver(game, &events);
        return CG_INVALID_BET;
    }
    if (game->seat.phase == CG_PHASE_REVEALED)
        move_card(&game->table, &events);
    game->table.bet = offer.amount;
    cgi_events_add(&events, CG_EVENT_BET_PLACED)->amount = offer.amount;
    return finish(game, CG_PHASE_GUESSING, &events);
}

cg_status cg_highlow_bet(cg_highlow *game, int64_t amount)
{
    return place_bet(game, (cgi_offer){.amount = amount});
}

cg_status cg_highlow_bet_text(cg_highlow *game, const char *text, size_t length)
{
    if (!text && length > 0)
        return CG_INVALID_ARGUMENT;
    return place_bet(game, cgi_offer_from_text(text, length));
}

static cg_status make_guess(cg_highlow *game, cg_command guess)
{
    cg_status status = may(game, guess);
    if (status != CG_OK)
        return status;
    cgi_highlow_table *table = &game->table;
    cgi_pile pile = cgi_highlow_right_cards(&game->rules, table->left);
    status = cgi_source_draw(&game->seat.source, &pile, &table->right);
    if (status != CG_OK)
        return status;

    cg_outcome outcome = cgi_highlow_outcome(&game->rules, guess, table->left, table->right);
    cgi_purse purse =
        cgi_highlow_settle(table->purse, table->bet, cgi_highlow_gain(&game->rules, outcome));
    cgi_events events = {0};
    add_card(&events, CG_PLACE_RIGHT, table->right);
    cg_event *settled = cgi_events_add(&events, CG_EVENT_BET_SETTLED);
    settled->guess = (uint8_t)guess;
    settled->outcome = (uint8_t)outcome;
    settled->amount = table->bet;
    settled->change = purse.balance - table->purse.balance;
    settled->balance = purse.balance;
    table->purse = purse;
    table->bet = 0;

    cg_reason ending = cgi_highlow_ending(purse.balance);
    if (ending != CG_REASON_NONE)
        return finish_game(game, ending, CG_PHASE_OVER, &events);
    return finish(game, CG_PHASE_REVEALED, &events);
}

cg_status cg_highlow_higher(cg_highlow *game) { return make_guess(game, CG_COMMAND_HIGHER); }

cg_status cg_highlow_lower(cg_highlow *game) { return make_guess(game, CG_COMMAND_LOWER); }

cg_status cg_highlow_next(cg_highlow *game)
{
    cg_status status = may(game, CG_COMMAND_NEXT);
    if (status != CG_OK)
        return status;
    cgi_events events = {0};
    move_card(&game->table, &events);
    return finish(game, CG_PHASE_BETTING, &events);
}

cg_status cg_highlow_reset(cg_highlow *game)
{
    cg_status status = may(game, CG_COMMAND_RESET);
    if (status != CG_OK)
        return status;
    return finish_game(game, CG_REASON_RESET, CG_PHASE_IDLE, &(cgi_events){0});
}

cg_status cg_highlow_exit(cg_highlow *game)
{
    cg_status status = may(game, CG_COMMAND_EXIT);
    if (status != CG_OK)
        return status;
    return finish_game(game, CG_REASON_EXIT, CG_PHASE_EXITED, &(cgi_events){0});
}

cg_status cg_highlow_run(cg_highlow *game, cg_command command, const char *text, size_t length)
{
    switch (command) {
    case CG_COMMAND_BEGIN:
        return cg_highlow_begin(game);
    case CG_COMMAND_BET:
        return cg_highlow_bet_text(game, text, length);
    case CG_COMMAND_HIGHER:
    case CG_COMMAND_LOWER:
        return make_guess(game, command);
    case CG_COMMAND_NEXT:
        return cg_highlow_next(game);
    case CG_COMMAND_RESET:
        return cg_highlow_reset(game);
    case CG_COMMAND_EXIT:
        return cg_highlow_exit(game);
    default:
        return CG_INVALID_ARGUMENT;
    }
}

cg_command cg_highlow_command_at(size_t index)
{
    static const cg_command commands[] = {CG_COMMAND_BEGIN, CG_COMMAND_BET,  CG_COMMAND_HIGHER,
                                          CG_COMMAND_LOWER, CG_COMMAND_NEXT, CG_COMMAND_RESET,
                                          CG_COMMAND_EXIT};
    return index < CGI_COUNT(commands) ? commands[index] : CG_COMMAND_NONE;
}

bool cg_highlow_is_legal(const cg_highlow *game, cg_command command)
{
    return game && cgi_highlow_allows(game->seat.phase, command);
}
