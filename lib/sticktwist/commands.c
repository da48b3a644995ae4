/* Stick or Twist's commands, and its descriptor. */
#include "game/commands.h"
#include "sticktwist/handle.h"

static void clear_table(cg_game *game)
{
    ((cg_sticktwist *)game)->table = (cgi_sticktwist_table){.pile = cgi_pile_full(CGI_SUITS)};
}

/* Draws until the player must move or the game is over, which takes at most `most` cards. After a
 * failure the game is half changed. */
CGI_ALWAYS_INLINE cg_status draw_cards(cg_sticktwist *game, cgi_position at, int most,
                                       bool is_seeded, cgi_turn *turn)
{
    cgi_sticktwist_table *table = &game->table;
    cgi_sticktwist_rules rules = game->rules;
    cgi_entropy entropy;
    entropy.left = 0;
    CGI_UNROLL
    for (int drawn = 0; drawn < most; drawn++) {
        cg_side side = cgi_side_to_draw(at);
        if (side == CG_SIDE_NONE)
            break;
        cg_card card;
        cg_status status = CG_OK;
        if (is_seeded)
            card = cgi_source_draw_seeded(&game->any.source, &table->pile);
        else
            status = cgi_source_draw(&game->any.source, &entropy, &table->pile, &card);
        if (status != CG_OK)
            return status;
        at = cgi_after_card(&rules, at, cgi_card_value(card));
        table->cards[side][table->counts[side]++] = (uint8_t)card;
        cgi_emit_card(turn, (cg_place)side, card)->total = (uint8_t)cgi_total_of(at, side);
    }
    table->position = at;
    return CG_OK;
}

/* Deals every card or none. Inlined, so that each command gets straight code for its steps. */
CGI_ALWAYS_INLINE cg_status deal(cg_sticktwist *game, cgi_position at, int most, cgi_turn *turn)
{
    cgi_source *source = &game->any.source;
    if (source->kind == CG_SOURCE_SEEDED) {
        /* This cannot fail, so there is nothing to keep for undoing it. */
        draw_cards(game, at, most, true, turn);
    } else {
        size_t next = source->next;
        size_t word = source->word;
        cgi_sticktwist_table before = game->table;
        cg_status status = draw_cards(game, at, most, false, turn);
        if (status != CG_OK) {
            source->next = next;
            source->word = word;
            game->table = before;
            turn->count = 0;
            return status;
        }
    }
    cgi_position end = game->table.position;
    game->any.phase = end.step == CGI_STEP_DONE ? CG_PHASE_OVER : CG_PHASE_PLAYING;
    if (end.step == CGI_STEP_DONE) {
        game->any.wins[end.winner]++;
        game->any.ending.value = end.winner;
        cg_event *over = cgi_emit(turn, CG_EVENT_GAME_OVER);
        over->winner = (uint8_t)end.winner;
        over->reason = (uint8_t)end.reason;
    }
    return CG_OK;
}

CGI_ALWAYS_INLINE cg_status play(cg_sticktwist *game, cg_command command, cgi_turn *turn)
{
    switch (command) {
    case CG_COMMAND_START:
        cgi_emit(turn, CG_EVENT_GAME_STARTED);
        return deal(game, (cgi_position){0}, 4, turn);
    case CG_COMMAND_TWIST:
        return deal(game, cgi_after_move(&game->rules, game->table.position, command), 2, turn);
    case CG_COMMAND_STICK:
        return deal(game, cgi_after_move(&game->rules, game->table.position, command),
                    CG_STICKTWIST_MAX_CARDS - 1, turn);
    case CG_COMMAND_FORFEIT:
        return deal(game, cgi_forfeit(game->table.position), 0, turn);
    case CG_COMMAND_PLAY_AGAIN:
        clear_table(&game->any);
        cgi_emit(turn, CG_EVENT_TABLE_CLEARED);
        game->any.phase = CG_PHASE_OPENING;
        return CG_OK;
    default:
        game->any.phase = CG_PHASE_EXITED;
        return CG_OK;
    }
}

static cg_status play_any(cg_game *game, cg_command command, cgi_offer offer, cgi_turn *turn)
{
    (void)offer;
    return play((cg_sticktwist *)game, command, turn);
}

static void view(const cg_game *game, cgi_view *view)
{
    const cgi_sticktwist_table *table = &((const cg_sticktwist *)game)->table;
    *view = (cgi_view){
        .figures = {{"player_total", table->position.player, "Your Total", false, CG_PLACE_PLAYER},
                    {"computer_total", table->position.computer, "Computer's Total", false,
                     CG_PLACE_COMPUTER}},
        .reason = table->position.reason};
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++) {
        cgi_laid_cards *hand = &view->places[side - CG_SIDE_PLAYER];
        hand->place = (cg_place)side;
        for (; hand->count < table->counts[side]; hand->count++)
            hand->cards[hand->count] = table->cards[side][hand->count];
    }
}

static const cg_command commands[] = {CG_COMMAND_START, CG_COMMAND_SCORES,     CG_COMMAND_STICK,
                                      CG_COMMAND_TWIST, CG_COMMAND_PLAY_AGAIN, CG_COMMAND_EXIT,
                                      CG_COMMAND_NONE};

const cgi_game_type cgi_sticktwist_type = {
    .name = "stick-or-twist",
    .title = "Stick or Twist",
    CGI_HANDLE_LAYOUT(cg_sticktwist),
    .options = cgi_sticktwist_options,
    .commands = commands,
    .first_phase = CG_PHASE_OPENING,
    .allows = cgi_sticktwist_allows,
    .is_running = cgi_sticktwist_is_running,
    .clear_table = clear_table,
    .play = play_any,
    .view = view,
    .say = cgi_sticktwist_say,
    .write_table = cgi_sticktwist_write_table,
    .read_table = cgi_sticktwist_read_table,
    .hint = cgi_sticktwist_hint,
#ifndef CGI_PLAY_ONLY /* which the JavaScript package defines, to keep its download small */
    .simulate = cgi_sticktwist_simulate,
    .columns = cgi_sticktwist_columns,
    .stepper = &cgi_sticktwist_stepper,
#endif
};

CGI_ALWAYS_INLINE cg_status run(cg_sticktwist *game, cg_command command)
{
    if (!cgi_is_plain((cg_game *)game) || !cgi_sticktwist_allows(game->any.phase, command))
        return cgi_run_command((cg_game *)game, command, (cgi_offer){0}, NULL);
    cg_phase before = game->any.phase;
    cgi_turn turn;
    turn.count = 0;
    return cgi_deliver(&game->any, before, &turn, play(game, command, &turn));
}

cg_status cg_sticktwist_start(cg_sticktwist *game) { return run(game, CG_COMMAND_START); }

cg_status cg_sticktwist_stick(cg_sticktwist *game) { return run(game, CG_COMMAND_STICK); }

cg_status cg_sticktwist_twist(cg_sticktwist *game) { return run(game, CG_COMMAND_TWIST); }

cg_status cg_sticktwist_play_again(cg_sticktwist *game) { return run(game, CG_COMMAND_PLAY_AGAIN); }

cg_status cg_sticktwist_exit(cg_sticktwist *game) { return run(game, CG_COMMAND_EXIT); }
