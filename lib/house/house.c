/* A house's life, its notes, and where its scores go. */
#include "house/house.h"

#include "core/array.h"
#include "platform/path.h"

#include <stdarg.h>
#include <stdio.h>

static bool copy_path(cgi_path_text *path, const char *text)
{
    if (strlen(text) >= sizeof path->text)
        return false;
    memcpy(path->text, text, strlen(text) + 1);
    return true;
}

cg_status cg_house_new(cg_house **house, const char *settings_path)
{
    if (!house)
        return CG_INVALID_ARGUMENT;
    *house = calloc(1, sizeof **house);
    if (!*house)
        return CG_OUT_OF_MEMORY;
    if (!settings_path || copy_path(&(*house)->settings_path, settings_path))
        return CG_OK;
    free(*house);
    *house = NULL;
    return CG_INVALID_ARGUMENT;
}

void cg_house_free(cg_house *house)
{
    if (!house)
        return;
    for (size_t i = 0; i < house->setting_count; i++)
        free(house->settings[i].value);
    free(house->settings);
    cgi_house_forget_notes(house);
    free(house->notes);
    free(house);
}

void cgi_house_note(cg_house *house, const char *format, ...)
{
    cg_error **notes =
        cgi_array_grow(house->notes, &house->note_room, house->note_count + 1, sizeof(cg_error *));
    if (!notes)
        return;
    char text[2 * sizeof(cgi_path_text)];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    house->notes = notes;
    cg_error_set(&notes[house->note_count++], CG_OUT_OF_MEMORY, text);
}

void cgi_house_forget_notes(cg_house *house)
{
    while (house->note_count > 0)
        cg_error_free(house->notes[--house->note_count]);
}

const char *cg_house_note_at(const cg_house *house, size_t index)
{
    return house && index < house->note_count ? cg_error_get_message(house->notes[index]) : NULL;
}

cg_status cgi_house_path(cgi_path_text *path, cgi_folder folder, const char *name, bool make,
                         cg_error **error)
{
    const char *contents = folder == CGI_FOLDER_STATE ? "running games" : "scores";
    if (!cgi_folder_path(path, folder, name))
        return cgi_fail_at(error, CG_IO_ERROR, (cgi_where){0},
                           "there is no usable folder for the %s; set %s", contents,
                           cgi_folder_variable(folder));
    int code = make ? cgi_folder_make_above(*path) : 0;
    if (code != 0)
        return cgi_fail_at(error, CG_IO_ERROR, (cgi_where){.path = path->text, .code = code},
                           "cannot make the folder for the %s", contents);
    return cgi_report(error, CG_OK);
}

cg_status cg_house_default_settings_path(char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    cgi_path_text path = {""};
    if (!cgi_writer_open(&writer, &path, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    if (!cgi_folder_path(&path, CGI_FOLDER_CONFIG, "settings.ini"))
        return CG_NOT_AVAILABLE;
    cgi_write(&writer, "%s", path.text);
    return cgi_writer_close(&writer, needed);
}

cg_status cg_house_set_scores_path(cg_house *house, const char *path, cg_error **error)
{
    bool taken = house && path && path[0] && copy_path(&house->scores_named, path);
    return cgi_report(error, taken ? CG_OK : CG_INVALID_ARGUMENT);
}

const char *cg_house_get_scores_path(const cg_house *house)
{
    if (house && house->scores_named.text[0])
        return house->scores_named.text;
    return house && house->scores_setting.text[0] ? house->scores_setting.text : NULL;
}

cg_status cg_house_new_game(const cg_house *house, cg_game **game, const char *name,
                            cg_error **error)
{
    cg_status status = cg_game_new(game, house ? name : NULL);
    if (status != CG_OK || !house)
        return cgi_report(error, status);
    cg_game_set_station(*game, house->station[0] ? house->station : NULL, NULL);
    status = cgi_house_apply_rules(house, *game, error);
    if (status != CG_OK) {
        cg_game_free(*game);
        *game = NULL;
    }
    return status;
}

static cg_status open_own(const cg_house *house, cg_scores **scores, const cg_game *game,
                          bool make_folder, cg_error **error)
{
    if (cg_house_get_scores_path(house))
        return cg_scores_open(scores, cg_house_get_scores_path(house), error);
    const char *name = CGI_HAS_SQLITE ? "wins.sqlite" : "wins.txt";
    if (cg_game_get_record_kind(game) == CG_RECORD_HIGH_SCORE)
        name = "high-scores.txt";
    cgi_path_text path;
    cg_status status = cgi_house_path(&path, CGI_FOLDER_DATA, name, make_folder, error);
    return status == CG_OK ? cg_scores_open(scores, path.text, error) : status;
}

cg_status cg_house_open_scores(const cg_house *house, cg_scores **scores, const char *game_name,
                               bool prepare, cg_error **error)
{
    if (scores)
        *scores = NULL;
    if (!house || !scores)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_game *game;
    cg_status status = cg_game_new(&game, game_name);
    if (status != CG_OK)
        return cgi_report(error, status);
    status = open_own(house, scores, game, prepare, error);
    cg_game_free(game);
    if (status == CG_OK && prepare)
        status = cg_scores_prepare(*scores, error);
    if (status != CG_OK) {
        cg_scores_free(*scores);
        *scores = NULL;
    }
    return status;
}

bool cgi_is_destination(const cg_scores *scores, const char *destination)
{
    const char *path = cg_scores_get_path(scores);
    return path && destination && cgi_path_is_same(path, destination);
}

cg_status cgi_house_open_destination(const cg_house *house, cg_scores **scores,
                                     const char *destination, const cg_game *game, cg_error **error)
{
    *scores = NULL;
    if (!destination)
        return open_own(house, scores, game, true, error);
    const char *known[] = {house->scores_named.text, house->scores_setting.text};
    for (size_t i = 0; i < 2; i++) {
        if (cg_scores_open(scores, known[i], NULL) == CG_OK &&
            cgi_is_destination(*scores, destination))
            return cgi_report(error, CG_OK);
        cg_scores_free(*scores);
    }
    return cg_scores_open(scores, destination, error);
}
