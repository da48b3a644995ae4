#include "table/cards.h"
#include "table/scene.h"

enum { TOP = 1, LEFT_CARD = 2, RIGHT_CARD = 20, MONEY = 38, BUTTONS = 60 };
enum { MONEY_WIDTH = 22, BUTTON_WIDTH = 19 };
enum { ROUNDS_ROW = TOP + LARGE_CARD_HEIGHT, PAYS_ROW = ROUNDS_ROW + ROUNDS_SHOWN };

static void draw_money(const cg_game *game, const table_scene *scene)
{
    canvas_print(TOP + 1, MONEY, STYLE_QUIET, "Balance");
    canvas_print(TOP + 2, MONEY, STYLE_GOLD, "%s", dollars(scene->balance).text);
    canvas_print(TOP + 4, MONEY, STYLE_QUIET, "Bet");
    if (scene->bet > 0)
        canvas_print(TOP + 5, MONEY, STYLE_STRONG, "%s", dollars(scene->bet).text);
    else if (scene_takes_text(scene))
        field_draw(&scene->field, TOP + 5, MONEY, MONEY_WIDTH - 1, "$");
    else
        canvas_repeat(TOP + 5, MONEY, STYLE_DIMMED, canvas_glyph("·", "."), MONEY_WIDTH - 1);
    canvas_print(TOP + 6, MONEY, STYLE_WARNING, "%s", cg_verdict_label(scene->refusal));
    text_box below = {TOP + 7, MONEY, 4, MONEY_WIDTH};
    if (scene->refusal)
        canvas_paragraph(below, STYLE_FELT, said(game, CG_TOPIC_VERDICT).text);
}

static void draw_rounds(const table_scene *scene)
{
    bool lost = cg_highlow_get_outcome(cg_game_as_highlow(scene->game)) == CG_OUTCOME_LOST;
    bool fresh = scene->settled && !scene_is_dealing(scene);
    text_style newest = !fresh ? STYLE_QUIET : lost ? STYLE_WARNING : STYLE_GOLD;
    for (int i = 0; i < scene->round_count && i < ROUNDS_SHOWN; i++)
        canvas_print(ROUNDS_ROW + i, LEFT_CARD, i == 0 ? newest : STYLE_QUIET, "%s",
                     scene->rounds[i]);
}

void draw_highlow_board(const table_scene *scene)
{
    const cg_game *game = scene->game;
    const cg_highlow *highlow = cg_game_as_highlow(game);
    draw_large_card(TOP, LEFT_CARD, cg_highlow_get_left(highlow));
    draw_large_card(TOP, RIGHT_CARD,
                    scene_is_dealing(scene) ? CG_CARD_NONE : cg_highlow_get_right(highlow));
    draw_money(game, scene);
    draw_rounds(scene);
    canvas_centre(PAYS_ROW, STYLE_GOLD, "%s", said(game, CG_TOPIC_PAYS).text);
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        button_draw(scene_button(scene, command), TOP + 1 + 2 * (int)i, BUTTONS, BUTTON_WIDTH);
}
