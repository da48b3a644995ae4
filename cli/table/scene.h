/* What the player sees of a game, which is behind the game itself while cards are being dealt. */
#ifndef CLI_TABLE_SCENE_H
#define CLI_TABLE_SCENE_H

#include "format.h"
#include "table/buttons.h"
#include "table/field.h"

enum { ROUNDS_SHOWN = 4, ROUNDS_KEPT = 64, MOST_DEALT = 2 * CG_STICKTWIST_MAX_CARDS };

typedef struct {
    const cg_game *game;
    bool asking; /* a question comes before any command */
    text_field field;
    cg_verdict refusal;
    bool shows_wins;
    paragraph unsaved; /* why the last score was refused, until it is stored */
    paragraph news;    /* anything else to tell, until the next command */

    /* These would give the result away, so they change only as the cards are shown. */
    uint64_t offered; /* a bit for each legal command, by its value */
    int64_t balance;
    int64_t bet;
    int player_total;
    int computer_total;

    struct dealt_card {
        cg_place place;
        int total;
    } dealt[MOST_DEALT]; /* by the last command */
    int dealt_count;
    int dealt_shown;

    char rounds[ROUNDS_KEPT][80]; /* the newest first */
    int round_count;
    bool settled; /* the newest round is still on the table */
} table_scene;

/* Catches up with the game. Start from all zeros but `game`. */
void scene_look(table_scene *scene);

/* A cg_listener whose context is the scene. */
void scene_hear(const cg_event *event, void *context);

static inline bool scene_is_dealing(const table_scene *scene) { return scene->dealt_count > 0; }

/* Shows one more card. With the last comes the result. */
void scene_deal_one(table_scene *scene);

/* How many of the cards at that place have been shown. */
int scene_count_cards(const table_scene *scene, cg_place place);

button scene_button(const table_scene *scene, cg_command command);

/* The game's command for this key, a legal one if several share it; else CG_COMMAND_NONE. */
cg_command scene_command(const table_scene *scene, int key);

/* Whether a legal command reads the field. */
bool scene_takes_text(const table_scene *scene);

/* Each game's own part of the play screen: its cards, figures and buttons. */
void draw_highlow_board(const table_scene *scene);
void draw_sticktwist_board(const table_scene *scene);
void draw_any_board(const table_scene *scene);

#endif
