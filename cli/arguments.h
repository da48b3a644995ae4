/* Subcommands and their flags as data, and a command line sorted by them but not yet judged. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "messages.h"
#include "views/views.h"

typedef struct {
    const char *name;
    const char *value; /* its word in the help, such as "PATH"; NULL for a switch */
    const char *takes; /* the allowed values, for a refusal */
    const char *help;
    const char *excludes;  /* the flags that cannot be given with it */
    const char *game;      /* the only game that it is for */
    const cg_option *rule; /* if it is one of the library's options */
} flag;

#define JSON_FLAG "json", .help = "print one JSON object"
#define SEED_FLAG "seed", "N", .takes = "a whole number from 0 to 18446744073709551615"
#define SCORES_FLAG "scores", "PATH", .takes = "the path of a score file, or an address"
/* A subcommand with this flag gets a cg_house, in its arguments' `house`. */
#define SETTINGS_FLAG                                                                              \
    "settings", "FILE", "the path of a settings file",                                             \
        .help = "read this in place of ~/.config/cardgames/settings.ini"
#define NAME_TAKES "1 to 64 bytes of UTF-8, with no control character and no space at either end"

typedef struct arguments arguments;

typedef struct {
    const char *name;
    const char *summary;
    const char *description;
    const char *operand;    /* as in the usage, such as "SOURCE..."; "GAME" adds rules as flags */
    const flag *flags;      /* they end with one that has no name */
    const char *game;       /* whose rules are flags too */
    const char *only_rules; /* the names of those rules, if only some are flags */
    int (*run)(const arguments *given); /* returns the exit status */
} subcommand;

/* Every flag of a subcommand for one game or, if `game` is NULL, for them all. */
typedef struct {
    flag at[128];
    size_t count;
} flag_list;

void list_flags(flag_list *flags, const subcommand *command, const char *game);

/* All zeros is a command line with nothing on it. */
struct arguments {
    const subcommand *command;
    const game_view *view; /* of the game that the subcommand or its operand names */
    struct argument {
        const char *name; /* "" for an operand */
        const char *value;
    } * items;
    size_t count;
    cg_house *house; /* if the subcommand takes --settings */
};

/* `words` follow the subcommand, and end with NULL. Like all that follow, this gives
 * CG_INVALID_ARGUMENT for bad usage. Free `items` whatever the status. */
cg_status arguments_parse(arguments *parsed, const subcommand *command, char **words,
                          cg_error **error);

/* A flag's last value, "" for a switch, or NULL if it was not given. */
const char *flag_value(const arguments *given, const char *name);

/* Each value of a repeated flag, and each operand; NULL past the last. */
const char *flag_value_at(const arguments *given, const char *name, size_t index);
const char *operand_at(const arguments *given, size_t index);

/* Finds the game that an operand names, or says which there are. */
cg_status choose_view(const game_view **view, const char *name, cg_error **error);

/* Says that the flag's last value is bad, and what is allowed. */
cg_status refuse_flag(const arguments *given, const char *name, cg_error **error);

/* Like report_failure(), but CG_INVALID_ARGUMENT is bad usage, and points to the help. */
int report_refusal(const arguments *given, cg_status status, cg_error *error);

/* ASCII digits only, up to `most`. Even if it fails, `number` gets the digits that come first. */
bool parse_number(const char *text, uint64_t most, uint64_t *number);

#endif
