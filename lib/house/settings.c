/* Judges settings. See docs/settings.md. */
#include "core/array.h"
#include "core/names.h"
#include "core/utf8.h"
#include "game/handle.h"
#include "house/house.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static const char *const general_keys[] = {"scores", "station", "hints", "admin", NULL};

CGI_PRINTF(4)
static cg_status refuse(const cg_house *house, uint64_t line, cg_error **error, const char *format,
                        ...)
{
    char why[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(why, sizeof why, format, values);
    va_end(values);
    const char *path = house->settings_path.text;
    return cgi_fail_at(error, CG_BAD_FORMAT, (cgi_where){.path = *path ? path : NULL, .line = line},
                       "%s", why);
}

/* All that Python takes for a space, since its configparser drops them. */
static bool is_space(uint32_t letter)
{
    return (letter >= 0x1C && letter <= ' ') || letter == 0x85 ||
           (letter >= '\t' && letter <= '\r') || letter == 0xA0 || letter == 0x1680 ||
           (letter >= 0x2000 && letter <= 0x200A) || letter == 0x2028 || letter == 0x2029 ||
           letter == 0x202F || letter == 0x205F || letter == 0x3000;
}

/* How many bytes the space at the start of `text` takes; 0 if there is none. */
static size_t space_at(const char *text)
{
    uint32_t letter;
    size_t size = *text ? cgi_utf8_decode(text, strnlen(text, CGI_UTF8_LONGEST), &letter) : 0;
    return size > 0 && is_space(letter) ? size : 0;
}

typedef struct {
    const char *at;
    size_t length;
} span;

/* Parsers differ on which spaces they drop, and on which may come before the comment after a value.
 * Doing both here for every kind of space makes them agree. */
static span trimmed(const char *text, bool is_value)
{
    while (space_at(text))
        text += space_at(text);
    size_t length = 0;
    for (size_t at = 0; text[at];) {
        size_t space = space_at(text + at);
        if (is_value && space > 0 && text[at + space] == ';')
            break;
        at += space > 0 ? space : 1;
        length = space > 0 ? length : at;
    }
    return (span){text, length};
}

static const char *section_at(const cg_game *game, size_t index)
{
    (void)game;
    return index == 0 ? "general" : cg_game_name_at(index - 1);
}

/* `game` is NULL in [general]. */
static const char *key_at(const cg_game *game, size_t index)
{
    const cg_option *option = cg_game_option_at(game, index);
    return option ? cg_option_get_name(option) : game ? NULL : general_keys[index];
}

typedef struct {
    cg_house *house;
    uint64_t line;
    cg_game *game; /* the section's */
    cg_error **error;
} reading;

/* Gives the name in a list that `typed` spells, or else fails with them all. */
static const char *choose(const reading *at, const char *what, const char *typed,
                          const char *(*name_at)(const cg_game *, size_t))
{
    span word = trimmed(typed, false);
    char names[256] = "";
    cgi_writer writer = {.buffer = names, .size = sizeof names};
    const char *name;
    for (size_t i = 0; (name = name_at(at->game, i)) != NULL; i++) {
        if (cgi_spells(word.at, word.length, name))
            return name;
        cgi_write(&writer, "%s%s", i ? ", " : "", name);
    }
    char excerpt[CGI_EXCERPT_SIZE];
    refuse(at->house, at->line, at->error, "there is no %s \"%s\"; choose from %s", what,
           cg_is_address(typed) ? "(an address)" : cgi_excerpt(excerpt, word.at, word.length),
           names);
    return NULL;
}

static const cgi_setting *find(const cg_house *house, const char *section, const char *key)
{
    for (size_t i = 0; i < house->setting_count; i++) {
        const cgi_setting *one = &house->settings[i];
        if (cgi_same_text(one->section, section) && cgi_same_text(one->key, key))
            return one;
    }
    return NULL;
}

/* The earlier setting that this one cannot stand beside, or NULL. */
static const cgi_setting *rival_of(const reading *at, const cgi_setting *one)
{
    const cgi_setting *rival = find(at->house, one->section, one->key);
    const cg_option *option;
    for (size_t i = 0; !rival && (option = cg_game_option_at(at->game, i)) != NULL; i++) {
        const char *name = cg_option_get_name(option), *replaced = cg_option_get_replaces(option);
        if (cgi_same_text(one->key, name))
            rival = find(at->house, one->section, replaced);
        else if (cgi_same_text(one->key, replaced))
            rival = find(at->house, one->section, name);
    }
    return rival;
}

static cg_status take_switch(const reading *at, const cgi_setting *one, bool *is_off)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < CGI_COUNT(words); i++) {
        if (cgi_spells(one->value, strlen(one->value), words[i])) {
            *is_off = i % 2 == 0;
            return CG_OK;
        }
    }
    return refuse(at->house, at->line, at->error, "%s must be yes or no, not \"%s\"", one->key,
                  one->value);
}

