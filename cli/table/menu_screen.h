/* The opening menu. */
#ifndef CLI_TABLE_MENU_SCREEN_H
#define CLI_TABLE_MENU_SCREEN_H

#include "table/name_field.h"

/* An index into `views`, or one of these. */
typedef int menu_item;
enum { MENU_SCORES = -1, MENU_QUIT = -2 };

/* Waits for a choice, starting at `chosen`. `news` is what there is to tell of the last, or "". The
 * player can change their name meanwhile. */
menu_item run_menu_screen(menu_item chosen, bool offers_scores, name_field *player,
                          const char *news);

#endif
