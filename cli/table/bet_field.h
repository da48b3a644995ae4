/* The bet as it is typed. The library judges it. */
#ifndef CLI_TABLE_BET_FIELD_H
#define CLI_TABLE_BET_FIELD_H

#include "table/keypress.h"

enum { BET_FIELD_LENGTH = 19 };

/* Start from all zeros. */
typedef struct {
    char text[BET_FIELD_LENGTH + 1];
    bool selected; /* Enter bets it again, and typing replaces it */
} bet_field;

/* Whether it is text, or a key that edits. */
bool bet_field_takes(keypress press);
void bet_field_edit(bet_field *field, keypress press);

/* Whether something other than digits is being typed. */
bool bet_field_holds_word(const bet_field *field);

void bet_field_draw(const bet_field *field, int row, int column, bool enabled);

#endif
