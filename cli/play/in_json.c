/* JSON mode: one object for each line. See docs/cli.md. */
#include "admin/records.h"
#include "json.h"
#include "play/dialogue.h"

#include <stdlib.h>

static void hear(const cg_event *event, void *context)
{
    dialogue *talk = context;
    size_t size;
    cg_event_json(event, NULL, 0, &size);
    char *text = realloc(talk->events.text, talk->events.length + size + 1);
    if (!text) /* a reply that lacked an event would be a wrong one */
        exit(report_failure(CG_OUT_OF_MEMORY, NULL));
    if (talk->events.length > 0)
        text[talk->events.length++] = ',';
    cg_event_json(event, text + talk->events.length, size, NULL);
    talk->events.text = text;
    talk->events.length += size - 1;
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
        if (dialogue_offers(talk, line->kind))
            json_array_append_new(lines,
                                  json_pack("{ss ss}", "name", line->name, "help", line->help));
    }
    return lines;
}

/* `more` is an object with further members, or NULL. */
static void print_reply(dialogue *talk, const reply *outcome, json_t *more)
{
    paragraph part;
    putchar('{');
    json_print_members(json_pack("{sb ss* ss*}", "ok", !outcome->error, "error", outcome->error,
                                 "message", outcome->message));
    cg_game_state_json(talk->game, part.text, sizeof part.text, NULL);
    printf(",\"events\":[%s],\"state\":%s", talk->events.text ? talk->events.text : "", part.text);
    free(talk->events.text);
    talk->events.text = NULL;
    talk->events.length = 0;
    if (outcome->hint && cg_game_hint_json(talk->game, part.text, sizeof part.text, NULL) == CG_OK)
        printf(",\"hint\":%s", part.text);
    if (more) {
        putchar(',');
        json_print_members(more);
    }
    puts("}");
}

static void answer(dialogue *talk, const reply *outcome)
{
    print_reply(talk, outcome, outcome->help ? json_pack("{so}", "help", help_json(talk)) : NULL);
}

static void greet(dialogue *talk)
{
    const cg_record *record = talk->record;
    json_t *more = NULL;
    if (record)
        more = json_pack("{so}", "record", record_json(record));
    else if (talk->session && cg_game_is_practice(talk->game))
        more = json_pack("{sb}", "practice", true);
    print_reply(talk, &(reply){0}, more);
}

const dialogue_style in_json = {greet, hear, answer, NULL};
