/* The subcommands, and their help. */
#ifndef CLI_SUBCOMMANDS_H
#define CLI_SUBCOMMANDS_H

#include "arguments.h"

/* A template with no name, from which each game's subcommand is made. */
extern const subcommand play_subcommand;

extern const subcommand menu_subcommand;
extern const subcommand scores_subcommand;
extern const subcommand top_subcommand;
extern const subcommand import_subcommand;
extern const subcommand replay_subcommand;
extern const subcommand correct_subcommand;
extern const subcommand rename_subcommand;
extern const subcommand settle_subcommand;
extern const subcommand prepare_subcommand;
extern const subcommand check_bet_subcommand;
extern const subcommand deal_subcommand;
extern const subcommand odds_subcommand;
extern const subcommand simulate_subcommand;

/* Lists the games, and then the rest; false past the last. */
bool subcommand_at(size_t index, subcommand *found);

void print_overview(FILE *stream);
int print_help(const subcommand *command); /* returns the exit status */

/* For the shell's completion: the words that can follow `before`, or "PATH" for any file. */
void print_choices(const subcommand *command, const char *before);

#endif
