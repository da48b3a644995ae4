#include "format.h"
#include "table/boards.h"
#include "table/canvas.h"
#include "table/cards.h"
#include "table/keys.h"

#include <string.h>

enum { COMPUTER_ROW = 1, PLAYER_ROW = 9, OPENING_ROW = 4, BUTTON_ROW = 19, BUTTON_GAP = 3 };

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
        canvas_centre(OPENING_ROW + SMALL_CARD_HEIGHT + 2, STYLE_GOLD,
                      "Your wins: %s     Computer's wins: %s", grouped(scene->player_wins).text,
                      grouped(scene->computer_wins).text);
}

/* How much of the row a command takes. Only the legal ones are shown. */
static int room_for(const cg_game *game, cg_command command)
{
    int width = (int)strlen(cg_command_label(command)) + BUTTON_TRIM + BUTTON_GAP;
    return cg_game_is_legal(game, command) ? width : 0;
}

static void draw_buttons(const cg_game *game)
{
    int spare = BOARD_WIDTH + BUTTON_GAP;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++)
        spare -= room_for(game, command);
    int column = spare / 2;
    for (size_t i = 0; (command = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if (cg_game_is_legal(game, command))
            canvas_button(BUTTON_ROW, column, 0, letter_of(command), cg_command_label(command),
                          true);
        column += room_for(game, command);
    }
}

void draw_sticktwist_board(const cg_game *game, const table_scene *scene)
{
    if (scene->player.count == 0) {
        draw_opening(scene);
    } else {
        draw_hand(COMPUTER_ROW, "Computer", &scene->computer, scene->winner == CG_SIDE_COMPUTER);
        draw_hand(PLAYER_ROW, "You", &scene->player, scene->winner == CG_SIDE_PLAYER);
    }
    draw_buttons(game);
}
