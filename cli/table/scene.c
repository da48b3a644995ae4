#include "table/scene.h"

#include <string.h>

/* The list shows no balances: the highest is the game's score, which only the admin may see. */
static void add_round(table_scene *scene, const char *result)
{
    const cg_highlow *highlow = cg_game_as_highlow(scene->game);
    paragraph line = {""};
    if (highlow)
        append(&line, "%2s %s %-2s  %-6s  ",
               cg_rank_name(cg_card_rank(cg_highlow_get_left(highlow))), canvas_glyph("→", "->"),
               cg_rank_name(cg_card_rank(cg_highlow_get_right(highlow))),
               cg_command_label(cg_highlow_get_guess(highlow)));
    else if (cg_game_as_sticktwist(scene->game))
        append(&line, "%2d to %-2d  ", scene->player_total, scene->computer_total);
    append(&line, "%s", result);
    memmove(scene->rounds[1], scene->rounds[0], sizeof scene->rounds - sizeof *scene->rounds);
    snprintf(scene->rounds[0], sizeof *scene->rounds, "%.*s", (int)sizeof *scene->rounds - 1,
             line.text);
    scene->round_count += scene->round_count < ROUNDS_KEPT;
}

static void take_back_round(table_scene *scene)
{
    memmove(scene->rounds[0], scene->rounds[1], sizeof scene->rounds - sizeof *scene->rounds);
    scene->round_count -= scene->round_count > 0;
}

void scene_look(table_scene *scene)
{
    const cg_highlow *highlow = cg_game_as_highlow(scene->game);
    const cg_sticktwist *sticktwist = cg_game_as_sticktwist(scene->game);
    scene->balance = cg_highlow_get_balance(highlow);
    scene->bet = cg_highlow_get_bet(highlow);
    scene->player_total = cg_sticktwist_get_total(sticktwist, CG_SIDE_PLAYER);
    scene->computer_total = cg_sticktwist_get_total(sticktwist, CG_SIDE_COMPUTER);
    scene->dealt_count = scene->dealt_shown = 0;
    scene->offered = 0;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(scene->game, i)) != CG_COMMAND_NONE; i++)
        scene->offered |= (uint64_t)cg_game_is_legal(scene->game, command) << command;

    paragraph result = said(scene->game, CG_TOPIC_RESULT);
    if (result.text[0] && !scene->settled)
        add_round(scene, result.text);
    scene->settled = result.text[0] != '\0';
}

void scene_hear(const cg_event *event, void *context)
{
    table_scene *scene = context;
    scene->refusal = cg_event_get_verdict(event);
    scene->shows_wins = cg_event_get_kind(event) == CG_EVENT_WINS_REPORTED;
    switch (cg_event_get_kind(event)) {
    case CG_EVENT_CARD_DEALT:
        /* The first card of High or Low decides nothing, so it has no pause. */
        if (cg_event_get_place(event) != CG_PLACE_LEFT && scene->dealt_count < MOST_DEALT)
            scene->dealt[scene->dealt_count++] =
                (struct dealt_card){cg_event_get_place(event), cg_event_get_total(event)};
        break;
    case CG_EVENT_TABLE_CLEARED:
        if (cg_game_as_highlow(scene->game))
            scene->round_count = 0;
        break;
    case CG_EVENT_MOVE_UNDONE:
        if (scene->settled)
            take_back_round(scene);
        scene->settled = true; /* so that an earlier round is not listed twice */
        break;
    case CG_EVENT_SCORE_RECORDED:
        scene->unsaved = (paragraph){""};
        if (cg_event_is_repeat(event))
            scene->news = (paragraph){"This game was recorded before, so its first result stands."};
        break;
    case CG_EVENT_SCORE_UNSAVED:
        scene->unsaved = (paragraph){"The score is not saved yet, and will be tried again: "};
        append(&scene->unsaved, "%s", cg_event_get_message(event));
        break;
    case CG_EVENT_SAVE_FAILED:
        if (cg_game_get_phase(scene->game) == CG_PHASE_EXITED)
            break;
        scene->news = (paragraph){"This game would not outlive a crash: "};
        append(&scene->news, "%s", cg_event_get_message(event));
        break;
    default:
        break;
    }
}

void scene_deal_one(table_scene *scene)
{
    struct dealt_card next = scene->dealt[scene->dealt_shown++];
    *(next.place == CG_PLACE_PLAYER ? &scene->player_total : &scene->computer_total) = next.total;
    if (scene->dealt_shown == scene->dealt_count)
        scene_look(scene);
}

int scene_count_cards(const table_scene *scene, cg_place place)
{
    int count = (int)cg_game_get_card_count(scene->game, place);
    for (int i = scene->dealt_shown; i < scene->dealt_count; i++)
        count -= scene->dealt[i].place == place;
    return count;
}
