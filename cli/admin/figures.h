/* A summary's figures, and those of its groups, as JSON, CSV or a table. */
#ifndef CLI_FIGURES_H
#define CLI_FIGURES_H

#include "format.h"

typedef struct {
    uint64_t count; /* of high scores; without any, the next three are 0 */
    int64_t highest;
    double average;
    int64_t lowest;
    uint64_t player_wins;
    uint64_t computer_wins;
    bool adds_up; /* false if the total of the takings or of the bets overflows */
    uint64_t games;
    int64_t takings;
    uint64_t wagered_games;
    int64_t wagered;
    bool has_edge;
    double edge;
    uint64_t practice_left_out;
} figures;

figures figures_of(const cg_summary *summary);

/* The members that `scores --json` and each of its groups share. */
struct json_t *figures_json(const cg_summary *summary);

/* `by` is the title of the keys' column. */
void print_groups_as_csv(const cg_summary *summary, const char *by);
void print_groups_as_table(const cg_summary *summary, const char *by);

#endif
