/* The board of a game that has none of its own. */
#include "table/scene.h"

enum { TOP = 2, LEFT = 2, VALUES = 20, BUTTONS = 58, BUTTON_WIDTH = 20 };

void draw_any_board(const table_scene *scene)
{
    const cg_game *game = scene->game;
    int row = TOP;
    cg_place place;
    for (size_t i = 0; (place = cg_game_place_at(game, i)) != CG_PLACE_NONE; i++, row++) {
        paragraph cards = {""};
        for (size_t k = 0; k < cg_game_get_card_count(game, place); k++) {
            cg_card card = cg_game_get_card(game, place, k);
            append(&cards, "%s ", card == CG_CARD_NONE ? "??" : cg_card_name(card));
        }
        canvas_print(row, LEFT, STYLE_QUIET, "%s", cg_place_label(place));
        canvas_print(row, VALUES, STYLE_STRONG, "%s", cards.text);
    }
    int64_t value;
    for (size_t i = 0; cg_game_figure_at(game, i, &value); i++) {
        bool is_money;
        canvas_print(++row, LEFT, STYLE_QUIET, "%s", cg_game_figure_label_at(game, i, &is_money));
        if (is_money)
            canvas_print(row, VALUES, STYLE_GOLD, "%s", dollars(value).text);
        else
            canvas_print(row, VALUES, STYLE_GOLD, "%lld", (long long)value);
    }
    if (scene_takes_text(scene))
        field_draw(&scene->field, row + 2, VALUES, BUTTON_WIDTH, "$");
    canvas_print(row + 4, LEFT, STYLE_STRONG, "%s",
                 said(game, scene->refusal ? CG_TOPIC_VERDICT : CG_TOPIC_RESULT).text);
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        button_draw(scene_button(scene, command), TOP + 2 * (int)i, BUTTONS, BUTTON_WIDTH);
}
