#include "settings.h"

#include "format.h"

#include <errno.h>
#include <string.h>

bool is_address(const char *scores)
{
    return strstr(scores, "://") || strstr(scores, "postgres:/") || strstr(scores, "postgresql:/");
}

const setting *settings_find(const house_settings *house, const char *section, const char *key)
{
    for (const setting *one = house->given; one < house->given + house->count; one++) {
        if (same(one->section, section) && same(one->key, key))
            return one;
    }
    return NULL;
}

cg_status settings_refuse(const house_settings *house, size_t line, const char *why,
                          cg_error **error)
{
    return set_error(error, CG_BAD_FORMAT, "%s:%zu: %s", house->path.text, line, why);
}

cg_status settings_set_option(const house_settings *house, cg_game *game, const char *name,
                              cg_error **error)
{
    const setting *found = settings_find(house, cg_game_get_name(game), name);
    cg_error *why = NULL;
    cg_status status = found ? cg_game_set_option(game, name, found->value, &why) : CG_OK;
    if (status != CG_OK)
        status = settings_refuse(house, found->line, cg_error_get_message(why), error);
    cg_error_free(why);
    return status;
}

cg_status settings_set_options(const house_settings *house, cg_game *game, cg_error **error)
{
    cg_status status = CG_OK;
    const cg_option *option;
    for (size_t i = 0; status == CG_OK && (option = cg_game_option_at(game, i)) != NULL; i++)
        status = settings_set_option(house, game, cg_option_get_name(option), error);
    return status;
}

/* One option can limit another, so they are judged in the library's order, not the file's. */
static cg_status check_rules(const house_settings *house, cg_error **error)
{
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && cg_game_name_at(i); i++) {
        cg_game *game;
        status = cg_game_new(&game, cg_game_name_at(i));
        if (status == CG_OK)
            status = settings_set_options(house, game, error);
        cg_game_free(game);
    }
    return status;
}

static cg_status refuse_file(const char *path, int cause, cg_error **error)
{
    return set_error(error, CG_IO_ERROR, "%s: cannot read the settings: %s", path, strerror(cause));
}

cg_status settings_read(house_settings *house, const char *path, FILE *file, cg_error **error)
{
    *house = (house_settings){0};
    snprintf(house->path.text, sizeof house->path.text, "%s", path);
    cg_status status = settings_parse(house, file, error);
    if (status != CG_OK)
        return status;
    return ferror(file) ? refuse_file(path, errno, error) : check_rules(house, error);
}

cg_status settings_load(house_settings *house, const char *path, cg_error **error)
{
    file_path own;
    if (!path && system_user_file(&own, FOLDER_CONFIG, "settings.ini", false, NULL) != CG_OK)
        return CG_OK;
    FILE *file = system_open_to_read(path ? path : own.text);
    if (!file && !path && (errno == ENOENT || errno == ENOTDIR))
        return CG_OK;
    if (!file)
        return refuse_file(path ? path : own.text, errno, error);
    cg_status status = settings_read(house, path ? path : own.text, file, error);
    fclose(file);
    return status;
}
