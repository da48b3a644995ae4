#include "table/field.h"

#include "format.h"
#include "table/canvas.h"

#include <string.h>

static bool continues_letter(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

bool field_edit(text_field *field, keypress press)
{
    bool empties = press.key == PRESSED_ESCAPE || press.key == PRESSED_WORD;
    if (!empties && !keypress_is_text(press) && press.key != PRESSED_BACKSPACE)
        return false;
    bool replaces = empties || field->selected || press.key == PRESSED_PASTE;
    size_t length = replaces ? 0 : strlen(field->text);
    while (press.key == PRESSED_BACKSPACE && length > 0 && continues_letter(field->text[--length]))
        continue;
    int room = (int)(sizeof field->text - 1 - length);
    snprintf(field->text + length, sizeof field->text - length, "%.*s", room, press.text);
    field->selected = false;
    return true;
}

void field_draw(const text_field *field, int row, int column, int width, const char *prefix)
{
    paragraph line = {""}, text = escaped(field->text);
    append(&line, "%s%s_%*s", prefix, text.text, width, "");
    canvas_clip(row, column, width, STYLE_FIELD, line.text);
    int indent = (int)strlen(prefix);
    if (field->selected)
        canvas_clip(row, column + indent, width - indent, STYLE_BUTTON, text.text);
}
