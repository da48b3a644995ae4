#include "table/cards.h"
#include "table/scene.h"

enum { COMPUTER_ROW = 1, PLAYER_ROW = 9, OPENING_ROW = 2, BUTTON_ROW = 18, MOST_IN_A_ROW = 4 };
enum { WINS_ROW = OPENING_ROW + SMALL_CARD_HEIGHT + 1, ROUNDS_ROW = WINS_ROW + 2, ROUNDS = 6 };

_Static_assert(CG_STICKTWIST_MAX_CARDS *(SMALL_CARD_WIDTH + 1) <= BOARD_WIDTH,
               "the longest hand must fit");

static void draw_hand(const table_scene *scene, int row, cg_place place, int total)
{
    cg_side side = place == CG_PLACE_PLAYER ? CG_SIDE_PLAYER : CG_SIDE_COMPUTER;
    const cg_sticktwist *game = cg_game_as_sticktwist(scene->game);
    if (!scene_is_dealing(scene) && cg_sticktwist_get_winner(game) == side)
        canvas_centre(row, STYLE_BUTTON, " %s: %d - winner ", cg_place_label(place), total);
    else
        canvas_centre(row, STYLE_STRONG, "%s: %d", cg_place_label(place), total);
    cg_card cards[CG_STICKTWIST_MAX_CARDS];
    for (size_t i = 0; i < COUNT_OF(cards); i++)
        cards[i] = cg_sticktwist_get_card(game, side, i);
    draw_card_row(row + 1, cards, scene_count_cards(scene, place));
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
    if (cg_game_get_card_count(scene->game, CG_PLACE_PLAYER) == 0) {
        draw_opening(scene);
    } else {
        draw_hand(scene, COMPUTER_ROW, CG_PLACE_COMPUTER, scene->computer_total);
        draw_hand(scene, PLAYER_ROW, CG_PLACE_PLAYER, scene->player_total);
    }
    draw_buttons(scene);
}