static cg_status take_scores(const reading *at, const char *value)
{
    const char *beside = at->house->settings_path.text;
    bool is_relative = !cg_is_address(value) && cgi_path_is_relative(value);
    cgi_path_text path;
    if (!value[0] || value[0] == '~' ||
        snprintf(path.text, sizeof path.text, "%.*s%s",
                 is_relative ? (int)cgi_path_folder_length(beside) : 0, beside,
                 value) >= (int)sizeof path.text)
        return refuse(at->house, at->line, at->error,
                      "scores must be a postgresql:// address or a file's path, in full (without "
                      "~) or from this file's folder");
    at->house->scores_setting = path;
    return CG_OK;
}

static cg_status take_station(const reading *at, const char *value)
{
    cg_error *why;
    cg_status status = cg_house_set_station(at->house, value, &why);
    if (status == CG_INVALID_ARGUMENT)
        status = refuse(at->house, at->line, at->error, "%s; give 1 to 64 bytes of UTF-8",
                        cg_error_get_message(why));
    else
        cgi_report(at->error, status);
    cg_error_free(why);
    return status;
}

static bool has_hash_comment(const char *value)
{
    for (; *value; value++) {
        size_t space = space_at(value);
        if (space > 0 && value[space] == '#' && space_at(value + space + 1))
            return true;
    }
    return false;
}

/* A game's options are judged later, all together. */
static cg_status take(const reading *at, const cgi_setting *one)
{
    cg_house *house = at->house;
    const cgi_setting *rival = rival_of(at, one);
    if (rival)
        return refuse(house, at->line, at->error, "keep either this %s or the %s on line %" PRIu64,
                      one->key, rival->key, rival->line);
    if (!cgi_utf8_is_valid(one->value, strlen(one->value)))
        return refuse(house, at->line, at->error, "this is not UTF-8 text; save the file as UTF-8");
    if (one->value[0] == '"' || one->value[0] == '\'')
        return refuse(house, at->line, at->error, "write the value of %s without quotes", one->key);
    if (has_hash_comment(one->value))
        return refuse(house, at->line, at->error, "start a comment after a value with ; and not #");
    if (cgi_same_text(one->key, "scores"))
        return take_scores(at, one->value);
    if (cg_is_address(one->value)) /* before any message quotes its password */
        return refuse(house, at->line, at->error, "only scores can be an address");
    if (cgi_same_text(one->key, "station"))
        return take_station(at, one->value);
    if (at->game)
        return CG_OK;
    return take_switch(at, one,
                       cgi_same_text(one->key, "hints") ? &house->no_hints : &house->no_admin);
}

static cg_status add(const reading *at, const char *section, const char *key, span value)
{
    cg_house *house = at->house;
    cgi_setting one = {section, choose(at, "key", key, key_at), .line = at->line};
    if (!one.key)
        return CG_BAD_FORMAT;
    cgi_setting *settings =
        cgi_array_grow(house->settings, &house->setting_room, house->setting_count + 1, sizeof one);
    if (settings) {
        house->settings = settings;
        one.value = calloc(value.length + 1, 1);
    }
    if (!one.value)
        return cgi_report(at->error, CG_OUT_OF_MEMORY);
    memcpy(one.value, value.at, value.length);
    cg_status status = take(at, &one);
    if (status == CG_OK)
        settings[house->setting_count++] = one;
    else
        free(one.value);
    return status;
}

cg_status cg_house_set(cg_house *house, const char *section, const char *key, const char *value,
                       uint64_t line, cg_error **error)
{
    if (!house || !section || (key && !value))
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cgi_report(error, CG_OK);
    if (key && !section[0])
        return refuse(house, line, error,
                      "a setting must follow its section's name, such as [general]");
    reading at = {house, line, NULL, error};
    section = choose(&at, "section", section, section_at);
    if (!section || !key)
        return section ? CG_OK : CG_BAD_FORMAT;
    if (!cgi_same_text(section, "general") && cg_game_new(&at.game, section) != CG_OK)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    cg_status status = add(&at, section, key, trimmed(value, true));
    cg_game_free(at.game);
    return status;
}

/* One option can limit another, so they are set in the game's order, not the file's. */
cg_status cgi_house_apply_rules(const cg_house *house, cg_game *game, cg_error **error)
{
    const char *key;
    for (size_t i = 0; (key = key_at(game, i)) != NULL; i++) {
        const cgi_setting *one = find(house, cg_game_get_name(game), key);
        cg_error *why;
        if (one && cg_game_set_option(game, key, one->value, &why) != CG_OK) {
            cg_status status = refuse(house, one->line, error, "%s", cg_error_get_message(why));
            cg_error_free(why);
            return status;
        }
    }
    return cgi_report(error, CG_OK);
}

cg_status cg_house_check(const cg_house *house, cg_error **error)
{
    cg_status status = CG_OK;
    for (size_t i = 0; status == CG_OK && cg_game_name_at(i); i++) {
        cg_game *game;
        status = cg_house_new_game(house, &game, cg_game_name_at(i), error);
        cg_game_free(game);
    }
    return status;
}

cg_status cg_house_set_station(cg_house *house, const char *name, cg_error **error)
{
    if (!house)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_status status = cgi_field_check(CG_FIELD_STATION, name, error);
    if (status == CG_OK)
        memmove(house->station, name ? name : "", name ? strlen(name) + 1 : 1);
    return status;
}

bool cg_house_offers_hints(const cg_house *house) { return house && !house->no_hints; }

bool cg_house_offers_admin(const cg_house *house) { return house && !house->no_admin; }
