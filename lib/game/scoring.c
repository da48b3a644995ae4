#include "game/scoring.h"

#include "game/fair.h"
#include "game/save_file.h"
#include "platform/entropy.h"
#include "scores/scores.h"

#include <stdlib.h>

bool cgi_ensure_id(cg_game *game)
{
    uint8_t bytes[CGI_ID_DIGITS / 2];
    if (!*game->credits.id && cgi_entropy_fill(bytes, sizeof bytes)) {
        cgi_format_hex(game->credits.id, bytes, sizeof bytes);
        game->credits.bookmark = cgi_scores_bookmark(game->scores);
        game->keeps_books = true;
    }
    return *game->credits.id;
}

void cgi_update_id(cg_game *game)
{
    if (cgi_is_fair(game))
        return;
    if (!cg_game_is_running(game))
        game->credits.id[0] = '\0';
    else if (cgi_is_recorded(game))
        cgi_ensure_id(game);
}

void cgi_make_record(const cg_game *game, cgi_game_record *made)
{
    memcpy(made->id, game->credits.id, sizeof made->id);
    cg_game_get_rules(game, made->rules, sizeof made->rules, NULL);
    made->record = (cg_record){.kind = CG_RECORD_WIN,
                               .value = game->ending.value,
                               .time = cgi_record_time_now(),
                               .player = cg_game_get_player(game),
                               .id = *made->id ? made->id : NULL,
                               .station = cg_game_get_station(game),
                               .rules = *made->rules ? made->rules : NULL,
                               .practice = cg_game_is_practice(game),
                               .bookmark = game->credits.bookmark};
    if (game->type->stakes) {
        cgi_rules rules = cgi_game_rules(game);
        made->record.kind = CG_RECORD_HIGH_SCORE;
        made->record.starting_balance = game->type->stakes(&rules).starting_balance;
        made->record.final_balance = game->ending.final_balance;
        made->record.wagered = game->ending.wagered;
    }
}

cg_status cgi_store_unsaved(cg_game *game, bool *repeat, cg_error **error)
{
    if (game->unsaved.count == 0)
        return cgi_report(error, CG_OK);
    if (!game->scores)
        return cg_error_set(error, CG_NOT_AVAILABLE,
                            "The game has unsaved scores but no repository to store them in.");
    game->emitter.busy = true;
    cg_status status = cgi_scores_deliver(game->scores, &game->unsaved, repeat, error);
    game->emitter.busy = false;
    return status;
}

cg_status cg_game_store_scores(cg_game *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    bool had_unsaved = game->unsaved.count > 0;
    status = cgi_store_unsaved(game, NULL, error);
    if (had_unsaved || game->phase == CG_PHASE_EXITED || cgi_save_file_is_stale(game))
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
    if (scores == old)
        return CG_OK;
    game->scores = cgi_scores_retain(scores);
    free(game->scores_path);
    game->scores_path = NULL;
    game->keeps_books = true;
    cgi_update_id(game);
    cgi_save_file_update(game, NULL);
    cgi_scores_release(old); /* last, since a custom destroy function may free this game */
    return CG_OK;
}

cg_status cg_game_hold_scores(cg_game *game, bool hold)
{
    cg_status status = CGI_READY(game);
    if (status == CG_OK)
        game->holds_scores = hold;
    return status;
}

const char *cg_game_get_scores_path(const cg_game *game)
{
    if (!game)
        return NULL;
    return game->scores ? cg_scores_get_path(game->scores) : game->scores_path;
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
    return game &&
           (game->credits.always_practice || game->credits.was_practice ||
            game->source.kind == CG_SOURCE_SEEDED || game->source.kind == CG_SOURCE_STACKED);
}
