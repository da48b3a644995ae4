#include "play/unsaved.h"

#include "format.h"
#include "platform/system.h"

#include <inttypes.h>
#include <string.h>

static void print_record(const cg_record *record)
{
    int64_t value = cg_record_get_value(record);
    const char *player = cg_record_get_text(record, CG_FIELD_PLAYER);
    const char *comma = player ? ", for " : "";
    if (cg_record_get_kind(record) == CG_RECORD_WIN)
        note("not saved: winner: %s%s%s", cg_side_name((cg_side)value), comma,
             player ? player : "");
    else
        note("not saved: high score %" PRId64 "%s%s", value, comma, player ? player : "");
}

/* As one word of a shell command. */
static file_path quoted(const char *path)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:";
    bool needs_quotes = path[strspn(path, harmless)] != '\0';
    file_path word = {"'"};
    size_t length = needs_quotes;
    for (; *path && length + sizeof "'\\'''" < sizeof word.text; path++) {
        if (*path == '\'')
            length += (size_t)sprintf(word.text + length, "'\\'");
        word.text[length++] = *path;
    }
    word.text[length] = needs_quotes ? '\'' : '\0';
    return word;
}

void set_unsaved_aside(cg_game *game, const cg_scores *meant_for)
{
    const cg_records *unsaved = cg_game_get_unsaved(game);
    for (size_t i = 0; i < cg_records_get_count(unsaved); i++)
        print_record(cg_records_get(unsaved, i));

    /* A file of its own each time: a shared one would mix the scores of different repositories,
     * and deliver old ones again to a text file. */
    const char *id = cg_record_get_text(cg_records_get(unsaved, 0), CG_FIELD_ID);
    paragraph name = {""};
    append(&name, "unsaved-%.12s.sqlite", id ? id : "scores");
    file_path path;
    cg_scores *aside;
    if (cg_records_get_count(unsaved) == 0 ||
        system_user_file(&path, FOLDER_STATE, name.text, true, NULL) != CG_OK ||
        cg_scores_open_sqlite(&aside, path.text, NULL) != CG_OK)
        return;
    const char *destination = cg_scores_get_path(meant_for);
    if (cg_game_set_scores(game, aside) == CG_OK && cg_game_store_scores(game, NULL) == CG_OK)
        note("they are kept; to deliver them, run: cardgames import %s --scores %s",
             quoted(path.text).text, quoted(destination ? destination : "PATH").text);
    cg_scores_free(aside);
}
