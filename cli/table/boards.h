/* The part of the play screen that is each game's own: cards, figures and buttons. */
#ifndef CLI_TABLE_BOARDS_H
#define CLI_TABLE_BOARDS_H

#include "table/bet_field.h"
#include "table/scene.h"

void draw_highlow_board(const table_scene *scene, const bet_field *field);
void draw_sticktwist_board(const table_scene *scene);
void draw_any_board(const table_scene *scene, const bet_field *field);

#endif
