/* JSON mode: one object for each line. See docs/cli.md. */
#include "json.h"
#include "play/dialogue.h"
#include "views/views.h"

/* An event gives "" or 0 for a field that it lacks. `always` is for a field that can be 0. */
static void add_word(json_t *object, const char *key, const char *word)
{
    if (word[0])
        json_object_set_new(object, key, json_string(word));
}

static void add_number(json_t *object, const char *key, int64_t number, bool always)
{
    if (number != 0 || always)
        json_object_set_new(object, key, json_integer(number));
}

static void hear(const cg_event *event, void *context)
{
    dialogue *talk = context;
    bool settled = cg_event_get_kind(event) == CG_EVENT_BET_SETTLED;
    bool wins = cg_event_get_kind(event) == CG_EVENT_WINS_REPORTED;
    json_t *object = json_object();
    add_word(object, "kind", cg_event_kind_name(cg_event_get_kind(event)));
    add_word(object, "to", cg_place_name(cg_event_get_place(event)));
    add_word(object, "card", cg_card_name(cg_event_get_card(event)));
    add_number(object, "total", cg_event_get_total(event), false);
    add_word(object, "guess", cg_command_name(cg_event_get_guess(event)));
    add_number(object, "amount", cg_event_get_amount(event), false);
    add_word(object, "outcome", cg_outcome_name(cg_event_get_outcome(event)));
    add_number(object, "change", cg_event_get_change(event), settled);
    add_number(object, "balance", cg_event_get_balance(event), settled);
    add_word(object, "verdict", cg_verdict_name(cg_event_get_verdict(event)));
    add_word(object, "reason", cg_reason_name(cg_event_get_reason(event)));
    add_word(object, "winner", cg_side_name(cg_event_get_winner(event)));
    add_word(object, "message", cg_event_get_message(event));
    add_number(object, "player", (int64_t)cg_event_get_wins(event, CG_SIDE_PLAYER), wins);
    add_number(object, "computer", (int64_t)cg_event_get_wins(event, CG_SIDE_COMPUTER), wins);
    add_word(object, "phase", cg_phase_name(cg_event_get_phase(event)));
    if (!talk->events)
        talk->events = json_array();
    json_array_append_new(talk->events, object);
}

static json_t *state_json(const cg_game *game)
{
    json_t *legal = json_array();
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if (cg_game_is_legal(game, command))
            json_array_append_new(legal, json_string(cg_command_name(command)));
    }
    json_t *state =
        json_pack("{ss so}", "phase", cg_phase_name(cg_game_get_phase(game)), "commands", legal);
    json_object_update_new(state, view_named(cg_game_get_name(game))->table_json(game));
    return state;
}

static json_t *help_json(const dialogue *talk)
{
    const cg_game *game = talk->game;
    json_t *lines = json_array();
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        json_array_append_new(lines, json_pack("{ss ss ss}", "name", cg_command_name(command),
                                               "label", cg_command_label(command), "help",
                                               cg_command_help(command)));
    for (const extra_line *line = extra_lines; line->name; line++) {
        if (dialogue_offers(talk, line))
            json_array_append_new(lines,
                                  json_pack("{ss ss}", "name", line->name, "help", line->help));
    }
    return lines;
}

static json_t *hint_json(const hint *odds)
{
    json_t *chances = json_object();
    for (size_t i = 0; i < odds->count; i++)
        json_object_set_new(chances, cg_command_name(odds->moves[i]), json_real(odds->chances[i]));
    return json_pack("{ss so}", "best", cg_command_name(odds->best), "win_probability", chances);
}

static void answer(dialogue *talk, const reply *outcome)
{
    json_t *events = talk->events ? talk->events : json_array();
    talk->events = NULL;
    json_print(json_pack("{sb ss* ss* so so so* so*}", "ok", !outcome->error, "error",
                         outcome->error, "message", outcome->error ? outcome->message : NULL,
                         "events", events, "state", state_json(talk->game), "hint",
                         outcome->hint ? hint_json(outcome->hint) : NULL, "help",
                         outcome->help ? help_json(talk) : NULL));
}

static void greet(dialogue *talk) { answer(talk, &(reply){0}); }

const dialogue_style in_json = {greet, hear, answer, NULL};
