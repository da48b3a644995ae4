/* The settings file. See docs/settings.md. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "platform/system.h"

enum { LONGEST_SETTING = 200 };

typedef struct {
    const char *section; /* "general", or a game's name */
    const char *key;
    char value[LONGEST_SETTING];
    size_t line;
} setting;

/* All zeros is a house with no settings. */
typedef struct {
    file_path path;
    file_path scores; /* an address, a path from the working folder, or "" */
    bool no_hints;
    bool no_admin;
    setting given[64];
    size_t count;
} house_settings;

/* Reads the file at `path` or, if that is NULL, the user's own if there is one. */
cg_status settings_load(house_settings *house, const char *path, cg_error **error);

/* The same from an open file. */
cg_status settings_read(house_settings *house, const char *path, FILE *file, cg_error **error);

/* Its first step, and the only use of inih: all is judged but the values of the games' options. */
cg_status settings_parse(house_settings *house, FILE *file, cg_error **error);

/* Says what is wrong at a line of the file. */
cg_status settings_refuse(const house_settings *house, size_t line, const char *why,
                          cg_error **error);

/* NULL if the file does not set it. */
const setting *settings_find(const house_settings *house, const char *section, const char *key);

/* Sets the option of that name, if the file does. A refusal starts PATH:LINE:. */
cg_status settings_set_option(const house_settings *house, cg_game *game, const char *name,
                              cg_error **error);

/* The same for all of a new game's options. */
cg_status settings_set_options(const house_settings *house, cg_game *game, cg_error **error);

/* Whether this names a server, not a file. It may then hold a password, so never print it. */
bool is_address(const char *scores);

#endif
