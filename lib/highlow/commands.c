/* High or Low's commands, and its descriptor. */
#include "game/commands.h"
#include "highlow/handle.h"

static void clear_table(cg_game *any)
{
    cg_highlow *game = (cg_highlow *)any;
    game->table = (cgi_highlow_table){.purse = cgi_highlow_opening_purse(&game->rules),
                                      .left = CG_CARD_NONE,
                                      .right = CG_CARD_NONE};
}

static cg_status enter(cg_highlow *game, cg_phase phase)
{
    game->any.phase = phase;
    return CG_OK;
}

static void end_game(cg_highlow *game, cg_reason reason, cgi_turn *turn)
{
    if (!cgi_highlow_is_running(game->any.phase))
        return;
    game->table.bet = 0;
    game->table.reason = reason;
    cgi_emit(turn, CG_EVENT_GAME_OVER)->reason = (uint8_t)reason;
    game->any.ending =
        (cgi_ending){.value = game->table.purse.high_score,
                     .final_balance = game->table.purse.balance,
                     .wagered = game->table.wagered_is_unknown ? 0 : game->table.wagered};
}

static void move_card(cgi_highlow_table *table, cgi_turn *turn)
{
    table->left = table->right;
    table->right = CG_CARD_NONE;
    table->round = (cgi_highlow_round){0};
    cgi_emit(turn, CG_EVENT_CARD_MOVED)->card = (uint8_t)table->left;
}

CGI_ALWAYS_INLINE cg_status draw(cg_highlow *game, cgi_pile pile, cg_card *card)
{
    if (game->any.source.kind == CG_SOURCE_SEEDED) {
        *card = cgi_source_draw_seeded(&game->any.source, &pile);
        return CG_OK;
    }
    cgi_entropy entropy;
    entropy.left = 0;
    return cgi_source_draw(&game->any.source, &entropy, &pile, card);
}

static cg_status begin(cg_highlow *game, cgi_turn *turn)
{
    cg_status status = draw(game, cgi_highlow_deck(&game->rules), &game->table.left);
    if (status != CG_OK)
        return status;
    cgi_emit(turn, CG_EVENT_GAME_STARTED)->balance = game->table.purse.balance;
    cgi_emit_card(turn, CG_PLACE_LEFT, game->table.left);
    return enter(game, CG_PHASE_BETTING);
}

CGI_ALWAYS_INLINE cg_status place_bet(cg_highlow *game, cgi_offer offer, cgi_turn *turn)
{
    cg_verdict verdict = cgi_judge_offer(game->rules.limits, offer, game->table.purse.balance);
    if (verdict != CG_VERDICT_VALID)
        return cgi_refuse_bet(&game->any, verdict, turn);
    if (game->any.phase == CG_PHASE_REVEALED)
        move_card(&game->table, turn);
    game->table.bet = offer.amount;
    cgi_emit(turn, CG_EVENT_BET_PLACED)->amount = offer.amount;
    return enter(game, CG_PHASE_GUESSING);
}

CGI_ALWAYS_INLINE cg_status make_guess(cg_highlow *game, cg_command guess, cgi_turn *turn)
{
    const cgi_highlow_rules *rules = &game->rules;
    cgi_highlow_table *table = &game->table;
    cg_status status = draw(game, cgi_highlow_right_cards(rules, table->left), &table->right);
    if (status != CG_OK)
        return status;
    cg_outcome outcome = cgi_highlow_outcome(rules, guess, table->left, table->right);
    cgi_price price = {0, 1};
    if (outcome == CG_OUTCOME_WON) /* only then, since a price by the odds has to count the deck */
        price = cgi_highlow_price(rules, guess, table->left);
    cgi_purse purse =
        cgi_highlow_settle(table->purse, cgi_highlow_gain(outcome, price, table->bet));
    table->round = (cgi_highlow_round){guess, outcome, purse.balance - table->purse.balance};
    cgi_emit_card(turn, CG_PLACE_RIGHT, table->right);
    cg_event *settled = cgi_emit(turn, CG_EVENT_BET_SETTLED);
    settled->guess = (uint8_t)guess;
    settled->outcome = (uint8_t)outcome;
    settled->amount = table->bet;
    settled->change = table->round.change;
    settled->balance = purse.balance;
    table->purse = purse;
    table->wagered = cgi_lesser(table->wagered + table->bet, CG_BANK_LIMIT);
    table->bet = 0;

    cg_reason ending = cgi_highlow_ending(rules->limits, purse.balance);
    if (ending == CG_REASON_NONE)
        return enter(game, CG_PHASE_REVEALED);
    end_game(game, ending, turn);
    return enter(game, CG_PHASE_OVER);
}

