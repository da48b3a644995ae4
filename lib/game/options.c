#include "game/options.h"

#include "core/names.h"
#include "game/fair.h"
#include "game/save_file.h"

#include <inttypes.h>

static void put_value(cgi_rules *rules, const cg_option *option, int64_t value)
{
    rules->room[option->offset / sizeof value] = value;
}

static int64_t value_of(const cgi_rules *rules, const cg_option *option)
{
    return rules->room[option->offset / sizeof(int64_t)];
}

static const cg_option *option_named(const cgi_game_type *type, const char *name, size_t length)
{
    for (const cg_option *option = type->options; option->name; option++) {
        if (cgi_spells(name, length, option->name))
            return option;
    }
    return NULL;
}

static const char *word_for(const cg_option *option, int64_t value)
{
    for (size_t i = 0; i < CGI_COUNT(option->words) && option->words[i].text; i++) {
        if (option->words[i].value == value)
            return option->words[i].text;
    }
    return NULL;
}

static bool is_in_range(const cg_option *option, int64_t value)
{
    return option->step != 0 && value >= option->least && value <= option->most &&
           (value - option->least) % option->step == 0;
}

/* Digits only; -1 for anything else. */
static int64_t parse_whole(const char *text, size_t length)
{
    cgi_offer number = cgi_offer_from_text(text, length);
    return number.fault || !cgi_is_digit(text[0]) ? -1 : number.amount;
}

static int64_t parse_hundredths(const char *text, size_t length)
{
    if (length > 0 && text[length - 1] == '%')
        length--;
    const char *point = memchr(text, '.', length);
    size_t decimals = point ? length - (size_t)(point - text) - 1 : 0;
    int64_t whole = point == text ? 0 : parse_whole(text, point ? (size_t)(point - text) : length);
    int64_t part = point ? parse_whole(point + 1, decimals) : 0;
    if (whole < 0 || whole > 100 || part < 0 || decimals > 2)
        return -1;
    return whole * 100 + (decimals == 1 ? part * 10 : part);
}

static bool parse_value(const cg_option *option, const char *text, size_t length, int64_t *value)
{
    for (size_t i = 0; i < CGI_COUNT(option->words) && option->words[i].text; i++) {
        *value = option->words[i].value;
        if (cgi_spells(text, length, option->words[i].text))
            return true;
    }
    *value = option->is_percent ? parse_hundredths(text, length) : parse_whole(text, length);
    return is_in_range(option, *value);
}

static void write_value(const cg_option *option, int64_t value, cgi_writer *writer)
{
    const char *word = word_for(option, value);
    if (word)
        cgi_write(writer, "%s", word);
    else if (option->is_percent)
        cgi_write_hundredths(writer, value);
    else
        cgi_write(writer, "%" PRId64, value);
}

static int64_t default_of(const cg_option *option)
{
    int64_t value;
    parse_value(option, option->suggestions[0], strlen(option->suggestions[0]), &value);
    return value;
}

cgi_rules cgi_default_rules(const cgi_game_type *type)
{
    cgi_rules rules = {0};
    for (const cg_option *option = type->options; option->name; option++)
        put_value(&rules, option, default_of(option));
    return rules;
}

static bool replaces(const cg_option *one, const cg_option *other)
{
    return one->replaced && strcmp(one->replaced, other->name) == 0;
}

/* Sets one value, and puts back to its default any option that cannot be in force beside it. */
static void choose(const cgi_game_type *type, cgi_rules *rules, const cg_option *option,
                   int64_t value)
{
    put_value(rules, option, value);
    for (const cg_option *other = type->options; other->name; other++) {
        if (replaces(other, option) || (replaces(option, other) && value != default_of(option)))
            put_value(rules, other, default_of(other));
    }
}

static bool agree(const cgi_game_type *type, const cgi_rules *rules)
{
    return !type->options_agree || type->options_agree(rules);
}

static cg_status refuse_value(const cg_option *option, const char *text, size_t length,
                              cg_error **error)
{
    char excerpt[CGI_EXCERPT_SIZE];
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0}, "%s must be %s, not \"%s\"",
                       option->name, option->allowed, cgi_excerpt(excerpt, text, length));
}

