#include "table/bet_field.h"

#include "table/canvas.h"

#include <string.h>

bool bet_field_takes(keypress press)
{
    return keypress_is_text(press) || press.key == PRESSED_BACKSPACE || press.key == PRESSED_ESCAPE;
}

/* Any letter beyond ASCII becomes one question mark. */
static size_t add_byte(bet_field *field, size_t length, int byte)
{
    if (length < BET_FIELD_LENGTH && (byte & 0xC0) != 0x80)
        field->text[length++] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    return length;
}

void bet_field_edit(bet_field *field, keypress press)
{
    bool replaces = field->selected || press.key == PRESSED_ESCAPE || press.key == PRESSED_PASTE;
    size_t length = replaces ? 0 : strlen(field->text);
    if (press.key == PRESSED_PASTE) {
        for (const char *byte = press.text; *byte; byte++)
            length = add_byte(field, length, (unsigned char)*byte);
    } else if (press.key == PRESSED_BACKSPACE) {
        length -= length > 0;
    } else if (press.key != PRESSED_ESCAPE) {
        length = add_byte(field, length, press.key);
    }
    field->text[length] = '\0';
    field->selected = false;
}

bool bet_field_holds_word(const bet_field *field)
{
    return !field->selected && field->text[strspn(field->text, "0123456789")] != '\0';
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
