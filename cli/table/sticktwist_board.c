#include "format.h"
#include "table/boards.h"
#include "table/canvas.h"
#include "table/cards.h"

enum { COMPUTER_ROW = 1, PLAYER_ROW = 9, OPENING_ROW = 2, BUTTON_ROW = 19, MOST_IN_A_ROW = 4 };
enum { WINS_ROW = OPENING_ROW + SMALL_CARD_HEIGHT + 1, ROUNDS_ROW = WINS_ROW + 2, ROUNDS = 6 };

_Static_assert(CG_STICKTWIST_MAX_CARDS *(SMALL_CARD_WIDTH + 1) <= BOARD_WIDTH,
               "the longest hand must fit");

static void draw_hand(int row, cg_place place, const shown_hand *hand, bool won)
{
    const char *owner = cg_place_label(place);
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
    if (scene->shows_wins)
        canvas_centre(WINS_ROW, STYLE_GOLD, "%s", said(scene->game, CG_TOPIC_SCORES).text);
    for (int i = 0; i < scene->round_count && i < ROUNDS_SHOWN; i++)
        canvas_clip(ROUNDS_ROW + i, ROUNDS, BOARD_WIDTH - ROUNDS, STYLE_QUIET, scene->rounds[i]);
}

/* Only the legal commands are shown. */
static void draw_buttons(const table_scene *scene)
{
    button row[MOST_IN_A_ROW + 1] = {{0}};
    size_t count = 0;
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(scene->game, i)) != CG_COMMAND_NONE; i++) {
        if (!scene_button(scene, command).off && count < MOST_IN_A_ROW)
            row[count++] = scene_button(scene, command);
    }
    buttons_draw_row(BUTTON_ROW, "", row);
}

void draw_sticktwist_board(const table_scene *scene)
{
    if (scene->player.count == 0 && !scene_is_dealing(scene)) {
        draw_opening(scene);
    } else {
        draw_hand(COMPUTER_ROW, CG_PLACE_COMPUTER, &scene->computer,
                  scene->winner == CG_SIDE_COMPUTER);
        draw_hand(PLAYER_ROW, CG_PLACE_PLAYER, &scene->player, scene->winner == CG_SIDE_PLAYER);
    }
    draw_buttons(scene);
}
