/* Stick or Twist's commands. Each validates, commits and then delivers. */
#include "core/names.h"
#include "sticktwist/handle.h"

enum { MOST_CARDS_IN_A_COMMAND = 4 };

static cg_status may(const cg_sticktwist *game, cg_command command)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK && !cgi_sticktwist_allows(game->seat.phase, command))
        return CG_NOT_AVAILABLE;
    return status;
}

static cg_status deliver(cg_sticktwist *game, const cg_event *events, size_t count)
{
    if (cgi_emitter_deliver(&game->emitter, events, count))
        cg_sticktwist_free(game);
    return CG_OK;
}

static cg_status change_phase(cg_sticktwist *game, cg_phase phase, cgi_events *events)
{
    game->seat.phase = phase;
    cgi_events_add(events, CG_EVENT_PHASE_CHANGED)->phase = (uint8_t)phase;
    return deliver(game, events->items, events->count);
}

static cg_status end_game(cg_sticktwist *game, cgi_events *events)
{
    cgi_position end = game->table.position;
    game->seat.phase = CG_PHASE_OVER;
    game->wins[end.winner]++;
    cg_event *over = cgi_events_add(events, CG_EVENT_GAME_OVER);
    over->winner = (uint8_t)end.winner;
    over->reason = (uint8_t)end.reason;
    cg_record win = {.kind = CG_RECORD_WIN, .value = end.winner};
    cg_error *error = cgi_seat_record(&game->seat, &game->emitter, win, events);
    change_phase(game, CG_PHASE_OVER, events);
    cg_error_free(error);
    return CG_OK;
}

/* Draws until the player must move or the game is over. After a failure the game is half changed.
 */
CGI_ALWAYS_INLINE cg_status draw_cards(cg_sticktwist *game, cgi_position at, cgi_events *events)
{
    cgi_sticktwist_table *table = &game->table;
    CGI_UNROLL
    for (int drawn = 0; drawn < MOST_CARDS_IN_A_COMMAND; drawn++) {
        cg_side side = cgi_side_to_draw(at);
        if (side == CG_SIDE_NONE)
            break;
        cg_card card;
        cg_status status = cgi_source_draw(&game->seat.source, &table->pile, &card);
        if (status != CG_OK)
            return status;
        at = cgi_after_card(at, cgi_card_value(card), game->computer_cards);
        table->cards[side][table->counts[side]++] = (uint8_t)card;
        cg_event *dealt = cgi_events_add(events, CG_EVENT_CARD_DEALT);
        dealt->place = (uint8_t)side;
        dealt->card = (uint8_t)card;
        dealt->total = (uint8_t)cgi_total_of(at, side);
    }
    table->position = at;
    return CG_OK;
}

/* All of the cards, or none. It is inlined so that each command gets straight code for its steps.
 */
CGI_ALWAYS_INLINE cg_status deal(cg_sticktwist *game, cgi_position at, cgi_events *events)
{
    cgi_source *source = &game->seat.source;
    if (source->kind == CG_SOURCE_SEEDED) {
        draw_cards(game, at, events); /* cannot fail, so there is nothing to keep for undoing it */
    } else {
        size_t next = source->next;
        cgi_sticktwist_table before = game->table;
        cg_status status = draw_cards(game, at, events);
        if (status != CG_OK) {
            source->next = next;
            game->table = before;
            return status;
        }
    }
    if (game->table.position.step == CGI_STEP_DONE)
        return end_game(game, events);
    if (game->seat.phase != CG_PHASE_PLAYING)
        return change_phase(game, CG_PHASE_PLAYING, events);
    return deliver(game, events->items, events->count);
}

cg_status cg_sticktwist_start(cg_sticktwist *game)
{
    cg_status status = may(game, CG_COMMAND_START);
    if (status == CG_OK)
        status = cgi_seat_reserve(&game->seat);
    if (status != CG_OK)
        return status;
    cgi_events events;
    events.count = 0;
    cgi_events_add(&events, CG_EVENT_GAME_STARTED);
    return deal(game, (cgi_position){0}, &events);
}

