/* A game's state and its hint, as JSON. */
#include "core/names.h"
#include "game/handle.h"
#include "protocol/json.h"

#include <cardgames/fair.h>
#include <cardgames/protocol.h>

static void add_legal_commands(cgi_json *json, const cg_game *game)
{
    cgi_json_begin(json, "commands", '[');
    for (const cg_command *command = game->type->commands; *command; command++) {
        if (cg_game_is_legal(game, *command))
            cgi_json_string(json, NULL, cg_command_name(*command));
    }
    cgi_json_end(json, ']');
}

/* A place that has a total is a hand. Any other holds one card. */
static void add_place(cgi_json *json, const cgi_view *view, const cgi_laid_cards *laid)
{
    const char *name = cg_place_name(laid->place);
    for (size_t i = 0; i < CGI_COUNT(view->figures); i++) {
        if (view->figures[i].place != laid->place)
            continue;
        cgi_json_begin(json, name, '{');
        cgi_json_begin(json, "cards", '[');
        for (size_t card = 0; card < laid->count; card++)
            cgi_json_name(json, NULL, cg_card_name(laid->cards[card]));
        cgi_json_end(json, ']');
        cgi_json_integer(json, "total", view->figures[i].value);
        cgi_json_end(json, '}');
        return;
    }
    cgi_json_name(json, name, laid->count > 0 ? cg_card_name(laid->cards[0]) : "");
}

static void add_table(cgi_json *json, const cg_game *game)
{
    cgi_view view = {0};
    game->type->view(game, &view);
    for (size_t i = 0; i < CGI_COUNT(view.figures) && view.figures[i].name; i++) {
        if (view.figures[i].place == CG_PLACE_NONE)
            cgi_json_integer(json, view.figures[i].name, view.figures[i].value);
    }
    for (size_t i = 0; i < CGI_COUNT(view.places) && view.places[i].place; i++)
        add_place(json, &view, &view.places[i]);
}

static void add_pays(cgi_json *json, const cg_highlow *game)
{
    cgi_json_begin(json, "pays", '{');
    cgi_json_integer(json, "higher", cg_highlow_get_pays(game, CG_COMMAND_HIGHER));
    cgi_json_integer(json, "lower", cg_highlow_get_pays(game, CG_COMMAND_LOWER));
    cgi_json_end(json, '}');
}

static void add_fair(cgi_json *json, const cg_game *game)
{
    cgi_json_begin(json, "fair", '{');
    cgi_json_string(json, "commitment", cg_game_get_commitment(game));
    cgi_json_string(json, "phrase", cg_game_get_phrase(game));
    cgi_json_string(json, "key", cg_game_get_key(game));
    cgi_json_end(json, '}');
}

cg_status cg_game_state_json(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    cgi_json json;
    if (!cgi_json_open(&json, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_json_string(&json, "phase", cg_phase_name(game->phase));
    add_legal_commands(&json, game);
    add_table(&json, game);
    if (game->phase == CG_PHASE_GUESSING)
        add_pays(&json, cg_game_as_highlow(game));
    const cg_sticktwist *hands = cg_game_as_sticktwist(game);
    if (hands)
        cgi_json_name(&json, "winner", cg_side_name(cg_sticktwist_get_winner(hands)));
    if (cg_game_get_commitment(game))
        add_fair(&json, game);
    return cgi_json_close(&json, needed);
}

static void add_for_each_move(cgi_json *json, const char *key, const cgi_hint *hint,
                              const double figures[2])
{
    cgi_json_begin(json, key, '{');
    for (size_t i = 0; i < CGI_COUNT(hint->moves); i++)
        cgi_json_real(json, cg_command_name(hint->moves[i]), figures[i]);
    cgi_json_end(json, '}');
}

cg_status cg_game_hint_json(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    cgi_json json;
    if (!cgi_writer_open(&json.text, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_hint hint;
    cg_status status = game->type->hint ? game->type->hint(game, &hint) : CG_NOT_AVAILABLE;
    if (status != CG_OK)
        return status;
    cgi_json_open(&json, game, buffer, size, needed);
    cgi_json_string(&json, "best", cg_command_name(hint.best));
    add_for_each_move(&json, "win_probability", &hint, hint.chances);
    double changes[2];
    if (cg_game_expected_change(game, hint.moves[0], &changes[0]) == CG_OK &&
        cg_game_expected_change(game, hint.moves[1], &changes[1]) == CG_OK)
        add_for_each_move(&json, "expected_change", &hint, changes);
    return cgi_json_close(&json, needed);
}
