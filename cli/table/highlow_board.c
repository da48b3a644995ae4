#include "format.h"
#include "table/boards.h"
#include "table/canvas.h"
#include "table/cards.h"
#include "table/keys.h"

enum { TOP = 2, LEFT_CARD = 2, RIGHT_CARD = 20, MONEY = 38, BUTTONS = 62 };
enum { MONEY_WIDTH = 22, LABEL_WIDTH = 10 };

static void draw_money(const cg_game *game, const table_scene *scene, const bet_field *field)
{
    canvas_print(TOP + 1, MONEY, STYLE_QUIET, "Balance");
    canvas_print(TOP + 2, MONEY, STYLE_GOLD, "%s", dollars(scene->balance).text);
    canvas_print(TOP + 4, MONEY, STYLE_QUIET, "Bet");
    if (scene->bet > 0)
        canvas_print(TOP + 5, MONEY, STYLE_STRONG, "%s", dollars(scene->bet).text);
    else
        bet_field_draw(field, TOP + 5, MONEY, cg_game_is_legal(game, CG_COMMAND_BET));
    canvas_print(TOP + 6, MONEY, STYLE_WARNING, "%s", cg_verdict_label(scene->refusal));
    canvas_paragraph((text_box){TOP + 7, MONEY, 4, MONEY_WIDTH, false}, STYLE_FELT,
                     scene->refusal ? said(game, CG_TOPIC_VERDICT).text : "");
}

static void draw_outcome(const cg_game *game)
{
    int row = TOP + LARGE_CARD_HEIGHT + 1;
    const cg_highlow *highlow = cg_game_as_highlow(game);
    cg_outcome outcome = cg_highlow_get_outcome(highlow);
    if (outcome == CG_OUTCOME_NONE)
        canvas_paragraph((text_box){row, LEFT_CARD, 2, BUTTONS - LEFT_CARD - 2, false},
                         STYLE_STRONG, said(game, CG_TOPIC_PAYS).text);
    else
        canvas_print(row, LEFT_CARD, outcome == CG_OUTCOME_LOST ? STYLE_WARNING : STYLE_GOLD,
                     "You said %s. %s", cg_command_name(cg_highlow_get_guess(highlow)),
                     said(game, CG_TOPIC_RESULT).text);
}

void draw_highlow_board(const cg_game *game, const table_scene *scene, const bet_field *field)
{
    draw_large_card(TOP, LEFT_CARD, scene->left);
    draw_large_card(TOP, RIGHT_CARD, scene->right);
    draw_money(game, scene, field);
    draw_outcome(game);
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        canvas_button(TOP + 2 * (int)i, BUTTONS, LABEL_WIDTH, letter_of(command),
                      cg_command_label(command), cg_game_is_legal(game, command));
}
