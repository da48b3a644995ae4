/* The terminal's bytes as keys, clicks and pastes. */
#ifndef CLI_TABLE_KEYPRESS_H
#define CLI_TABLE_KEYPRESS_H

#include "terminal.h"

enum {
    PRESSED_WORD = -4, /* from input_read(), for a word or a stray letter that it dropped */
    PRESSED_TAB = '\t',
    PRESSED_ENTER = '\n',
    PRESSED_ESCAPE = 0x1B,
    PRESSED_BACKSPACE = 0x100,
    PRESSED_BACK_TAB,
    PRESSED_UP,
    PRESSED_DOWN,
    PRESSED_PASTE,
    PRESSED_OTHER /* a key with no meaning here */
};

typedef struct {
    int key;       /* a byte, with letters in upper case, or any PRESSED_ value */
    char text[80]; /* what was typed or pasted, as far as it fits */
    bool clicked;  /* `key` is then that of the button */
    int row;
    int column;
} keypress;

/* Like terminal_read_byte(). Screens use input_read(). */
keypress keypress_read(int timeout_ms);

static inline bool keypress_is_text(keypress press) { return press.text[0] != '\0'; }

bool keypress_is_one_of(keypress press, const char *letters);

#endif
