/* What is on the table, as the game and its events tell it. */
#ifndef CLI_TABLE_SCENE_H
#define CLI_TABLE_SCENE_H

#include <cardgames/cardgames.h>

typedef struct {
    cg_card cards[CG_STICKTWIST_MAX_CARDS];
    int count;
    int total;
} shown_hand;

typedef struct {
    const cg_game *game;
    cg_card left;
    cg_card right;
    int64_t balance;
    int64_t bet;
    cg_verdict refusal;

    shown_hand player;
    shown_hand computer;
    cg_side winner;
    bool has_wins;
    uint64_t player_wins;
    uint64_t computer_wins;

    cg_error *unsaved; /* why the last score was refused, or NULL */
} table_scene;

table_scene scene_new(const cg_game *game);
void scene_free(table_scene *scene);

/* A cg_listener whose context is the scene. */
void scene_hear(const cg_event *event, void *context);

#endif
