#include "game/commands.h"

#include "game/save_file.h"
#include "game/scoring.h"
#include "scores/scores.h"

#include <stdlib.h>

/* Stands for giving up a hand that no command ends. */
#define ABANDON CG_COMMAND_NONE

cg_status cgi_save_and_deliver(cg_game *game, cg_phase before, cgi_turn *turn)
{
    cg_error *error;
    if (cgi_save_file_update(game, &error) != CG_OK)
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
    if (cgi_store_unsaved(game, error) != CG_OK)
        stored =
            (cg_event){.kind = CG_EVENT_SCORE_UNSAVED, .message = cg_error_get_message(*error)};
    size_t at = cgi_find_event(turn, CG_EVENT_GAME_OVER) + 1;
    memmove(&turn->events[at + 1], &turn->events[at], (turn->count++ - at) * sizeof stored);
    turn->events[at] = stored;
}

static cg_status keep_books(cg_game *game, const cgi_move *move, cgi_turn *turn)
{
    cgi_history_add(&game->history, *move, turn);
    bool scored = game->scores && cgi_find_event(turn, CG_EVENT_GAME_OVER) < turn->count;
    cgi_game_record made;
    if (scored)
        cgi_queue_record(game, turn, &made);
    if (game->phase == game->type->first_phase) {
        cgi_history_restart(game);
        game->credits.was_practice = false;
    }
    cgi_update_id(game);

    cg_error *error = NULL;
    if (scored)
        store_score(game, turn, &made.record, &error);
    cgi_save_and_deliver(game, (cg_phase)move->phase_before, turn);
    if (scored)
        free(made.history);
    cg_error_free(error);
    return CG_OK;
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
    if (keeps_books) {
        /* Room for the score is found at the start, so that the end cannot lose it. */
        bool starts = before == type->first_phase && command != CG_COMMAND_EXIT;
        if (starts && game->scores && cgi_records_reserve_score(&game->unsaved) != CG_OK)
            return cgi_report(error, CG_OUT_OF_MEMORY);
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
        return keep_books(game, &move, &turn);
    return cgi_deliver(game, before, &turn, status);
}

static cg_status report_wins(cg_game *game, cg_error **error)
{
    uint64_t wins[CGI_SIDE_SLOTS];
    memcpy(wins, game->wins, sizeof wins);
    game->emitter.busy = true;
    cg_status status =
        game->scores ? cgi_scores_count_wins(game->scores, wins, error) : cgi_report(error, CG_OK);
    cgi_turn turn = {0};
    if (status == CG_OK)
        cgi_emit(&turn, CG_EVENT_WINS_REPORTED)->wins = wins;
    /* Even an empty delivery ends the call, and frees a game that the repository freed. */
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

cg_status cg_game_run(cg_game *game, cg_command command, const char *text, size_t length,
                      cg_error **error)
{
    if (command != CG_COMMAND_BET)
        return cgi_run_command(game, command, (cgi_offer){0}, error);
    if (!text && length > 0)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    return cgi_run_command(game, command, cgi_offer_from_text(text, length), error);
}

cg_status cg_game_clear_table(cg_game *game)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK || game->phase == game->type->first_phase)
        return status;
    if (game->phase == CG_PHASE_EXITED)
        return CG_NOT_AVAILABLE;
    cg_command command = ABANDON;
    if (cg_game_is_legal(game, CG_COMMAND_RESET))
        command = CG_COMMAND_RESET;
    else if (cg_game_is_legal(game, CG_COMMAND_PLAY_AGAIN))
        command = CG_COMMAND_PLAY_AGAIN;
    return make_move(game, command, (cgi_offer){0}, NULL);
}

cg_status cg_game_leave(cg_game *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    game->leaving = true;
    if (!cg_game_is_legal(game, CG_COMMAND_EXIT))
        cg_game_clear_table(game);
    if (!game->emitter.freed)
        cgi_run_command(game, CG_COMMAND_EXIT, (cgi_offer){0}, NULL);
    game->leaving = false;
    return cg_game_store_scores(game, error); /* which also frees a game that a listener freed */
}
