/* What `odds` and `simulate` share, and what each game reports for them. */
#ifndef CLI_ANALYSIS_STUDY_H
#define CLI_ANALYSIS_STUDY_H

#include "json.h"
#include "rules.h"

#define POLICY_FLAG                                                                                \
    "policy", "P", "best or, for stick-or-twist, stick-at-N with N from 0 to 21",                  \
        .help = "best (the default) or, for stick-or-twist, stick-at-N"

#define ROUNDS_FLAG "rounds", "N", "a whole number from 1 to 10000", .game = "high-or-low"

typedef struct {
    cg_game *game;
    const char *policy_name;
    cg_policy *policy;
    cg_simulation *plan; /* the flags' stake and rounds and, for `simulate`, its other flags */
    bool is_whole_game;  /* whether `odds` was given rounds or a target */
    int64_t target;
    cg_result *result; /* once `simulate` has run */
    json_t *json;      /* with --json, the object to add to; else print words */
    cg_error *error;
} study;

typedef struct game_reports {
    bool has_policies;
    cg_status (*odds)(study *of);
    void (*simulation)(const study *of);
} game_reports;

extern const game_reports highlow_reports;
extern const game_reports sticktwist_reports;

cg_status highlow_report_odds(study *of);

/* Makes the study from the flags, has `report` fill it in, and returns the exit status. */
int study_run(const arguments *given, cg_status (*report)(study *, const game_reports *));

/* The game, its rules and the policy, on one line. */
void study_print_title(const study *of);

/* How far long work has come, shown on a terminal. Pass it as the context of progress_show(), which
 * stops the work after Ctrl-C. */
typedef struct {
    const char *unit; /* "games" */
    bool on_terminal;
    unsigned calls;
    int shown; /* columns to wipe */
} progress_line;

progress_line progress_start(const char *unit);
bool progress_show(uint64_t done, uint64_t wanted, void *line);
void progress_wipe(const progress_line *line);

json_int_t study_count(const study *of, cg_count count);
void study_print_share(const study *of, const char *title, cg_count count, cg_estimate estimate);

#endif
