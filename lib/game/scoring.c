#include "game/scoring.h"

#include "game/save_file.h"
#include "platform/entropy.h"
#include "scores/scores.h"

#include <inttypes.h>
#include <stdlib.h>

/* If the system's generator fails the game has no id, which is better than no score. */
static void ensure_id(cg_game *game)
{
    uint64_t id[2];
    if (!cgi_has_id(&game->credits) && cgi_entropy_fill(id, sizeof id))
        memcpy(game->credits.id, id, sizeof id);
}

void cgi_update_id(cg_game *game)
{
    if (!cg_game_is_running(game))
        memset(game->credits.id, 0, sizeof game->credits.id);
    else if (game->scores)
        ensure_id(game);
}

void cgi_write_id(cgi_writer *writer, const uint64_t id[2])
{
    cgi_write(writer, "%016" PRIx64 "%016" PRIx64, id[0], id[1]);
}

/* The same game and result always give the same id, so a save that is ended twice is stored once.
 * Stored ids depend on this. */
static void name_result(const uint64_t game_id[2], cgi_game_record *made)
{
    uint64_t mixed = (uint64_t)made->record.value;
    mixed = cgi_splitmix64(&mixed) ^ (uint64_t)made->record.final_balance;
    uint64_t id[2];
    for (int half = 0; half < 2; half++)
        id[half] = game_id[half] ^ cgi_splitmix64(&mixed);
    cgi_write_id(&(cgi_writer){.buffer = made->id, .size = sizeof made->id}, id);
    made->record.id = made->id;
}

void cgi_queue_record(cg_game *game, const cgi_turn *turn, cgi_game_record *made)
{
    cg_record *record = &made->record;
    *record = (cg_record){.kind = CG_RECORD_WIN,
                          .value = turn->events[cgi_find_event(turn, CG_EVENT_GAME_OVER)].winner,
                          .time = cgi_record_time_now(),
                          .player = cg_game_get_player(game),
                          .station = cg_game_get_station(game),
                          .practice = cg_game_is_practice(game)};
    if (game->type->stakes) {
        cgi_rules rules = cgi_game_rules(game);
        record->kind = CG_RECORD_HIGH_SCORE;
        record->value = turn->high_score;
        record->starting_balance = game->type->stakes(&rules).starting_balance;
        record->final_balance = turn->final_balance;
    }
    ensure_id(game);
    if (cgi_has_id(&game->credits))
        name_result(game->credits.id, made);
    cg_game_get_rules(game, made->rules, sizeof made->rules, NULL);
    record->rules = *made->rules ? made->rules : NULL;
    record->history = made->history = cgi_game_text(game, cg_game_get_history);
    cgi_records_add_score(&game->unsaved, record);
}

cg_status cgi_store_unsaved(cg_game *game, cg_error **error)
{
    if (game->unsaved.count == 0)
        return cgi_report(error, CG_OK);
    if (!game->scores)
        return cg_error_set(error, CG_NOT_AVAILABLE,
                            "The game has unsaved scores but no repository to store them in.");
    game->emitter.busy = true;
    cg_status status = cgi_scores_add_unsaved(game->scores, &game->unsaved, error);
    game->emitter.busy = false;
    return status;
}

cg_status cg_game_store_scores(cg_game *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    status = cgi_store_unsaved(game, error);
    cgi_save_file_update(game, NULL);
    if (game->emitter.freed)
        cg_game_free(game);
    return status;
}

cg_status cg_game_set_scores(cg_game *game, cg_scores *scores)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK && cgi_save_file_clashes(game, scores))
        status = CG_INVALID_ARGUMENT;
    if (status == CG_OK && scores)
        status = cgi_records_reserve_score(&game->unsaved);
    if (status != CG_OK)
        return status;
    cg_scores *old = game->scores;
    game->scores = cgi_scores_retain(scores);
    game->keeps_books = game->keeps_books || scores;
    bool had_id = cgi_has_id(&game->credits);
    cgi_update_id(game);
    if (cgi_has_id(&game->credits) != had_id)
        cgi_save_file_update(game, NULL);
    cgi_scores_release(old); /* last, since a custom destroy function may free this game */
    return CG_OK;
}

const cg_records *cg_game_get_unsaved(const cg_game *game) { return game ? &game->unsaved : NULL; }

cg_status cg_game_take_unsaved(cg_game *game, cg_game *other)
{
    if (!game || !other || game == other || game->type != other->type)
        return CG_INVALID_ARGUMENT;
    if (game->emitter.busy || other->emitter.busy)
        return CG_IN_CALLBACK;
    cg_status status = cgi_records_move(&game->unsaved, &other->unsaved);
    if (status == CG_OK && cgi_save_file_update(game, NULL) == CG_OK)
        cgi_save_file_update(other, NULL);
    return status;
}

static cg_status set_name(cg_game *game, cg_field field, const char *name, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    status = cgi_field_check(field, name, error);
    if (status != CG_OK)
        return status;
    memmove(field == CG_FIELD_PLAYER ? game->credits.player : game->credits.station,
            name ? name : "", name ? strlen(name) + 1 : 1);
    cgi_save_file_update(game, NULL);
    return CG_OK;
}

cg_status cg_game_set_player(cg_game *game, const char *name, cg_error **error)
{
    return set_name(game, CG_FIELD_PLAYER, name, error);
}

cg_status cg_game_set_station(cg_game *game, const char *name, cg_error **error)
{
    return set_name(game, CG_FIELD_STATION, name, error);
}

const char *cg_game_get_player(const cg_game *game)
{
    return game && *game->credits.player ? game->credits.player : NULL;
}

const char *cg_game_get_station(const cg_game *game)
{
    return game && *game->credits.station ? game->credits.station : NULL;
}

void cgi_mark_as_practice(cg_game *game)
{
    if (cg_game_is_running(game))
        game->credits.was_practice = game->keeps_books = true;
}

cg_status cg_game_set_practice(cg_game *game, bool practice)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return status;
    if (game->credits.always_practice && !practice)
        cgi_mark_as_practice(game);
    game->credits.always_practice = practice;
    cgi_save_file_update(game, NULL);
    return CG_OK;
}

bool cg_game_is_practice(const cg_game *game)
{
    return game && (game->credits.always_practice || game->credits.was_practice ||
                    game->source.kind != CG_SOURCE_UNSEEDED);
}
