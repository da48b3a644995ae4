/* A cg_game seen as Stick or Twist. */
#include "game/options.h"
#include "sticktwist/handle.h"

cg_sticktwist *cg_game_as_sticktwist(const cg_game *game)
{
    return game && game->type == &cgi_sticktwist_type ? (cg_sticktwist *)game : NULL;
}

cg_game *cg_sticktwist_as_game(const cg_sticktwist *game) { return (cg_game *)game; }

static cg_game *any(const cg_sticktwist *game) { return cg_sticktwist_as_game(game); }

/* Call with the result of a constructor that filled in `made`. */
static cg_status hand_over(cg_sticktwist **game, cg_game *const *made, cg_status status)
{
    if (game)
        *game = (cg_sticktwist *)*made;
    return status;
}

cg_status cg_sticktwist_new(cg_sticktwist **game)
{
    cg_game *made = NULL;
    return hand_over(game, &made, cgi_game_new(game ? &made : NULL, &cgi_sticktwist_type));
}

cg_status cg_sticktwist_clone(cg_sticktwist **clone, const cg_sticktwist *game, cg_clone_mode mode)
{
    cg_game *made = NULL;
    return hand_over(clone, &made, cg_game_clone(clone ? &made : NULL, any(game), mode));
}

cg_status cg_sticktwist_load(cg_sticktwist **game, const char *text, size_t length,
                             cg_error **error)
{
    cg_game *made = NULL;
    return hand_over(game, &made,
                     cgi_game_load(game ? &made : NULL, &cgi_sticktwist_type, text, length, error));
}

void cg_sticktwist_free(cg_sticktwist *game) { cg_game_free(any(game)); }

cg_command cg_sticktwist_command_at(size_t index)
{
    return cgi_command_at(&cgi_sticktwist_type, index);
}

bool cg_sticktwist_is_legal(const cg_sticktwist *game, cg_command command)
{
    return game && cgi_sticktwist_allows(game->any.phase, command);
}

cg_phase cg_sticktwist_get_phase(const cg_sticktwist *game)
{
    return game ? game->any.phase : CG_PHASE_NONE;
}

cg_status cg_sticktwist_describe(const cg_sticktwist *game, char *buffer, size_t size,
                                 size_t *needed)
{
    return cg_game_say(any(game), CG_TOPIC_RULES, buffer, size, needed);
}

cg_status cg_sticktwist_take_unsaved(cg_sticktwist *game, cg_sticktwist *other)
{
    return cg_game_take_unsaved(any(game), any(other));
}

const char *cg_sticktwist_get_prompt(const cg_sticktwist *game)
{
    return cg_game_get_prompt(any(game));
}

cg_status cg_sticktwist_save(const cg_sticktwist *game, char *buffer, size_t size, size_t *needed)
{
    return cg_game_save(any(game), buffer, size, needed);
}

cg_status cg_sticktwist_set_seed(cg_sticktwist *game, uint64_t seed)
{
    return cg_game_set_seed(any(game), seed);
}

cg_status cg_sticktwist_set_cards(cg_sticktwist *game, const cg_card *cards, size_t count)
{
    return cg_game_set_cards(any(game), cards, count);
}

cg_status cg_sticktwist_set_unseeded(cg_sticktwist *game)
{
    return cg_game_set_unseeded(any(game));
}

cg_source cg_sticktwist_get_source(const cg_sticktwist *game)
{
    return cg_game_get_source(any(game));
}

cg_status cg_sticktwist_set_scores(cg_sticktwist *game, cg_scores *scores)
{
    return cg_game_set_scores(any(game), scores);
}

const cg_records *cg_sticktwist_get_unsaved(const cg_sticktwist *game)
{
    return cg_game_get_unsaved(any(game));
}

cg_status cg_sticktwist_store_scores(cg_sticktwist *game, cg_error **error)
{
    return cg_game_store_scores(any(game), error);
}

cg_status cg_sticktwist_listen(cg_sticktwist *game, cg_listener listener, void *context,
                               cg_token *token)
{
    return cg_game_listen(any(game), listener, context, token);
}

cg_status cg_sticktwist_unlisten(cg_sticktwist *game, cg_token token)
{
    return cg_game_unlisten(any(game), token);
}

cg_status cg_sticktwist_simulate(const cg_sticktwist *game, const cg_simulation *simulation,
                                 cg_result **result)
{
    return cg_game_simulate(any(game), simulation, result);
}

cg_status cg_sticktwist_run(cg_sticktwist *game, cg_command command, cg_error **error)
{
    return cg_game_run(any(game), command, NULL, 0, error);
}

cg_status cg_sticktwist_scores(cg_sticktwist *game, cg_error **error)
{
    return cg_sticktwist_run(game, CG_COMMAND_SCORES, error);
}

int cg_sticktwist_card_value(cg_card card) { return cgi_is_card(card) ? cgi_card_value(card) : 0; }

size_t cg_sticktwist_get_card_count(const cg_sticktwist *game, cg_side side)
{
    return game && cgi_is_side(side) ? game->table.counts[side] : 0;
}

cg_card cg_sticktwist_get_card(const cg_sticktwist *game, cg_side side, size_t index)
{
    return index < cg_sticktwist_get_card_count(game, side) ? game->table.cards[side][index]
                                                            : CG_CARD_NONE;
}

int cg_sticktwist_get_total(const cg_sticktwist *game, cg_side side)
{
    return game && cgi_is_side(side) ? cgi_total_of(game->table.position, side) : 0;
}

cg_side cg_sticktwist_get_winner(const cg_sticktwist *game)
{
    return game ? game->table.position.winner : CG_SIDE_NONE;
}

cg_reason cg_sticktwist_get_reason(const cg_sticktwist *game)
{
    return game ? game->table.position.reason : CG_REASON_NONE;
}

uint64_t cg_sticktwist_get_wins(const cg_sticktwist *game, cg_side side)
{
    return game && cgi_is_side(side) ? game->any.wins[side] : 0;
}

cg_status cg_sticktwist_set_computer_opening_cards(cg_sticktwist *game, int count)
{
    return cgi_game_set_rule(any(game), offsetof(cgi_sticktwist_rules, computer_cards), count);
}

int cg_sticktwist_get_computer_opening_cards(const cg_sticktwist *game)
{
    return game ? (int)game->rules.computer_cards : 0;
}
