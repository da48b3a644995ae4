/* A game's life, card source and listeners. */
#include "game/handle.h"

#include "game/fair.h"
#include "game/options.h"
#include "game/save_file.h"
#include "game/scoring.h"
#include "scores/scores.h"

#include <stdlib.h>

const char *cg_game_name_at(size_t index)
{
    const cgi_game_type *type = cgi_game_type_at(index);
    return type ? type->name : NULL;
}

const char *cg_game_title_at(size_t index)
{
    const cgi_game_type *type = cgi_game_type_at(index);
    return type ? type->title : NULL;
}

static cg_status new_with_rules(cg_game **game, const cgi_game_type *type, cgi_rules rules)
{
    *game = malloc(type->size);
    if (!*game)
        return CG_OUT_OF_MEMORY;
    **game = (cg_game){.type = type, .phase = type->first_phase, .source = cgi_source_unseeded()};
    cgi_game_put_rules(*game, &rules);
    return CG_OK;
}

cg_status cgi_game_new(cg_game **game, const cgi_game_type *type)
{
    return game ? new_with_rules(game, type, cgi_default_rules(type)) : CG_INVALID_ARGUMENT;
}

cg_status cg_game_new(cg_game **game, const char *name)
{
    if (game)
        *game = NULL;
    const cgi_game_type *type;
    for (size_t i = 0; name && (type = cgi_game_type_at(i)) != NULL; i++) {
        if (strcmp(name, type->name) == 0)
            return cgi_game_new(game, type);
    }
    return CG_INVALID_ARGUMENT;
}

void cg_game_free(cg_game *game)
{
    if (!game)
        return;
    game->emitter.freed = true;
    if (game->leaving || !cgi_emitter_release(&game->emitter))
        return;
    cgi_save_file_close(game);
    cgi_source_set_unseeded(&game->source);
    cgi_records_release(&game->unsaved);
    cgi_scores_release(game->scores);
    free(game->scores_path);
    free(game->history.moves);
    free(game);
}

cg_status cgi_game_keep_if_ok(cg_game **game, cg_status status)
{
    if (status != CG_OK) {
        cg_game_free(*game);
        *game = NULL;
    }
    return status;
}

/* Call once the source has been replaced, unless it was unseeded and still is. */
static void note_new_source(cg_game *game)
{
    game->history.foreign = game->history.count;
    game->history.planned = 0;
    game->proof = (cgi_proof){0};
    game->proof_found = CG_PROOF_NONE;
    cgi_update_id(game);
    if (game->source.kind == CG_SOURCE_UNSEEDED)
        cgi_mark_as_practice(game);
    cgi_save_file_update(game, NULL);
}

cg_status cg_game_clone(cg_game **clone, const cg_game *game, cg_clone_mode mode)
{
    if (clone)
        *clone = NULL;
    if (!clone || !game)
        return CG_INVALID_ARGUMENT;
    cg_status status = new_with_rules(clone, game->type, cgi_game_rules(game));
    if (status != CG_OK)
        return status;
    cg_game *twin = *clone;
    cgi_table table = cgi_game_table(game);
    cgi_game_put_table(twin, &table);
    twin->phase = game->phase;
    memcpy(twin->wins, game->wins, sizeof game->wins);
    twin->credits = game->credits;
    twin->credits.id[0] = '\0';
    twin->keeps_books = game->history.wanted || game->credits.was_practice;
    status = cgi_source_clone(&twin->source, &game->source, mode);
    if (cgi_is_fair(twin)) {
        cgi_use_proof(twin, &game->proof);
        twin->source.word = game->source.word;
    }
    if (status == CG_OK)
        status = cgi_history_clone(&twin->history, &game->history);
    if (twin->source.kind != game->source.kind)
        note_new_source(twin);
    return cgi_game_keep_if_ok(clone, status);
}

static cg_status ready_for_new_source(const cg_game *game)
{
    cg_status status = CGI_READY(game);
    bool is_committed = status == CG_OK && cgi_is_fair(game) && cg_game_is_running(game);
    return is_committed ? CG_NOT_AVAILABLE : status;
}

cg_status cg_game_set_seed(cg_game *game, uint64_t seed)
{
    cg_status status = ready_for_new_source(game);
    if (status == CG_OK) {
        cgi_source_set_seed(&game->source, seed);
        note_new_source(game);
    }
    return status;
}

cg_status cg_game_set_cards(cg_game *game, const cg_card *cards, size_t count)
{
    cg_status status = ready_for_new_source(game);
    if (status == CG_OK)
        status = cgi_source_set_cards(&game->source, cards, count);
    if (status == CG_OK)
        note_new_source(game);
    return status;
}

cg_status cg_game_set_unseeded(cg_game *game)
{
    cg_status status = ready_for_new_source(game);
    if (status == CG_OK && game->source.kind != CG_SOURCE_UNSEEDED) {
        cgi_source_set_unseeded(&game->source);
        note_new_source(game);
    }
    return status;
}

cg_source cg_game_get_source(const cg_game *game)
{
    return game ? game->source.kind : CG_SOURCE_NONE;
}

cg_status cg_game_listen(cg_game *game, cg_listener listener, void *context, cg_token *token)
{
    return cgi_emitter_listen(game ? &game->emitter : NULL, listener, context, token);
}

cg_status cg_game_unlisten(cg_game *game, cg_token token)
{
    return cgi_emitter_unlisten(game ? &game->emitter : NULL, token);
}
