/* What a front end calls the parts of any game, one at a time and as JSON. */
#include "core/names.h"
#include "core/optional_out.h"
#include "game/handle.h"
#include "protocol/json.h"

#include <cardgames/protocol.h>

const char *cg_place_label(cg_place place)
{
    static const char *const labels[] = {
        [CG_PLACE_PLAYER] = "You",
        [CG_PLACE_COMPUTER] = "Computer",
        [CG_PLACE_LEFT] = "Left Card",
        [CG_PLACE_RIGHT] = "Right Card",
    };
    return CGI_NAME(labels, place);
}

const char *cg_option_get_label(const cg_option *option) { return option ? option->label : ""; }

const char *cg_game_figure_label_at(const cg_game *game, size_t index, bool *is_money)
{
    cgi_view view = {0};
    if (game)
        game->type->view(game, &view);
    bool listed = index < CGI_COUNT(view.figures);
    CGI_SET_IF_WANTED(is_money, listed && view.figures[index].is_money);
    return listed ? view.figures[index].label : NULL;
}

bool cg_command_takes_text(cg_command command) { return command == CG_COMMAND_BET; }

cg_record_kind cg_game_get_record_kind(const cg_game *game)
{
    if (!game)
        return CG_RECORD_NONE;
    return game->type->stakes ? CG_RECORD_HIGH_SCORE : CG_RECORD_WIN;
}

static void begin_labelled(cgi_json *json, const char *name, const char *label)
{
    cgi_json_begin(json, NULL, '{');
    cgi_json_string(json, "name", name);
    cgi_json_string(json, "label", label);
}

static void add_commands(cgi_json *json, const cg_game *game)
{
    cgi_json_begin(json, "commands", '[');
    for (const cg_command *command = game->type->commands; *command; command++) {
        begin_labelled(json, cg_command_name(*command), cg_command_label(*command));
        cgi_json_string(json, "help", cg_command_help(*command));
        cgi_json_bool(json, "takes_text", cg_command_takes_text(*command));
        cgi_json_end(json, '}');
    }
    cgi_json_end(json, ']');
}

static void add_places_and_figures(cgi_json *json, const cg_game *game)
{
    cgi_view view = {0};
    game->type->view(game, &view);
    cgi_json_begin(json, "places", '[');
    for (size_t i = 0; i < CGI_COUNT(view.places) && view.places[i].place; i++) {
        cg_place place = view.places[i].place;
        begin_labelled(json, cg_place_name(place), cg_place_label(place));
        cgi_json_end(json, '}');
    }
    cgi_json_end(json, ']');
    cgi_json_begin(json, "figures", '[');
    for (size_t i = 0; i < CGI_COUNT(view.figures) && view.figures[i].name; i++) {
        begin_labelled(json, view.figures[i].name, view.figures[i].label);
        cgi_json_bool(json, "is_money", view.figures[i].is_money);
        cgi_json_name(json, "place", cg_place_name(view.figures[i].place));
        cgi_json_end(json, '}');
    }
    cgi_json_end(json, ']');
}

static void add_options(cgi_json *json, const cg_game *game)
{
    cgi_json_begin(json, "options", '[');
    for (const cg_option *option = game->type->options; option->name; option++) {
        begin_labelled(json, option->name, option->label);
        cgi_json_string(json, "help", option->help);
        cgi_json_string(json, "default", cg_option_get_default(option));
        cgi_json_string(json, "allowed", option->allowed);
        cgi_json_begin(json, "suggestions", '[');
        for (size_t i = 0; cg_option_suggestion_at(option, i); i++)
            cgi_json_string(json, NULL, cg_option_suggestion_at(option, i));
        cgi_json_end(json, ']');
        cgi_json_name(json, "replaces", cg_option_get_replaces(option));
        cgi_json_end(json, '}');
    }
    cgi_json_end(json, ']');
}

cg_status cg_game_labels_json(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    cgi_json json;
    if (!cgi_json_open(&json, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_json_string(&json, "name", game->type->name);
    cgi_json_string(&json, "title", game->type->title);
    cgi_json_string(&json, "leaderboard",
                    cg_game_get_record_kind(game) == CG_RECORD_WIN ? "wins" : "high_scores");
    cgi_json_string(&json, "hint_label", cg_game_get_hint_label(game));
    add_commands(&json, game);
    add_places_and_figures(&json, game);
    add_options(&json, game);
    return cgi_json_close(&json, needed);
}
