/* The table's three screens. */
#ifndef CLI_TABLE_SCREENS_H
#define CLI_TABLE_SCREENS_H

#include "play/session.h"
#include "table/field.h"

/* An index into `views`, or one of these. */
typedef int menu_item;
enum { MENU_SCORES = -1, MENU_QUIT = -2 };

/* Waits for a choice, starting at `chosen`. `news` is what there is to tell of the last, or "". The
 * player can change their name meanwhile; "" is nobody. */
menu_item run_menu_screen(menu_item chosen, bool offers_scores, text_field *player,
                          const char *news);

/* First offers an interrupted game back. Returns after Exit, or when it is time to leave. It fails
 * only if play cannot start. */
cg_status run_play_screen(play_session *session, cg_error **error);

/* True to go back to the menu; false when it is time to leave. */
bool run_scores_screen(const arguments *given);

/* What the house's last start or leave has to tell, as one paragraph. */
paragraph notes_of(const cg_house *house);

#endif
