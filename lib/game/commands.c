#include "game/commands.h"

#include "game/fair.h"
#include "game/save_file.h"
#include "game/scoring.h"
#include "scores/scores.h"

#include <stdlib.h>

/* A move that clears away a practice or unrecorded hand, with no winner. */
#define ABANDON CG_COMMAND_NONE

cg_status cgi_save_and_deliver(cg_game *game, cg_phase before, const cgi_move *move, cgi_turn *turn)
{
    cg_error *error;
    if (cgi_save_file_add_move(game, move, &error) != CG_OK)
        cgi_emit(turn, CG_EVENT_SAVE_FAILED)->message = cg_error_get_message(error);
    cgi_deliver(game, before, turn, CG_OK);
    cg_error_free(error);
    return CG_OK;
}

/* Adds, just after the end of the game, the event that says how storing its score went. */
static void store_score(cg_game *game, cgi_turn *turn, const cg_record *record, cg_error **error)
{
    /* If the program dies while the score is being stored, the file still has it. */
    cgi_save_file_update(game, NULL);
    cg_event stored = {.kind = CG_EVENT_SCORE_RECORDED, .record = record};
    if (cgi_store_unsaved(game, &stored.repeat, error) != CG_OK)
        stored =
            (cg_event){.kind = CG_EVENT_SCORE_UNSAVED, .message = cg_error_get_message(*error)};
    size_t at = cgi_find_event(turn, CG_EVENT_GAME_OVER) + 1;
    memmove(&turn->events[at + 1], &turn->events[at], (turn->count++ - at) * sizeof stored);
    turn->events[at] = stored;
}

/* Forgets what belonged to a game that has ended or been cleared away. */
static void move_on(cg_game *game, const cgi_proof *next_proof, cgi_turn *turn)
{
    if (game->phase == game->type->first_phase) {
        cgi_history_restart(game);
        game->credits.was_practice = false;
        if (cgi_is_fair(game)) {
            cgi_use_proof(game, next_proof);
            turn->events[cgi_find_event(turn, CG_EVENT_TABLE_CLEARED)].commitment =
                game->proof.commitment;
        }
    }
    cgi_update_id(game);
}

/* Records the game that has just ended, and reveals its key. */
static cg_status close_books(cg_game *game, cg_phase before, const cgi_proof *next_proof,
                             cgi_turn *turn)
{
    bool recorded = cgi_is_recorded(game);
    char *history = recorded || cgi_is_fair(game) ? cgi_game_text(game, cg_game_get_history) : NULL;
    cgi_proof used = game->proof; /* a copy, since Reset replaces it before the events go out */
    cgi_revealed revealed = {used.key, history};
    if (cgi_is_fair(game))
        turn->events[cgi_find_event(turn, CG_EVENT_GAME_OVER)].revealed = &revealed;
    cgi_game_record made;
    if (recorded) {
        cgi_ensure_id(game); /* a score with no id is better than none */
        cgi_make_record(game, &made);
        made.record.history = history;
        cgi_records_add_score(&game->unsaved, &made.record);
    }
    move_on(game, next_proof, turn);
    cg_error *error = NULL;
    if (recorded && !game->holds_scores)
        store_score(game, turn, &made.record, &error);
    cgi_save_and_deliver(game, before, NULL, turn);
    free(history);
    cg_error_free(error);
    return CG_OK;
}

static cg_status keep_books(cg_game *game, cgi_move *move, const cgi_proof *next_proof,
                            cgi_turn *turn)
{
    cg_phase before = (cg_phase)move->phase_before;
    cgi_move_complete(move, turn);
    cgi_history_add(&game->history, move,
                    cgi_find_event(turn, CG_EVENT_GAME_STARTED) < turn->count);
    if (cgi_find_event(turn, CG_EVENT_GAME_OVER) < turn->count)
        return close_books(game, before, next_proof, turn);
    move_on(game, next_proof, turn);
    bool goes_on = game->type->is_running(before) && cg_game_is_running(game);
    return cgi_save_and_deliver(game, before, goes_on ? move : NULL, turn);
}

/* Does beforehand all that could fail in keep_books(), so that a failed command changes nothing. */
static cg_status prepare_books(cg_game *game, cg_command command, cgi_proof *next_proof,
                               cg_error **error)
{
    /* Room for the score is found at the start, so that the end cannot lose it. */
    bool starts = game->phase == game->type->first_phase && command != CG_COMMAND_EXIT;
    if (starts && cgi_is_recorded(game) && cgi_records_reserve_score(&game->unsaved) != CG_OK)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    if (!cgi_is_fair(game))
        return CG_OK;
    /* The history is the proof, so it must have room for every move, the last included. */
    bool clears = command == CG_COMMAND_RESET || command == CG_COMMAND_PLAY_AGAIN;
    if (!clears && command != CG_COMMAND_EXIT && game->history.count + 1 >= CG_HISTORY_MAX_MOVES)
        return cg_error_set(error, CG_NOT_AVAILABLE,
                            "A fair game holds at most 100,000 moves: end it with Reset or Exit.");
    if (!cgi_history_reserve(&game->history))
        return cgi_report(error, CG_OUT_OF_MEMORY);
    return cgi_report(error, clears ? cgi_proof_renew(next_proof) : CG_OK);
}

static void explain(const cg_game *game, cg_status status, cg_error **error)
{
    char advice[CGI_PROMPT_ROOM];
    if (status == CG_INVALID_BET &&
        cg_game_say(game, CG_TOPIC_VERDICT, advice, sizeof advice, NULL) == CG_OK)
        cg_error_set(error, status, advice);
    else
        cgi_report(error, status);
}