/* After a failure `rules` may have changed. */
static cg_status change_to_text(const cgi_game_type *type, cgi_rules *rules,
                                const cg_option *option, const char *text, size_t length,
                                cg_error **error)
{
    int64_t value;
    if (!parse_value(option, text, length, &value))
        return refuse_value(option, text, length, error);
    choose(type, rules, option, value);
    return agree(type, rules) ? cgi_report(error, CG_OK)
                              : refuse_value(option, text, length, error);
}

static cg_status adopt(cg_game *game, const cgi_rules *rules, cg_error **error)
{
    if (game->emitter.busy)
        return cgi_report(error, CG_IN_CALLBACK);
    if (cg_game_is_running(game))
        return cg_error_set(error, CG_NOT_AVAILABLE,
                            "The rules can be changed only between games.");
    cgi_rules before = cgi_game_rules(game);
    if (memcmp(&before, rules, sizeof before) == 0)
        return cgi_report(error, CG_OK);
    if (cgi_is_fair(game)) {
        cgi_proof proof;
        cg_status status = cgi_proof_renew(&proof);
        if (status != CG_OK)
            return cgi_report(error, status);
        cgi_use_proof(game, &proof);
    }
    cgi_game_put_rules(game, rules);
    cgi_history_restart(game);
    cgi_save_file_update(game, NULL);
    return cgi_report(error, CG_OK);
}

cg_status cgi_game_set_rule(cg_game *game, size_t offset, int64_t value)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    const cg_option *option = game->type->options;
    while (option->offset != offset)
        option++;
    cgi_rules rules = cgi_game_rules(game);
    if (!word_for(option, value) && !is_in_range(option, value))
        return CG_INVALID_ARGUMENT;
    choose(game->type, &rules, option, value);
    return agree(game->type, &rules) ? adopt(game, &rules, NULL) : CG_INVALID_ARGUMENT;
}

static cg_status refuse_name(const cgi_game_type *type, const char *name, size_t length,
                             cg_error **error)
{
    char excerpt[CGI_EXCERPT_SIZE];
    char names[CGI_RULES_ROOM] = "";
    cgi_writer writer = {.buffer = names, .size = sizeof names};
    for (const cg_option *option = type->options; option->name; option++)
        cgi_write(&writer, "%s%s", option == type->options ? "" : ", ", option->name);
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                       "there is no option \"%s\"; choose from %s",
                       cgi_excerpt(excerpt, name, length), names);
}

cg_status cg_game_set_option(cg_game *game, const char *name, const char *value, cg_error **error)
{
    if (!game || !name || !value)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    const cg_option *option = option_named(game->type, name, strlen(name));
    if (!option)
        return refuse_name(game->type, name, strlen(name), error);
    cgi_rules rules = cgi_game_rules(game);
    cg_status status = change_to_text(game->type, &rules, option, value, strlen(value), error);
    return status == CG_OK ? adopt(game, &rules, error) : status;
}

static cg_status choose_pair(const cgi_game_type *type, cgi_rules *rules, const char *pair,
                             size_t length, cg_error **error)
{
    const char *equals = memchr(pair, '=', length);
    size_t name_length = equals ? (size_t)(equals - pair) : length;
    const cg_option *option = option_named(type, pair, name_length);
    if (!option)
        return refuse_name(type, pair, name_length, error);
    if (!equals)
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "%s needs a value, as in %s=%s", option->name, option->name,
                           option->suggestions[0]);
    int64_t value;
    if (!parse_value(option, equals + 1, length - name_length - 1, &value))
        return refuse_value(option, equals + 1, length - name_length - 1, error);
    choose(type, rules, option, value);
    return CG_OK;
}

/* An option is limited only by those listed before it, so the first to disagree is at fault. */
static cg_status check_agreement(const cgi_game_type *type, const cgi_rules *rules,
                                 cg_error **error)
{
    cgi_rules so_far = cgi_default_rules(type);
    for (const cg_option *option = type->options; option->name; option++) {
        put_value(&so_far, option, value_of(rules, option));
        if (!agree(type, &so_far)) {
            char text[24];
            cgi_writer writer = {.buffer = text, .size = sizeof text};
            write_value(option, value_of(rules, option), &writer);
            return refuse_value(option, text, writer.length, error);
        }
    }
    return CG_OK;
}

