/* The help and the shell's completion, both from the subcommands' own tables. */
#include "format.h"
#include "subcommands.h"

#include <string.h>

void print_overview(FILE *stream)
{
    fputs("Usage: cardgames [SUBCOMMAND] [OPTIONS]\n\n"
          "Play card games, keep their scores and work out their odds. On a terminal,\n"
          "cardgames alone opens a menu.\n\n",
          stream);
    subcommand one;
    for (size_t i = 0; subcommand_at(i, &one); i++)
        fprintf(stream, "  %s %-*s %s\n", one.name, 17 - (int)strlen(one.name),
                one.operand ? one.operand : "", one.summary);
    fputs("\n  --help             show this help; after a subcommand, show its own\n"
          "  --version          show the version\n\n"
          "Exit status: 0 done, 1 it could not be done, 2 bad usage.\n",
          stream);
}

/* Those for that game alone or, if it is NULL, those for any. */
static void print_flags(const flag_list *flags, const char *game)
{
    enum { COLUMN = 26 };
    for (const flag *one = flags->at; one < flags->at + flags->count; one++) {
        if (one->game != game && !same(one->game, game))
            continue;
        paragraph words = {""};
        append(&words, "%s", one->help);
        if (one->rule)
            append(&words, ": %s (default %s)", one->takes, cg_option_get_default(one->rule));
        printf("  --%s %-*s ", one->name, COLUMN - 6 - (int)strlen(one->name),
               one->value ? one->value : "");
        print_paragraph(COLUMN, words.text);
    }
}

int print_help(const subcommand *command)
{
    flag_list flags;
    list_flags(&flags, command, NULL);
    printf("Usage: cardgames %s %s%s[OPTIONS]\n\n", command->name,
           command->operand ? command->operand : "", command->operand ? " " : "");
    printf("%c%s.\n", command->summary[0] - 'a' + 'A', command->summary + 1);
    print_paragraph(0, command->description);
    putchar('\n');
    print_flags(&flags, NULL);
    for (size_t i = 0; same(command->operand, "GAME") && views[i]; i++) {
        printf("\nFor %s:\n", views[i]->name);
        print_flags(&flags, views[i]->name);
    }
    return finish_output();
}

static void print_values(const flag *one)
{
    for (size_t i = 0; cg_option_suggestion_at(one->rule, i); i++)
        puts(cg_option_suggestion_at(one->rule, i));
    if (same(one->value, "PATH") || same(one->value, "FILE"))
        puts("PATH");
    else if (strchr(one->value, '|') && !strchr(one->value, '%')) /* words, not "N|N%" */
        puts(one->value);
}

void print_choices(const subcommand *command, const char *before)
{
    subcommand one;
    if (!command) {
        for (size_t i = 0; subcommand_at(i, &one); i++)
            puts(one.name);
        puts("--help\n--version");
        return;
    }
    flag_list flags;
    list_flags(&flags, command, NULL);
    for (size_t i = 0; i < flags.count && strncmp(before, "--", 2) == 0; i++) {
        if (flags.at[i].value && same(flags.at[i].name, before + 2)) {
            print_values(&flags.at[i]);
            return;
        }
    }
    bool wants_game = command->operand && strstr(command->operand, "GAME");
    for (size_t i = 0; wants_game && same(before, command->name) && views[i]; i++)
        puts(views[i]->name);
    for (size_t i = 0; i < flags.count; i++)
        printf("--%s\n", flags.at[i].name);
}
