#include "table/name_field.h"

#include <stdio.h>
#include <string.h>

static bool continues_letter(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

void name_field_edit(name_field *name, keypress press)
{
    size_t length = strlen(name->text);
    if (press.key == PRESSED_BACKSPACE) {
        while (length > 0 && continues_letter(name->text[--length]))
            continue;
        name->text[length] = '\0';
    } else if (keypress_is_text(press)) {
        int room = (int)(sizeof name->text - 1 - length);
        snprintf(name->text + length, sizeof name->text - length, "%.*s", room, press.text);
    }
}

cg_status name_field_check(name_field *name, cg_error **error)
{
    const char *start = name->text + strspn(name->text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(name->text, start, length);
    name->text[length] = '\0';

    cg_game *game;
    cg_status status = cg_game_new(&game, cg_game_name_at(0));
    status =
        status == CG_OK ? name_field_apply(name, game, error) : cg_error_set(error, status, NULL);
    cg_game_free(game);
    return status;
}

cg_status name_field_apply(const name_field *name, cg_game *game, cg_error **error)
{
    return cg_game_set_player(game, name->text[0] ? name->text : NULL, error);
}