cg_status cg_game_set_rules(cg_game *game, const char *rules, cg_error **error)
{
    static const char gaps[] = " \t\r\n";
    if (!game || !rules)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cgi_rules chosen = cgi_default_rules(game->type);
    for (const char *pair = rules + strspn(rules, gaps); *pair; pair += strspn(pair, gaps)) {
        size_t length = strcspn(pair, gaps);
        cg_status status = choose_pair(game->type, &chosen, pair, length, error);
        if (status != CG_OK)
            return status;
        pair += length;
    }
    cg_status status = check_agreement(game->type, &chosen, error);
    return status == CG_OK ? adopt(game, &chosen, error) : status;
}

cg_status cg_game_get_option(const cg_game *game, const char *name, char *buffer, size_t size,
                             size_t *needed)
{
    cgi_writer writer;
    const cg_option *option = game && name ? option_named(game->type, name, strlen(name)) : NULL;
    if (!cgi_writer_open(&writer, option, buffer, size, needed) || !option)
        return CG_INVALID_ARGUMENT;
    cgi_rules rules = cgi_game_rules(game);
    write_value(option, value_of(&rules, option), &writer);
    return cgi_writer_close(&writer, needed);
}

cg_status cg_game_get_rules(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_rules rules = cgi_game_rules(game);
    cgi_write_rules(game->type, &rules, CGI_AS_IN_RECORDS, &writer);
    return cgi_writer_close(&writer, needed);
}

static const char *name_in(cgi_rules_form form, const cg_option *option)
{
    return form == CGI_AS_IN_SAVES && option->saved_name ? option->saved_name : option->name;
}

static bool is_always_in(cgi_rules_form form, const cg_option *option)
{
    return form == CGI_AS_IN_SAVES && option->is_always_saved;
}

void cgi_write_rules(const cgi_game_type *type, const cgi_rules *rules, cgi_rules_form form,
                     cgi_writer *writer)
{
    bool one_line = form == CGI_AS_IN_RECORDS;
    const char *gap = "";
    for (const cg_option *option = type->options; option->name; option++) {
        if (!is_always_in(form, option) && value_of(rules, option) == default_of(option))
            continue;
        cgi_write(writer, "%s%s%c", gap, name_in(form, option), one_line ? '=' : ' ');
        write_value(option, value_of(rules, option), writer);
        if (one_line)
            gap = " ";
        else
            cgi_write(writer, "\n");
    }
}

cgi_rules cgi_read_rules(const cgi_game_type *type, cgi_rules_form form, cgi_reader *reader)
{
    cgi_rules rules = cgi_default_rules(type);
    for (const cg_option *option = type->options; option->name; option++) {
        if (is_always_in(form, option))
            cgi_read_line(reader, name_in(form, option));
        else if (!cgi_read_line_if(reader, name_in(form, option)))
            continue;
        const char *text;
        size_t length = cgi_read_any_word(reader, &text);
        if (reader->status != CG_OK)
            break;
        cg_error *error;
        cg_status status = change_to_text(type, &rules, option, text, length, &error);
        cgi_read_require_ok(reader, status, error);
    }
    return rules;
}

const cg_option *cg_game_option_at(const cg_game *game, size_t index)
{
    for (size_t i = 0; game && game->type->options[i].name; i++) {
        if (i == index)
            return &game->type->options[i];
    }
    return NULL;
}

const char *cg_option_get_name(const cg_option *option) { return option ? option->name : ""; }

const char *cg_option_get_help(const cg_option *option) { return option ? option->help : ""; }

const char *cg_option_get_default(const cg_option *option)
{
    return option ? option->suggestions[0] : "";
}

const char *cg_option_get_allowed(const cg_option *option) { return option ? option->allowed : ""; }

const char *cg_option_get_replaces(const cg_option *option)
{
    return option && option->replaced ? option->replaced : "";
}

const char *cg_option_suggestion_at(const cg_option *option, size_t index)
{
    return option && index < CGI_COUNT(option->suggestions) ? option->suggestions[index] : NULL;
}
