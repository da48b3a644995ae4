/* A run's settings, and the runner that spreads its games over threads. */
#ifndef CGI_RUNNER_H
#define CGI_RUNNER_H

#include "analysis/result.h"
#include "core/random.h"

struct cg_simulation {
    uint64_t games;
    bool has_seed;
    uint64_t seed;
    int threads;
    cg_progress progress;
    void *context;
    cg_policy policy;
    cgi_staking staking;
    int64_t *const *columns; /* NULL but in cg_game_sample() */
};

/* Games that follow one another in a run. */
typedef struct {
    uint64_t games;
    cgi_random random;
    int64_t *const *columns; /* where each game leaves a row, or NULL */
    uint64_t first_row;
} cgi_block;

static inline void cgi_put_row(const cgi_block *block, uint64_t game, const int64_t *row,
                               size_t width)
{
    for (size_t column = 0; column < width; column++)
        block->columns[column][block->first_row + game] = row[column];
}

enum { CGI_SIDE_BY_SIDE = 8 };

/* One game, ready to be played in bulk. Threads share `tables`, and only read them. */
typedef struct {
    cgi_setup setup;
    uint64_t block_games; /* each block has its own generator, whichever thread plays it */
    const void *tables;
    void (*play)(const void *tables, const cgi_block *block, cgi_tally *tally);
    /* Optional: a quicker way to the same results, for CGI_SIDE_BY_SIDE whole blocks. */
    void (*play_side_by_side)(const void *tables, const cgi_block *blocks, cgi_tally *tally);
} cgi_job;

cg_status cgi_run(const cgi_job *job, const cg_simulation *settings, cg_result **result);

#endif
