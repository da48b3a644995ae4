#include "table/play_view.h"

#include "play/dialogue.h"
#include "table/boards.h"
#include "table/input.h"

enum { PROMPT_ROW = 17, NOTE_ROW = 18 };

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

static void draw_note(const play_view *view)
{
    hint odds;
    if (input_note()[0])
        canvas_centre(NOTE_ROW, STYLE_WARNING, "%s", input_note());
    else if (view->failure && view->failure_status == CG_NOT_AVAILABLE)
        canvas_centre(NOTE_ROW, STYLE_WARNING, "%s", cg_error_get_message(view->failure));
    else if (!view->hints || scene_is_dealing(&view->scene))
        return;
    else if (hint_get(&odds, view->scene.game) == CG_OK)
        canvas_centre(NOTE_ROW, STYLE_GOLD, "%s. Best: %s.",
                      hint_chances(&odds, cg_command_label).text, cg_command_label(odds.best));
    else
        canvas_centre(NOTE_ROW, STYLE_QUIET, "A hint appears here when there is a move to make.");
}

static void draw_problem(const char *heading, const cg_error *cause)
{
    static const text_box box = {21, 1, 3, BOARD_WIDTH - 2, true};
    canvas_centre(box.row - 1, STYLE_WARNING, "%s", heading);
    canvas_paragraph(box, heading[0] ? STYLE_FELT : STYLE_WARNING, cg_error_get_message(cause));
}

static void draw_footer(const play_view *view)
{
    const table_scene *scene = &view->scene;
    if (view->failure && view->failure_status != CG_NOT_AVAILABLE) {
        draw_problem("", view->failure);
    } else if (scene->unsaved) {
        draw_problem("The score is not saved yet, and will be tried again.", scene->unsaved);
    } else if (scene->out_of_date) {
        draw_problem("This game would not outlive a crash.", scene->out_of_date);
    } else {
        paragraph rules = said(scene->game, CG_TOPIC_RULES);
        int lines = canvas_count_lines(rules.text, BOARD_WIDTH - 2);
        lines = lines < BOARD_HEIGHT - NOTE_ROW ? lines : BOARD_HEIGHT - NOTE_ROW - 1;
        canvas_paragraph((text_box){BOARD_HEIGHT - lines, 1, lines, BOARD_WIDTH - 2, true},
                         STYLE_QUIET, rules.text);
    }
}

static bool draw_title(const play_view *view, const question *asked)
{
    const cg_game *game = view->scene.game;
    const char *player = cg_game_get_player(game);
    paragraph title = {""};
    append(&title, "%s%s%s%s", cg_game_get_title(game),
           view->practice ? " (practice: no score is kept)" : "", player ? " - " : "",
           player ? player : "");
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
