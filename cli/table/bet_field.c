#include "table/bet_field.h"

#include "table/canvas.h"

#include <string.h>

static size_t add_byte(bet_field *field, size_t length, int byte)
{
    if (length < BET_FIELD_LENGTH)
        field->text[length++] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    return length;
}

bool bet_field_edit(bet_field *field, keypress press)
{
    bool empties = press.key == PRESSED_ESCAPE || press.key == PRESSED_WORD;
    if (!empties && !keypress_is_text(press) && press.key != PRESSED_BACKSPACE)
        return false;
    bool replaces = empties || field->selected || press.key == PRESSED_PASTE;
    size_t length = replaces ? 0 : strlen(field->text);
    if (press.key == PRESSED_BACKSPACE)
        length -= length > 0;
    for (const char *byte = press.text; *byte; byte++)
        length = add_byte(field, length, (unsigned char)*byte);
    field->text[length] = '\0';
    field->selected = false;
    return true;
}

void bet_field_draw(const bet_field *field, int row, int column, bool enabled)
{
    if (!enabled) {
        canvas_repeat(row, column, STYLE_DIMMED, canvas_glyph("·", "."), BET_FIELD_LENGTH + 2);
        return;
    }
    canvas_print(row, column, STYLE_FIELD, "$%s_%*s", field->text,
                 BET_FIELD_LENGTH - (int)strlen(field->text), "");
    if (field->selected)
        canvas_print(row, column + 1, STYLE_BUTTON, "%s", field->text);
}
