#include "table/play_view.h"

#include "play/dialogue.h"
#include "table/input.h"

#include <math.h>

enum { PROMPT_ROW = 17, NOTE_ROW = 19, FOOTER_ROWS = 5 };

static void draw_prompt(const play_view *view)
{
    const char *prompt = cg_game_get_prompt(view->scene.game);
    canvas_band(PROMPT_ROW, STYLE_BAR);
    if (scene_is_dealing(&view->scene))
        canvas_centre(PROMPT_ROW, STYLE_BAR, "Dealing...");
    else if (view->ticker_steps > 0)
        canvas_ticker(PROMPT_ROW, prompt, view->ticker_steps);
    else
        canvas_centre(PROMPT_ROW,
                      cg_game_get_phase(view->scene.game) == CG_PHASE_OVER ? STYLE_BAR_GOLD
                                                                           : STYLE_BAR,
                      "%s", prompt);
}

/* Clears the row first, since a long footer reaches up into it. */
static void draw_line(int row, text_style style, const char *text)
{
    canvas_band(row, STYLE_FELT);
    canvas_centre(row, style, "%s", text);
}

static void draw_hint(const cg_game *game, const hint *odds)
{
    paragraph chances = hint_chances(odds, cg_command_label), changes = {""};
    append(&chances, ". %s: %s.", cg_game_get_hint_label(game), cg_command_label(odds->best));
    double change;
    for (size_t i = 0; i < odds->count; i++) {
        if (cg_game_expected_change(game, odds->moves[i], &change) == CG_OK)
            append(&changes, "%s%s %s %s%s", i ? "" : "On average, ",
                   cg_command_label(odds->moves[i]), change < 0 ? "loses" : "wins",
                   dollars_and_cents(fabs(change)).text, i + 1 < odds->count ? ", " : ".");
    }
    if (changes.text[0])
        draw_line(NOTE_ROW, STYLE_GOLD, changes.text);
    draw_line(changes.text[0] ? NOTE_ROW - 1 : NOTE_ROW, STYLE_GOLD, chances.text);
}

static void draw_note(const play_view *view)
{
    const char *note = input_note()[0] ? input_note() : view->note.text;
    bool hints = view->hints && !scene_is_dealing(&view->scene);
    hint odds;
    if (note[0])
        draw_line(NOTE_ROW, STYLE_WARNING, note);
    else if (hints && hint_get(&odds, view->scene.game) == CG_OK)
        draw_hint(view->scene.game, &odds);
    else if (hints)
        draw_line(NOTE_ROW, STYLE_QUIET, "A hint appears here when there is a move to make.");
}

static void draw_footer(const play_view *view)
{
    const table_scene *scene = &view->scene;
    const char *news = scene->unsaved.text[0] ? scene->unsaved.text : scene->news.text;
    if (news[0])
        canvas_footer(FOOTER_ROWS - 1, STYLE_WARNING, news);
    else
        canvas_footer(FOOTER_ROWS, STYLE_QUIET, said(scene->game, CG_TOPIC_RULES).text);
}

static bool draw_title(const play_view *view, const question *asked)
{
    const cg_game *game = view->scene.game;
    const char *player = cg_game_get_player(game);
    paragraph title = {""};
    append(&title, "%s", cg_game_get_title(game));
    if (cg_game_is_practice(game))
        append(&title, " (practice: %s)",
               view->recorded ? "it does not count" : "no score is kept");
    if (player)
        append(&title, " - %s", escaped(player).text);
    button bar[] = {
        {'U', "Undo", .is_move = true, .off = asked || !cg_game_can_undo(game)},
        {'?', view->hints ? "Hide hints" : "Hints", .off = asked || !view->offers_hints},
        {'Q', "Quit", .off = asked && !asked->offers_quit},
        {0}};
    dimming dimmed = input_dimming();
    if (dimmed == DIM_NOTHING && scene_is_dealing(&view->scene))
        dimmed = DIM_MOVES;
    return buttons_begin(title.text, bar, dimmed);
}

void draw_play_view(const play_view *view, const question *asked)
{
    const table_scene *scene = &view->scene;
    if (!draw_title(view, asked)) {
        if (asked && asked->safe_key == 'N')
            canvas_add_notice(asked->words, "Y or N");
        return;
    }
    if (cg_game_as_highlow(scene->game))
        draw_highlow_board(scene);
    else if (cg_game_as_sticktwist(scene->game))
        draw_sticktwist_board(scene);
    else
        draw_any_board(scene);
    if (asked) {
        canvas_band(PROMPT_ROW, STYLE_FIELD);
        buttons_draw_row(PROMPT_ROW, asked->words, asked->answers);
    } else {
        draw_prompt(view);
    }
    draw_footer(view);
    draw_note(view);
}
