#include "format.h"
#include "table/boards.h"
#include "table/canvas.h"
#include "table/cards.h"
#include "table/keys.h"

#include <string.h>

enum { COMPUTER_ROW = 1, PLAYER_ROW = 9, OPENING_ROW = 2, BUTTON_ROW = 19, BUTTON_GAP = 3 };
enum { WINS_ROW = OPENING_ROW + SMALL_CARD_HEIGHT + 1, ROUNDS_ROW = WINS_ROW + 2, ROUNDS = 20 };

_Static_assert(CG_STICKTWIST_MAX_CARDS *(SMALL_CARD_WIDTH + 1) <= BOARD_WIDTH,
               "the longest hand must fit");

static void draw_hand(int row, const char *owner, const shown_hand *hand, bool won)
{
    if (won)
        canvas_centre(row, STYLE_BUTTON, " %s: %d - winner ", owner, hand->total);
    else
        canvas_centre(row, STYLE_STRONG, "%s: %d", owner, hand->total);
    draw_card_row(row + 1, hand->cards, hand->count);
}

static void draw_opening(const table_scene *scene)
{
    static const cg_card backs[] = {CG_CARD_NONE, CG_CARD_NONE, CG_CARD_NONE, CG_CARD_NONE};
    draw_card_row(OPENING_ROW, backs, sizeof backs / sizeof *backs);
    if (scene->has_wins)
        canvas_centre(WINS_ROW, STYLE_GOLD, "Your wins: %s     Computer's wins: %s",
                      grouped(scene->player_wins).text, grouped(scene->computer_wins).text);
    for (int i = 0; i < scene->round_count && i < ROUNDS_SHOWN; i++)
        canvas_print(ROUNDS_ROW + i, ROUNDS, STYLE_QUIET, "%s", scene->rounds[i]);
}

/* How much of the row a command takes. Only the legal ones are shown. */
static int room_for(const table_scene *scene, cg_command command)
{
    int width = (int)strlen(cg_command_label(command)) + BUTTON_TRIM + BUTTON_GAP;
    return scene_offers(scene, command) ? width : 0;
}

static void draw_buttons(const table_scene *scene)
{
    const cg_game *game = scene->game;
    int spare = BOARD_WIDTH + BUTTON_GAP;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        spare -= room_for(scene, command);
    int column = spare / 2;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if (scene_offers(scene, command))
            canvas_button(BUTTON_ROW, column, 0, letter_of(command), cg_command_label(command),
                          true);
        column += room_for(scene, command);
    }
}

void draw_sticktwist_board(const table_scene *scene)
{
    if (scene->player.count == 0 && !scene_is_dealing(scene)) {
        draw_opening(scene);
    } else {
        draw_hand(COMPUTER_ROW, "Computer", &scene->computer, scene->winner == CG_SIDE_COMPUTER);
        draw_hand(PLAYER_ROW, "You", &scene->player, scene->winner == CG_SIDE_PLAYER);
    }
    draw_buttons(scene);
}
