/* What the player sees of a game, which is behind the game itself while cards are being dealt. */
#ifndef CLI_TABLE_SCENE_H
#define CLI_TABLE_SCENE_H

#include "format.h"
#include "table/buttons.h"

enum { ROUNDS_SHOWN = 4, ROUNDS_KEPT = 64, MOST_DEALT = 2 * CG_STICKTWIST_MAX_CARDS };

typedef struct {
    cg_card cards[CG_STICKTWIST_MAX_CARDS];
    int count;
    int total;
} shown_hand;

typedef struct {
    const cg_game *game;
    bool asking;      /* a question comes before any command */
    uint64_t offered; /* a bit for each legal command, by its value */

    cg_card left;
    cg_card right;
    int64_t balance;
    int64_t bet;
    cg_verdict refusal;

    shown_hand player;
    shown_hand computer;
    cg_side winner;
    bool shows_wins;

    struct dealt_card {
        cg_place place;
        cg_card card;
        int total;
    } dealt[MOST_DEALT]; /* by the last command */
    int dealt_count;
    int dealt_shown;

    char rounds[ROUNDS_KEPT][80]; /* the newest first */
    int round_count;
    bool settled; /* the newest is still on the table */

    paragraph unsaved; /* why the last score was refused, until it is stored */
    paragraph news;    /* anything else to tell, until the next command */
} table_scene;

void scene_open(table_scene *scene, const cg_game *game);

/* A cg_listener whose context is the scene. */
void scene_hear(const cg_event *event, void *context);

/* Catches up with the game. */
void scene_look(table_scene *scene);

bool scene_is_dealing(const table_scene *scene);

/* Shows one more card. With the last comes the result. */
void scene_deal_one(table_scene *scene);

button scene_button(const table_scene *scene, cg_command command);

#endif
