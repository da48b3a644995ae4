/* Keeping a history, and going back and forth in it. */
#include "core/array.h"
#include "game/commands.h"
#include "game/fair.h"
#include "game/save_file.h"
#include "game/scoring.h"

void cgi_history_restart(cg_game *game)
{
    cgi_history *history = &game->history;
    history->whole = history->wanted && game->phase == game->type->first_phase;
    history->count = history->planned = history->foreign = 0;
}

cg_status cg_game_keep_history(cg_game *game, bool keep)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK && !keep && cgi_is_fair(game))
        return CG_NOT_AVAILABLE;
    if (status == CG_OK && keep != game->history.wanted) {
        free(game->history.moves);
        game->history = (cgi_history){.wanted = keep};
        game->keeps_books = true;
        cgi_history_restart(game);
        cgi_save_file_update(game, NULL);
    }
    return status;
}

void cgi_move_complete(cgi_move *move, const cgi_turn *turn)
{
    for (size_t i = 0; i < turn->count; i++) {
        const cg_event *event = &turn->events[i];
        if (event->kind == CG_EVENT_CARD_DEALT)
            move->cards[move->card_count++] = event->card;
        else if (event->kind == CG_EVENT_BET_PLACED)
            move->bet = event->amount;
        else if (event->kind == CG_EVENT_GAME_OVER)
            move->winner = event->winner;
    }
}

bool cgi_history_reserve(cgi_history *history)
{
    cgi_move *moves = NULL;
    if (history->count < CG_HISTORY_MAX_MOVES)
        moves =
            cgi_array_grow(history->moves, &history->capacity, history->count + 1, sizeof *moves);
    if (moves)
        history->moves = moves;
    return moves != NULL;
}

void cgi_history_add(cgi_history *history, const cgi_move *move, bool starts)
{
    if (!history->whole || (history->count == 0 && !starts))
        return;
    if (!cgi_history_reserve(history)) {
        free(history->moves);
        *history = (cgi_history){.wanted = true};
        return;
    }
    cgi_move *slot = &history->moves[history->count++];
    if (history->count > history->planned || slot->command != move->command ||
        slot->bet != move->bet)
        history->planned = 0;
    *slot = *move;
}

cg_status cgi_history_clone(cgi_history *clone, const cgi_history *history)
{
    *clone = (cgi_history){.wanted = history->wanted, .whole = history->whole};
    if (history->count == 0)
        return CG_OK;
    clone->moves = cgi_array_grow(NULL, &clone->capacity, history->count, sizeof *clone->moves);
    if (!clone->moves)
        return CG_OUT_OF_MEMORY;
    memcpy(clone->moves, history->moves, history->count * sizeof *clone->moves);
    clone->count = history->count;
    clone->foreign = history->foreign;
    return CG_OK;
}

bool cg_game_can_undo(const cg_game *game)
{
    return game && game->history.count > 0 && !cgi_is_recorded(game) && !cgi_is_fair(game);
}

cg_status cg_game_undo(cg_game *game)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return status;
    if (!cg_game_can_undo(game))
        return CG_NOT_AVAILABLE;
    cgi_history *history = &game->history;
    const cgi_move *move = &history->moves[history->count - 1];
    if (history->count == history->foreign)
        history->foreign--;
    else if (cgi_source_put_back(&game->source, move->cards, move->card_count) != CG_OK)
        return CG_OUT_OF_MEMORY;
    history->count--;

    cg_phase before = game->phase;
    game->phase = (cg_phase)move->phase_before;
    cgi_game_put_table(game, &move->table_before);
    game->wins[move->winner] -= move->winner != CG_SIDE_NONE;
    game->credits.was_practice = history->count > 0;
    cgi_update_id(game);
    cgi_turn turn = {0};
    cgi_emit(&turn, CG_EVENT_MOVE_UNDONE);
    return cgi_save_and_deliver(game, before, NULL, &turn);
}