static cg_status make_move(cg_game *game, cg_command command, cgi_offer offer, cg_error **error)
{
    const cgi_game_type *type = game->type;
    cg_phase before = game->phase;
    bool keeps_books = game->keeps_books;
    cgi_move move;
    cgi_proof next_proof;
    if (keeps_books) {
        cg_status status = prepare_books(game, command, &next_proof, error);
        if (status != CG_OK)
            return status;
        move = (cgi_move){.command = (uint8_t)command,
                          .phase_before = (uint8_t)before,
                          .table_before = cgi_game_table(game)};
    }
    cgi_turn turn;
    turn.count = 0;
    cg_status status = CG_OK;
    if (command == ABANDON) {
        game->phase = type->first_phase;
        type->clear_table(game);
        cgi_emit(&turn, CG_EVENT_TABLE_CLEARED);
    } else {
        status = type->play(game, command, offer, &turn);
    }
    if (error)
        explain(game, status, error);
    if (status == CG_OK && keeps_books)
        return keep_books(game, &move, &next_proof, &turn);
    return cgi_deliver(game, before, &turn, status);
}

static cg_status report_wins(cg_game *game, cg_error **error)
{
    uint64_t wins[CGI_SIDE_SLOTS];
    memcpy(wins, game->wins, sizeof wins);
    game->emitter.busy = true;
    cg_status status =
        game->scores ? cgi_scores_get_wins(game->scores, cg_game_get_player(game), wins, error)
                     : cgi_report(error, CG_OK);
    cgi_turn turn = {0};
    if (status == CG_OK) {
        memcpy(game->reported_wins, wins, sizeof wins);
        game->has_reported_wins = true;
        cgi_emit(&turn, CG_EVENT_WINS_REPORTED)->wins = wins;
    }
    /* Even with no event this clears `busy`, and frees a game that a callback asked to free. */
    return cgi_deliver(game, game->phase, &turn, status);
}

static cg_status refuse(const cg_game *game, cg_command command, cg_error **error)
{
    const cg_command *own = game->type->commands;
    while (*own && *own != command)
        own++;
    if (!*own)
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "That is not a command of %s.", game->type->title);
    if (game->emitter.busy)
        return cgi_report(error, CG_IN_CALLBACK);
    return cgi_fail_at(error, CG_NOT_AVAILABLE, (cgi_where){0}, "%s is not available now.",
                       cg_command_label(command));
}

cg_status cgi_run_command(cg_game *game, cg_command command, cgi_offer offer, cg_error **error)
{
    if (!game)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (game->emitter.busy || !game->type->allows(game->phase, command))
        return refuse(game, command, error);
    return command == CG_COMMAND_SCORES ? report_wins(game, error)
                                        : make_move(game, command, offer, error);
}

cg_status cgi_repeat_move(cg_game *game, const cgi_move *move, cg_error **error)
{
    if (move->command == CG_COMMAND_FORFEIT)
        return make_move(game, CG_COMMAND_FORFEIT, (cgi_offer){0}, error);
    return cgi_run_command(game, (cg_command)move->command, (cgi_offer){.amount = move->bet},
                           error);
}

cg_status cg_game_run(cg_game *game, cg_command command, const char *text, size_t length,
                      cg_error **error)
{
    if (command != CG_COMMAND_BET)
        return cgi_run_command(game, command, (cgi_offer){0}, error);
    if (!text && length > 0)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    return cgi_run_command(game, command, cgi_offer_from_text(text, length), error);
}

bool cg_game_would_forfeit(const cg_game *game)
{
    return cgi_holds_player(game) &&
           (cgi_is_fair(game) || (cgi_is_recorded(game) && !cg_game_is_practice(game)));
}

/* Ends a hand that no command ends. The game outlives the call, even if a listener frees it. */
static cg_status give_up_hand(cg_game *game)
{
    if (!cgi_holds_player(game))
        return CG_OK;
    game->leaving = true;
    cg_command move = cg_game_would_forfeit(game) ? CG_COMMAND_FORFEIT : ABANDON;
    cg_status status = make_move(game, move, (cgi_offer){0}, NULL);
    game->leaving = false;
    return status;
}

cg_status cg_game_clear_table(cg_game *game)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return status;
    status = give_up_hand(game);
    if (game->emitter.freed) {
        cg_game_free(game);
        return status;
    }
    if (status != CG_OK || game->phase == game->type->first_phase)
        return status;
    bool resets = cg_game_is_legal(game, CG_COMMAND_RESET);
    cg_command command = resets ? CG_COMMAND_RESET : CG_COMMAND_PLAY_AGAIN;
    return cg_game_is_legal(game, command) ? make_move(game, command, (cgi_offer){0}, NULL)
                                           : CG_NOT_AVAILABLE;
}

cg_status cg_game_leave(cg_game *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    status = give_up_hand(game);
    game->leaving = true;
    if (status == CG_OK && !game->emitter.freed && game->phase != CG_PHASE_EXITED)
        status = make_move(game, CG_COMMAND_EXIT, (cgi_offer){0}, NULL);
    game->leaving = false;
    /* This also frees a game that a listener freed. */
    cg_status stored = cg_game_store_scores(game, status == CG_OK ? error : NULL);
    return status == CG_OK ? stored : cgi_report(error, status);
}
