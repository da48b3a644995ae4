#include "table/play_view.h"

#include "play/dialogue.h"
#include "table/boards.h"
#include "table/input.h"

#include <math.h>

enum { PROMPT_ROW = 17, NOTE_ROW = 18, FOOTER_ROW = 20 };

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

static void draw_hint(const cg_game *game)
{
    hint odds;
    if (hint_get(&odds, game) != CG_OK) {
        canvas_centre(NOTE_ROW, STYLE_QUIET, "A hint appears here when there is a move to make.");
        return;
    }
    canvas_centre(NOTE_ROW, STYLE_GOLD, "%s. %s: %s.", hint_chances(&odds, cg_command_label).text,
                  cg_game_get_hint_label(game), cg_command_label(odds.best));
    paragraph changes = {""};
    double change;
    for (size_t i = 0; i < odds.count; i++) {
        if (cg_game_expected_change(game, odds.moves[i], &change) == CG_OK)
            append(&changes, "%s %s %s %s", i ? "," : "On average,",
                   cg_command_label(odds.moves[i]), change < 0 ? "loses" : "wins",
                   dollars_and_cents(fabs(change)).text);
    }
    if (changes.text[0])
        canvas_centre(NOTE_ROW + 1, STYLE_GOLD, "%s.", changes.text);
}

static void draw_note(const play_view *view)
{
    if (input_note()[0])
        canvas_centre(NOTE_ROW, STYLE_WARNING, "%s", input_note());
    else if (view->failure && view->failure_status == CG_NOT_AVAILABLE)
        canvas_centre(NOTE_ROW, STYLE_WARNING, "%s", cg_error_get_message(view->failure));
    else if (view->hints && !scene_is_dealing(&view->scene))
        draw_hint(view->scene.game);
}

static void draw_footer(const play_view *view)
{
    const table_scene *scene = &view->scene;
    text_box box = {FOOTER_ROW, 1, BOARD_HEIGHT - FOOTER_ROW, BOARD_WIDTH - 2, true};
    if (view->failure && view->failure_status != CG_NOT_AVAILABLE) {
        canvas_paragraph(box, STYLE_WARNING, cg_error_get_message(view->failure));
    } else if (scene->unsaved.text[0]) {
        canvas_centre(box.row++, STYLE_WARNING,
                      "The score is not saved yet, and will be tried again.");
        box.height--;
        canvas_paragraph(box, STYLE_FELT, scene->unsaved.text);
    } else if (scene->news.text[0]) {
        canvas_paragraph(box, STYLE_WARNING, scene->news.text);
    } else {
        /* Long house rules take the hint's second row, while that is free. */
        paragraph rules = said(scene->game, CG_TOPIC_RULES);
        int lines = canvas_count_lines(rules.text, box.width), most = box.height + !view->hints;
        box.height = lines < most ? lines : most;
        box.row = BOARD_HEIGHT - box.height;
        canvas_paragraph(box, STYLE_QUIET, rules.text);
    }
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
        draw_highlow_board(scene, &view->field);
    else if (cg_game_as_sticktwist(scene->game))
        draw_sticktwist_board(scene);
    else
        draw_any_board(scene, &view->field);
    if (asked) {
        canvas_band(PROMPT_ROW, STYLE_FIELD);
        buttons_draw_row(PROMPT_ROW, asked->words, asked->answers);
    } else {
        draw_prompt(view);
    }
    draw_note(view);
    draw_footer(view);
}
