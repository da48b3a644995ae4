/* Reads the settings file, with inih. */
#include "format.h"
#include "settings.h"

#include <ini.h>
#include <stdarg.h>
#include <string.h>

typedef struct {
    house_settings *house;
    FILE *file;
    size_t line;
    const char *section;
    cg_game *game; /* the section's; in [general] any, to judge the station's name */
    cg_status status;
    cg_error *error;
} settings_reader;

PRINTF_LIKE(2) static void fail(settings_reader *reader, const char *format, ...)
{
    paragraph why;
    va_list values;
    va_start(values, format);
    vsnprintf(why.text, sizeof why.text, format, values);
    va_end(values);
    if (reader->status == CG_OK)
        reader->status = settings_refuse(reader->house, reader->line, why.text, &reader->error);
}

/* Whether `typed` is the name, in any letter case and with `_` or a space for `-`. */
static bool spells(const char *typed, const char *name)
{
    for (typed += strspn(typed, " \t"); *name; typed++, name++) {
        int letter = *typed >= 'A' && *typed <= 'Z' ? *typed - 'A' + 'a' : *typed;
        if ((letter == '_' || letter == ' ' ? '-' : letter) != *name)
            return false;
    }
    return typed[strspn(typed, " \t")] == '\0';
}

/* Gives the one of a list's names that `typed` spells, or else fails with them all. */
static const char *choose(settings_reader *reader, const char *what, const char *typed,
                          const char *(*name_at)(const settings_reader *, size_t))
{
    paragraph names = {""};
    for (size_t i = 0; name_at(reader, i); i++) {
        if (spells(typed, name_at(reader, i)))
            return name_at(reader, i);
        append(&names, "%s%s", i ? ", " : "", name_at(reader, i));
    }
    fail(reader, "there is no %s \"%s\"; choose from %s", what, typed, names.text);
    return NULL;
}

static const char *section_at(const settings_reader *reader, size_t index)
{
    (void)reader;
    return index == 0 ? "general" : cg_game_name_at(index - 1);
}

static const char *key_at(const settings_reader *reader, size_t index)
{
    static const char *const general[] = {"scores", "station", "hints", "admin", NULL};
    if (same(reader->section, "general"))
        return general[index];
    const cg_option *option = cg_game_option_at(reader->game, index);
    return option ? cg_option_get_name(option) : NULL;
}

/* inih tells of a section only with its first key, and ignores whatever follows the bracket. */
static void enter_section(settings_reader *reader, const char *line)
{
    int length = (int)strcspn(line, "]");
    if (!line[length])
        return;
    paragraph name = {""};
    append(&name, "%.*s", length - 1, line + 1);
    const char *rest = line + length + 1;
    if (!strchr(";#", rest[strspn(rest, " \t")]))
        fail(reader, "a section's name needs a line to itself");
    reader->section = choose(reader, "section", name.text, section_at);
    cg_game_free(reader->game);
    reader->game = NULL;
    const char *game = same(reader->section, "general") ? cg_game_name_at(0) : reader->section;
    if (game && cg_game_new(&reader->game, game) != CG_OK)
        fail(reader, "%s", cg_status_message(CG_OUT_OF_MEMORY));
}

/* Lines go to inih whole, counted and unindented: it would cut a long one in two without a word,
 * and take an indented one for more of the last value. */
static char *next_line(char *line, int size, void *context)
{
    settings_reader *reader = context;
    int byte = reader->status == CG_OK ? getc(reader->file) : EOF;
    if (byte == EOF)
        return NULL;
    reader->line++;
    int room = (size < LONGEST_SETTING ? size : LONGEST_SETTING) - 3;
    int length = 0;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc(reader->file)) {
        bool in_comment = length > 0 && (line[0] == ';' || line[0] == '#');
        if (byte == '\0')
            fail(reader, "this is not UTF-8 text; save the file as UTF-8");
        else if (length == room)
            fail(reader, "the line is longer than %d bytes", room);
        else if (!in_comment && (length > 0 || !strchr(" \t\v\f", byte)))
            line[length++] = (char)byte;
        if (reader->status != CG_OK)
            return NULL;
        if (length == 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0)
            length = 0;
    }
    if (byte == '\r' && (byte = getc(reader->file)) != '\n')
        ungetc(byte, reader->file);
    line[length] = '\0';
    if (line[0] == '[')
        enter_section(reader, line);
    return reader->status == CG_OK ? line : NULL;
}

