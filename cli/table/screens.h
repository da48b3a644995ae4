/* The table's three screens. */
#ifndef CLI_TABLE_SCREENS_H
#define CLI_TABLE_SCREENS_H

#include "play/session.h"
#include "table/field.h"

/* An index into `views`, or one of these. */
typedef int menu_item;
enum { MENU_SCORES = -1, MENU_QUIT = -2 };

/* Waits for a choice, starting at `chosen`. `news` is a message from the last game, or "". The
 * player can change their name meanwhile; "" is nobody. */
menu_item run_menu_screen(menu_item chosen, bool offers_scores, text_field *player,
                          const char *news);

typedef struct {
    cg_status status; /* a failure if play could not start, or if leaving lost something */
    cg_error *error;
    bool quitting;  /* the player chose to leave the program, and not only the game */
    paragraph news; /* what is still to be told */
} play_end;

/* Offers an interrupted game back, plays, and leaves the game. */
play_end run_play_screen(play_session *session);

/* True to go back to the menu; false when it is time to leave. */
bool run_scores_screen(const arguments *given);

#endif
