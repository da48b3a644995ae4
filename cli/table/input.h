/* The keys and clicks that the player meant, by the rules of pace.h. */
#ifndef CLI_TABLE_INPUT_H
#define CLI_TABLE_INPUT_H

#include "table/buttons.h"
#include "table/pace.h"

/* What a screen takes without waiting, besides Tab. */
typedef enum { TAKES_NOTHING, TAKES_ARROWS, TAKES_BET, TAKES_NAME } typing;

int64_t input_now(void);

/* Shows what has been drawn, and sleeps until there is a key, something new to draw, or
 * PRESSED_TIMEOUT at `wake_at`. `letters` are the screen's commands, whether available or not.
 * A click, or Enter on the focus, comes as its button's key. */
keypress input_read(const char *letters, typing takes, int64_t wake_at);

/* Call it as a question opens: input is ignored for a moment, so that the question is read. */
void input_ask(void);

dimming input_dimming(void);

/* Why the last key made no move, or "". A screen that has no use for a key calls input_unused(). */
const char *input_note(void);
void input_unused(keypress press);

#endif