static bool says_no(settings_reader *reader, const setting *one)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (spells(one->value, words[i]))
            return i % 2 == 0;
    }
    fail(reader, "%s must be yes or no, not \"%s\"", one->key, one->value);
    return false;
}

static void take_general(settings_reader *reader, const setting *one)
{
    house_settings *house = reader->house;
    cg_error *why = NULL;
    if (same(one->key, "hints")) {
        house->no_hints = says_no(reader, one);
    } else if (same(one->key, "admin")) {
        house->no_admin = says_no(reader, one);
    } else if (same(one->key, "station")) {
        if (cg_game_set_station(reader->game, one->value, &why) != CG_OK)
            fail(reader, "%s; give 1 to 64 bytes of UTF-8", cg_error_get_message(why));
    } else if (is_address(one->value)) {
        memcpy(house->scores.text, one->value, sizeof one->value);
    } else if (!one->value[0] || one->value[0] == '~' ||
               !system_path_beside(&house->scores, house->path.text, one->value)) {
        fail(reader, "scores must be a postgresql:// address or a file's path, in full (without ~) "
                     "or from this file's folder");
    }
    cg_error_free(why);
}

/* The setting in this section that `key` cannot stand beside, or NULL. */
static const setting *rival_of(const settings_reader *reader, const char *key)
{
    const setting *rival = settings_find(reader->house, reader->section, key);
    const cg_option *option;
    for (size_t i = 0; !rival && (option = cg_game_option_at(reader->game, i)) != NULL; i++) {
        const char *name = cg_option_get_name(option), *replaced = cg_option_get_replaces(option);
        if (same(key, name) || same(key, replaced))
            rival =
                settings_find(reader->house, reader->section, same(key, name) ? replaced : name);
    }
    return rival;
}

static int take_setting(void *context, const char *section, const char *typed, const char *value)
{
    (void)section;
    settings_reader *reader = context;
    house_settings *house = reader->house;
    if (!reader->section)
        fail(reader, "a setting must follow its section's name, such as [general]");
    const char *key = reader->section ? choose(reader, "key", typed, key_at) : NULL;
    if (!key)
        return true;
    const setting *rival = rival_of(reader, key);
    if (rival)
        fail(reader, "keep either this %s or the %s on line %zu", key, rival->key, rival->line);
    if (is_address(value) && !same(key, "scores")) /* before any message quotes its password */
        fail(reader, "only scores can be an address");
    if (value[0] == '"' || value[0] == '\'')
        fail(reader, "write the value of %s without quotes", key);
    if (strstr(value, " # ") || strstr(value, "\t# "))
        fail(reader, "start a comment after a value with ; and not #");
    if (house->count == COUNT_OF(house->given))
        fail(reader, "there are too many settings");
    if (reader->status != CG_OK)
        return true;
    setting *one = &house->given[house->count++];
    *one = (setting){reader->section, key, .line = reader->line};
    snprintf(one->value, sizeof one->value, "%s", value);
    if (same(reader->section, "general"))
        take_general(reader, one);
    return true;
}

cg_status settings_parse(house_settings *house, FILE *file, cg_error **error)
{
    settings_reader reader = {.house = house, .file = file};
    int bad_line = ini_parse_stream(next_line, &reader, take_setting, &reader);
    cg_game_free(reader.game);
    if (bad_line == 0 && reader.status != CG_OK) {
        *error = reader.error;
        return reader.status;
    }
    cg_error_free(reader.error);
    if (bad_line > 0)
        return settings_refuse(house, (size_t)bad_line,
                               "write [SECTION], KEY = VALUE or a comment that starts with ;",
                               error);
    return bad_line < 0 ? cg_error_set(error, CG_OUT_OF_MEMORY, NULL) : CG_OK;
}
