/* A bet or a name, as it is typed. The library judges it. */
#ifndef CLI_TABLE_FIELD_H
#define CLI_TABLE_FIELD_H

#include "table/keypress.h"

/* Start from all zeros. */
typedef struct {
    char text[72]; /* longer than any name, so that one too long is refused and not cut */
    bool selected; /* typing replaces it */
} text_field;

/* False if the key does not edit a field. */
bool field_edit(text_field *field, keypress press);

void field_draw(const text_field *field, int row, int column, int width, const char *prefix);

#endif
