/* The inside of a batch, and what a game supplies to have one. */
#ifndef CGI_STEPPER_H
#define CGI_STEPPER_H

#include "core/random.h"
#include "game/type.h"

typedef struct {
    int64_t *observations;
    double *rewards;
    bool *ended;
} cgi_step_results;

/* One of the numbers of an action, which runs from 0 to `most`. */
typedef struct {
    int64_t most;
    const char *allowed;
} cgi_action_part;

/* Each game's batch is a struct that starts with this. */
struct cg_batch {
    const cgi_stepper *stepper;
    size_t games;
    int rounds;
    bool is_reset;
    cgi_random random;
};

struct cgi_stepper {
    size_t action_width;
    cgi_action_part action_parts[2];
    size_t observation_width;

    size_t (*size_for)(size_t games);
    void (*prepare)(cg_batch *batch, const cg_game *game); /* it is given zeros */
    void (*reset)(cg_batch *batch, int64_t *observations);
    void (*step)(cg_batch *batch, const int64_t *actions, cgi_step_results results);
};

#endif
