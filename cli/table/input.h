/* Keys, clicks and pastes, less those that the player cannot have meant. */
#ifndef CLI_TABLE_INPUT_H
#define CLI_TABLE_INPUT_H

#include "table/keypress.h"

/* Shows what has been drawn, and sleeps until there is a key. A negative timeout never ends. */
keypress input_read(int timeout_ms);

/* Call one of these on acting on a key. What they name is dropped until the hand has paused. */
void input_drop_repeats(keypress press);
void input_drop_repeats_and_enter(keypress press); /* for an answer, as in "y" and Enter */
void input_drop_word(void);                        /* text, up to and with Enter */

/* Whether the same key follows faster than fingers go, as from a wheel or a held key. */
bool input_is_burst(keypress press);

/* Whether another letter follows this one before the hand pauses. */
bool input_starts_word(keypress press);
bool input_starts_quick_word(keypress press); /* waits less, so that a move does not feel slow */

#endif