CGI_ALWAYS_INLINE cg_status make_move(cg_sticktwist *game, cg_command move)
{
    cg_status status = may(game, move);
    if (status != CG_OK)
        return status;
    cgi_events events;
    events.count = 0;
    return deal(game, cgi_after_move(game->table.position, move), &events);
}

cg_status cg_sticktwist_stick(cg_sticktwist *game) { return make_move(game, CG_COMMAND_STICK); }

cg_status cg_sticktwist_twist(cg_sticktwist *game) { return make_move(game, CG_COMMAND_TWIST); }

static cg_status report_stored_wins(cg_sticktwist *game, cg_error **error)
{
    cg_summary *summary;
    game->emitter.busy = true;
    cg_status status = cg_scores_summarize(game->seat.scores, &summary, error);
    uint64_t wins[CGI_SIDE_SLOTS] = {
        [CG_SIDE_PLAYER] = cg_summary_get_wins(summary, CG_SIDE_PLAYER),
        [CG_SIDE_COMPUTER] = cg_summary_get_wins(summary, CG_SIDE_COMPUTER)};
    cg_summary_free(summary);
    /* Even an empty delivery ends the call, and frees a game that the repository freed. */
    deliver(game, &(cg_event){.kind = CG_EVENT_WINS_REPORTED, .wins = wins}, status == CG_OK);
    return status;
}

cg_status cg_sticktwist_scores(cg_sticktwist *game, cg_error **error)
{
    cg_status status = may(game, CG_COMMAND_SCORES);
    cgi_report(error, status);
    if (status != CG_OK)
        return status;
    if (game->seat.scores)
        return report_stored_wins(game, error);
    return deliver(game, &(cg_event){.kind = CG_EVENT_WINS_REPORTED, .wins = game->wins}, 1);
}

cg_status cg_sticktwist_play_again(cg_sticktwist *game)
{
    cg_status status = may(game, CG_COMMAND_PLAY_AGAIN);
    if (status != CG_OK)
        return status;
    game->table = cgi_sticktwist_empty_table();
    cgi_events events;
    events.count = 0;
    cgi_events_add(&events, CG_EVENT_TABLE_CLEARED);
    return change_phase(game, CG_PHASE_OPENING, &events);
}

cg_status cg_sticktwist_exit(cg_sticktwist *game)
{
    cg_status status = may(game, CG_COMMAND_EXIT);
    return status == CG_OK ? change_phase(game, CG_PHASE_EXITED, &(cgi_events){0}) : status;
}

cg_status cg_sticktwist_run(cg_sticktwist *game, cg_command command, cg_error **error)
{
    switch (command) {
    case CG_COMMAND_START:
        return cgi_report(error, cg_sticktwist_start(game));
    case CG_COMMAND_SCORES:
        return cg_sticktwist_scores(game, error);
    case CG_COMMAND_STICK:
        return cgi_report(error, cg_sticktwist_stick(game));
    case CG_COMMAND_TWIST:
        return cgi_report(error, cg_sticktwist_twist(game));
    case CG_COMMAND_PLAY_AGAIN:
        return cgi_report(error, cg_sticktwist_play_again(game));
    case CG_COMMAND_EXIT:
        return cgi_report(error, cg_sticktwist_exit(game));
    default:
        return cg_error_set(error, CG_INVALID_ARGUMENT, "That is not a command of Stick or Twist.");
    }
}

cg_command cg_sticktwist_command_at(size_t index)
{
    static const cg_command commands[] = {CG_COMMAND_START, CG_COMMAND_SCORES,     CG_COMMAND_STICK,
                                          CG_COMMAND_TWIST, CG_COMMAND_PLAY_AGAIN, CG_COMMAND_EXIT};
    return index < CGI_COUNT(commands) ? commands[index] : CG_COMMAND_NONE;
}

bool cg_sticktwist_is_legal(const cg_sticktwist *game, cg_command command)
{
    return game && cgi_sticktwist_allows(game->seat.phase, command);
}
