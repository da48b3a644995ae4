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

/* False if it is no key for a field. */
bool bet_field_edit(bet_field *field, keypress press);

void bet_field_draw(const bet_field *field, int row, int column, bool enabled);

#endif
