#include "table/scene.h"

static shown_hand hand_of(const cg_sticktwist *game, cg_side side)
{
    shown_hand hand = {.count = (int)cg_sticktwist_get_card_count(game, side),
                       .total = cg_sticktwist_get_total(game, side)};
    for (int i = 0; i < hand.count; i++)
        hand.cards[i] = cg_sticktwist_get_card(game, side, (size_t)i);
    return hand;
}

static void look(table_scene *scene)
{
    const cg_highlow *highlow = cg_game_as_highlow(scene->game);
    const cg_sticktwist *sticktwist = cg_game_as_sticktwist(scene->game);
    scene->left = cg_highlow_get_left(highlow);
    scene->right = cg_highlow_get_right(highlow);
    scene->balance = cg_highlow_get_balance(highlow);
    scene->bet = cg_highlow_get_bet(highlow);
    scene->player = hand_of(sticktwist, CG_SIDE_PLAYER);
    scene->computer = hand_of(sticktwist, CG_SIDE_COMPUTER);
    scene->winner = cg_sticktwist_get_winner(sticktwist);
}

table_scene scene_new(const cg_game *game)
{
    table_scene scene = {.game = game};
    look(&scene);
    return scene;
}

void scene_free(table_scene *scene) { cg_error_free(scene->unsaved); }

void scene_hear(const cg_event *event, void *context)
{
    table_scene *scene = context;
    look(scene);
    scene->refusal = cg_event_get_verdict(event);
    scene->has_wins = cg_event_get_kind(event) == CG_EVENT_WINS_REPORTED;
    scene->player_wins = cg_event_get_wins(event, CG_SIDE_PLAYER);
    scene->computer_wins = cg_event_get_wins(event, CG_SIDE_COMPUTER);
    if (cg_event_get_kind(event) == CG_EVENT_SCORE_RECORDED) {
        cg_error_free(scene->unsaved);
        scene->unsaved = NULL;
    } else if (cg_event_get_kind(event) == CG_EVENT_SCORE_UNSAVED) {
        cg_error_free(scene->unsaved);
        cg_error_set(&scene->unsaved, CG_IO_ERROR, cg_event_get_message(event));
    }
}
