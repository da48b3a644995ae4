#include "arguments.h"

#include "format.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool parse_number(const char *text, uint64_t most, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return text[0] && !text[strspn(text, "0123456789")] && errno == 0 && *number <= most;
}

static void add_flag(flag_list *flags, flag one, const char *game)
{
    if (flags->count < COUNT_OF(flags->at) && (!game || !one.game || same(game, one.game)))
        flags->at[flags->count++] = one;
}

void list_flags(flag_list *flags, const subcommand *command, const char *game)
{
    flags->count = 0;
    for (const game_view *const *view = views; *view; view++) {
        cg_game *table = NULL;
        if (same(command->operand, "GAME") || same(command->game, (*view)->name))
            cg_game_new(&table, (*view)->name);
        const cg_option *rule;
        for (size_t i = 0; (rule = cg_game_option_at(table, i)) != NULL; i++) {
            flag made = {cg_option_get_name(rule),
                         "VALUE",
                         cg_option_get_allowed(rule),
                         cg_option_get_help(rule),
                         cg_option_get_replaces(rule),
                         command->game ? NULL : (*view)->name,
                         rule};
            if (!command->only_rules || strstr(command->only_rules, made.name))
                add_flag(flags, made, game);
        }
        cg_game_free(table);
    }
    for (const flag *own = command->flags; own->name; own++)
        add_flag(flags, *own, game);
    add_flag(flags, (flag){"help", .help = "show this help"}, game);
}

const char *flag_value_at(const arguments *given, const char *name, size_t index)
{
    for (size_t i = 0; i < given->count; i++) {
        if (same(given->items[i].name, name) && index-- == 0)
            return given->items[i].value;
    }
    return NULL;
}

const char *operand_at(const arguments *given, size_t index)
{
    return flag_value_at(given, "", index);
}

const char *flag_value(const arguments *given, const char *name)
{
    for (size_t i = given->count; i-- > 0;) {
        if (same(given->items[i].name, name))
            return given->items[i].value;
    }
    return NULL;
}

/* Only whole names count: an abbreviation would stop working when a flag was added. */
static const flag *find_flag(const flag_list *flags, const char *name)
{
    size_t length = strcspn(name, "=");
    for (const flag *one = flags->at; one < flags->at + flags->count; one++) {
        if (strlen(one->name) == length && strncmp(one->name, name, length) == 0)
            return one;
    }
    return NULL;
}

cg_status refuse_flag(const arguments *given, const char *name, cg_error **error)
{
    flag_list flags;
    list_flags(&flags, given->command, given->view ? given->view->name : NULL);
    return set_error(error, CG_INVALID_ARGUMENT, "--%s takes %s, not \"%s\"", name,
                     find_flag(&flags, name)->takes, flag_value(given, name));
}

static cg_status refuse_unknown(const arguments *given, const flag_list *flags, const char *word,
                                cg_error **error)
{
    paragraph names = {""};
    for (size_t i = 0; i < flags->count; i++)
        append(&names, "%s--%s", i ? ", " : "", flags->at[i].name);
    bool of_game = same(given->command->operand, "GAME") && given->view;
    int shown = (int)strcspn(word, "=:"); /* the rest may hold a password */
    return set_error(error, CG_INVALID_ARGUMENT, "%s has no option \"%.*s\"; it takes %s",
                     of_game ? given->view->name : given->command->name, shown, word, names.text);
}

/* Moves `*word` on if the value is the next word. */
static cg_status take_flag(arguments *parsed, const flag_list *flags, char ***word,
                           cg_error **error)
{
    const flag *found = find_flag(flags, same(**word, "-h") ? "help" : **word + 2);
    if (!found)
        return refuse_unknown(parsed, flags, **word, error);
    const char *joined = strchr(**word, '=');
    const char *value = joined ? joined + 1 : found->value ? *++*word : "";
    if (!value || (joined && !found->value))
        return set_error(error, CG_INVALID_ARGUMENT, "--%s takes %s", found->name,
                         found->value ? found->takes : "no value");
    parsed->items[parsed->count++] = (struct argument){found->name, value};
    /* A forgotten path must not turn the next flag into a file's name. */
    if (found->value && (!value[0] || (!joined && strncmp(value, "--", 2) == 0)))
        return refuse_flag(parsed, found->name, error);
    return CG_OK;
}

