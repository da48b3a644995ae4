/* The cardgames program. It holds no rule of any game. */
#include "format.h"
#include "platform/system.h"
#include "settings.h"
#include "subcommands.h"

#include <stdlib.h>
#include <string.h>

static const subcommand *const besides_play[] = {
    &menu_subcommand,     &scores_subcommand,    &top_subcommand,    &replay_subcommand,
    &import_subcommand,   &correct_subcommand,   &rename_subcommand, &settle_subcommand,
    &prepare_subcommand,  &check_bet_subcommand, &deal_subcommand,   &odds_subcommand,
    &simulate_subcommand,
};

bool subcommand_at(size_t index, subcommand *found)
{
    size_t games = 0;
    while (views[games])
        games++;
    if (index < games) {
        *found = play_subcommand;
        found->name = found->game = views[index]->name;
        found->summary = views[index]->summary;
    } else if (index - games < COUNT_OF(besides_play)) {
        *found = *besides_play[index - games];
    }
    return index < games + COUNT_OF(besides_play);
}

static const subcommand *find_subcommand(const char *name, subcommand *room)
{
    for (size_t i = 0; subcommand_at(i, room); i++) {
        if (same(room->name, name))
            return room;
    }
    return NULL;
}

static int run_with_settings(arguments *given)
{
    const flag *one = given->command->flags;
    while (one->name && !same(one->name, "settings"))
        one++;
    cg_error *error = NULL;
    cg_status status =
        one->name ? settings_load(&given->house, flag_value(given, "settings"), &error) : CG_OK;
    if (status == CG_OK && one->name && flag_value(given, "scores"))
        status = cg_house_set_scores_path(given->house, flag_value(given, "scores"), &error);
    if (status == CG_OK)
        return given->command->run(given);
    report_failure(status, error);
    return EXIT_USAGE;
}

static int run_subcommand(const subcommand *chosen, char **words)
{
    arguments given;
    cg_error *error = NULL;
    cg_status status = arguments_parse(&given, chosen, words, &error);
    int exit_status = status != CG_OK              ? report_refusal(&given, status, error)
                      : flag_value(&given, "help") ? print_help(chosen)
                                                   : run_with_settings(&given);
    cg_house_free(given.house);
    free(given.items);
    return exit_status;
}

/* Whether word `i` is the value of that flag, in either form. */
static bool is_value_of(char **argv, int i, const char *flag_word)
{
    size_t length = strlen(flag_word);
    return same(argv[i - 1], flag_word) ||
           (strncmp(argv[i], flag_word, length) == 0 && argv[i][length] == '=');
}

/* Finds a server's address where none belongs: an error could quote it, password and all. */
static bool has_misplaced_address(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        bool is_flag = strncmp(word, "--", 2) == 0;
        bool is_joined =
            is_flag && word[2 + strspn(word + 2, "abcdefghijklmnopqrstuvwxyz-")] == '=';
        bool is_source = same(argv[1], "import") && word[0] != '-' &&
                         !is_value_of(argv, i, "--date-order") &&
                         !is_value_of(argv, i, "--columns");
        if (cg_is_address(is_joined ? strchr(word, '=') + 1 : word + strspn(word, "-")) &&
            !is_source && !is_value_of(argv, i, "--scores") && !is_value_of(argv, i, "--phrase"))
            return true;
    }
    return false;
}

int main(int argc, char **argv)
{
    system_prepare(&argc, &argv);
    if (argc < 2)
        return run_subcommand(&menu_subcommand, argv + argc);
    if (has_misplaced_address(argc, argv)) {
        note(
            "a server's address goes after --scores, as postgresql://user@host/db; write ./ before "
            "a file's name that looks like one");
        return EXIT_USAGE;
    }
    subcommand chosen;
    const char *first = argv[1];
    bool help = same(first, "--help") || same(first, "-h") || same(first, "help");
    if (find_subcommand(first, &chosen))
        return run_subcommand(&chosen, argv + 2);
    if (help && find_subcommand(argv[2], &chosen))
        return print_help(&chosen);
    if (help) {
        print_overview(stdout);
    } else if (same(first, "--version")) {
        printf("cardgames %s\n", cg_version());
    } else if (same(first, "--complete") && argc == 4) {
        print_choices(find_subcommand(argv[2][0] == '-' ? "menu" : argv[2], &chosen), argv[3]);
    } else if (first[0] == '-') {
        return run_subcommand(&menu_subcommand, argv + 1);
    } else {
        paragraph names = {""};
        for (size_t i = 0; subcommand_at(i, &chosen); i++)
            append(&names, "%s, ", chosen.name);
        note("there is no subcommand \"%s\"; choose %sor --help", first, names.text);
        return EXIT_USAGE;
    }
    return finish_output();
}