CGI_ALWAYS_INLINE cg_status play(cg_highlow *game, cg_command command, cgi_offer offer,
                                 cgi_turn *turn)
{
    switch (command) {
    case CG_COMMAND_BEGIN:
        return begin(game, turn);
    case CG_COMMAND_BET:
        return place_bet(game, offer, turn);
    case CG_COMMAND_NEXT:
        move_card(&game->table, turn);
        return enter(game, CG_PHASE_BETTING);
    case CG_COMMAND_RESET:
        end_game(game, CG_REASON_RESET, turn);
        clear_table(&game->any);
        cgi_emit(turn, CG_EVENT_TABLE_CLEARED)->balance = game->table.purse.balance;
        return enter(game, CG_PHASE_IDLE);
    case CG_COMMAND_EXIT:
        end_game(game, CG_REASON_EXIT, turn);
        return enter(game, CG_PHASE_EXITED);
    default:
        return make_guess(game, command, turn);
    }
}

static cg_status play_any(cg_game *game, cg_command command, cgi_offer offer, cgi_turn *turn)
{
    return play((cg_highlow *)game, command, offer, turn);
}

static void view(const cg_game *any, cgi_view *view)
{
    const cgi_highlow_table *table = &((const cg_highlow *)any)->table;
    *view = (cgi_view){
        .places = {{CG_PLACE_LEFT, 1, {table->left}}, {CG_PLACE_RIGHT, 1, {table->right}}},
        .figures = {{"balance", table->purse.balance, "Balance", true, CG_PLACE_NONE},
                    {"bet", table->bet, "Bet", true, CG_PLACE_NONE}},
        .reason = table->reason};
}

static const cg_command commands[] = {CG_COMMAND_BEGIN, CG_COMMAND_BET,  CG_COMMAND_HIGHER,
                                      CG_COMMAND_LOWER, CG_COMMAND_NEXT, CG_COMMAND_RESET,
                                      CG_COMMAND_EXIT,  CG_COMMAND_NONE};

const cgi_game_type cgi_highlow_type = {
    .name = "high-or-low",
    .title = "High or Low",
    CGI_HANDLE_LAYOUT(cg_highlow),
    .options = cgi_highlow_options,
    .commands = commands,
    .first_phase = CG_PHASE_IDLE,
    .allows = cgi_highlow_allows,
    .is_running = cgi_highlow_is_running,
    .clear_table = clear_table,
    .play = play_any,
    .view = view,
    .say = cgi_highlow_say,
    .write_table = cgi_highlow_write_table,
    .read_table = cgi_highlow_read_table,
    .options_agree = cgi_highlow_options_agree,
    .stakes = cgi_highlow_stakes,
    .expected_change = cgi_highlow_expected_change,
    .hint = cgi_highlow_hint,
#ifndef CGI_PLAY_ONLY /* which the JavaScript package defines, to keep its download small */
    .simulate = cgi_highlow_simulate,
    .columns = cgi_highlow_columns,
    .stepper = &cgi_highlow_stepper,
#endif
};

CGI_ALWAYS_INLINE cg_status run(cg_highlow *game, cg_command command, cgi_offer offer)
{
    if (!cgi_is_plain((cg_game *)game) || !cgi_highlow_allows(game->any.phase, command))
        return cgi_run_command((cg_game *)game, command, offer, NULL);
    cg_phase before = game->any.phase;
    cgi_turn turn;
    turn.count = 0;
    return cgi_deliver(&game->any, before, &turn, play(game, command, offer, &turn));
}

cg_status cg_highlow_bet(cg_highlow *game, int64_t amount)
{
    return run(game, CG_COMMAND_BET, (cgi_offer){.amount = amount});
}

cg_status cg_highlow_begin(cg_highlow *game) { return run(game, CG_COMMAND_BEGIN, (cgi_offer){0}); }

cg_status cg_highlow_higher(cg_highlow *game)
{
    return run(game, CG_COMMAND_HIGHER, (cgi_offer){0});
}

cg_status cg_highlow_lower(cg_highlow *game) { return run(game, CG_COMMAND_LOWER, (cgi_offer){0}); }

cg_status cg_highlow_next(cg_highlow *game) { return run(game, CG_COMMAND_NEXT, (cgi_offer){0}); }

cg_status cg_highlow_reset(cg_highlow *game) { return run(game, CG_COMMAND_RESET, (cgi_offer){0}); }

cg_status cg_highlow_exit(cg_highlow *game) { return run(game, CG_COMMAND_EXIT, (cgi_offer){0}); }