static cg_status refuse_rivals(const arguments *parsed, const flag_list *flags, cg_error **error)
{
    for (const flag *one = flags->at; one < flags->at + flags->count; one++) {
        for (size_t i = 0; one->excludes && flag_value(parsed, one->name) && i < parsed->count;
             i++) {
            const char *other = parsed->items[i].name;
            if (other[0] && strstr(one->excludes, other))
                return set_error(error, CG_INVALID_ARGUMENT, "give --%s or --%s, not both", other,
                                 one->name);
        }
    }
    return CG_OK;
}

static cg_status sort_words(arguments *parsed, char **word, cg_error **error)
{
    flag_list flags;
    list_flags(&flags, parsed->command, parsed->view ? parsed->view->name : NULL);
    const char *operand = parsed->command->operand;
    size_t room = !operand ? 0 : strstr(operand, "...") ? SIZE_MAX : strchr(operand, ' ') ? 2 : 1;
    bool flags_ended = false;
    for (parsed->count = 0; *word; word++) {
        cg_status status = CG_OK;
        if (!flags_ended && same(*word, "--"))
            flags_ended = true;
        else if (!flags_ended && (strncmp(*word, "--", 2) == 0 || same(*word, "-h")))
            status = take_flag(parsed, &flags, &word, error);
        else if (room-- > 0) /* even with a dash first, as in `check-bet -10` */
            parsed->items[parsed->count++] = (struct argument){"", *word};
        else if (**word == '-' && !flags_ended)
            status = refuse_unknown(parsed, &flags, *word, error);
        else
            status = set_error(error, CG_INVALID_ARGUMENT, "unexpected argument \"%s\"", *word);
        if (status != CG_OK)
            return status;
    }
    return refuse_rivals(parsed, &flags, error);
}

cg_status choose_view(const game_view **view, const char *name, cg_error **error)
{
    *view = view_named(name);
    if (*view)
        return CG_OK;
    paragraph names = {""};
    for (size_t i = 0; views[i]; i++)
        append(&names, "%s%s", i == 0 ? "" : views[i + 1] ? ", " : " or ", views[i]->name);
    if (!name)
        return set_error(error, CG_INVALID_ARGUMENT, "name a game: %s", names.text);
    return set_error(error, CG_INVALID_ARGUMENT, "there is no game \"%s\"; choose %s", name,
                     names.text);
}

cg_status arguments_parse(arguments *parsed, const subcommand *command, char **words,
                          cg_error **error)
{
    size_t count = 0;
    while (words[count])
        count++;
    *parsed = (arguments){command, view_named(command->game),
                          .items = calloc(count + 1, sizeof *parsed->items)};
    cg_status status = parsed->items ? sort_words(parsed, words, error) : CG_OUT_OF_MEMORY;
    if (status != CG_OK || !same(command->operand, "GAME") || flag_value(parsed, "help"))
        return status;
    /* Parse again now that the game is known, to refuse the flags of other games. */
    status = choose_view(&parsed->view, operand_at(parsed, 0), error);
    return status == CG_OK ? sort_words(parsed, words, error) : status;
}

int report_refusal(const arguments *given, cg_status status, cg_error *error)
{
    report_failure(status, error);
    if (status != CG_INVALID_ARGUMENT)
        return EXIT_FAILED;
    fprintf(stderr, "Try 'cardgames %s --help'.\n", given->command->name);
    return EXIT_USAGE;
}
