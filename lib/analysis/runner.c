/* Spreads a run's blocks of games over threads. */
#include "analysis/runner.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { PROGRESS_INTERVAL_MS = 50 };

typedef struct {
    const cgi_job *job;
    uint64_t games;
    uint64_t first_seed;
    int64_t *const *columns;
    uint64_t wide_turns; /* the first turns, each of which plays blocks side by side */
    atomic_uint_least64_t next_turn;
    atomic_uint_least64_t played;
    atomic_bool stopping;
} run_state;

typedef struct {
    run_state *run;
    cgi_thread thread;
    cgi_tally tally;
} worker;

static cgi_block block_at(const run_state *run, uint64_t index)
{
    uint64_t size = run->job->block_games;
    uint64_t first = index * size;
    uint64_t left = first < run->games ? run->games - first : 0;
    /* Each block takes the next four outputs of one SplitMix64 stream. */
    uint64_t seed = run->first_seed + index * CGI_RANDOM_WORDS * CGI_SPLITMIX_STEP;
    return (cgi_block){left < size ? left : size, cgi_random_from_seed(seed), run->columns, first};
}

/* False when there is nothing left to play. */
static bool take_turn(run_state *run, cgi_tally *tally)
{
    if (run->stopping)
        return false;
    const cgi_job *job = run->job;
    uint64_t turn = atomic_fetch_add(&run->next_turn, 1);
    uint64_t games = CGI_SIDE_BY_SIDE * job->block_games;
    if (turn < run->wide_turns) {
        cgi_block blocks[CGI_SIDE_BY_SIDE];
        for (uint64_t i = 0; i < CGI_SIDE_BY_SIDE; i++)
            blocks[i] = block_at(run, turn * CGI_SIDE_BY_SIDE + i);
        job->play_side_by_side(job->tables, blocks, tally);
    } else {
        cgi_block block = block_at(run, turn + run->wide_turns * (CGI_SIDE_BY_SIDE - 1));
        games = block.games;
        job->play(job->tables, &block, tally);
    }
    tally->counts[CG_COUNT_GAMES] += games;
    atomic_fetch_add(&run->played, games);
    return games > 0;
}

static void *work(void *argument)
{
    worker *self = argument;
    cgi_tally tally = {0}; /* on this thread's own cache lines */
    while (take_turn(self->run, &tally)) {
    }
    self->tally = tally;
    return NULL;
}

static void work_and_report(run_state *run, const cg_simulation *settings, cgi_tally *tally)
{
    uint64_t due = 0;
    while (take_turn(run, tally)) {
        if (!settings->progress || cgi_clock_steady_ms() < due)
            continue;
        if (!settings->progress(run->played, run->games, settings->context))
            run->stopping = true;
        due = cgi_clock_steady_ms() + PROGRESS_INTERVAL_MS;
    }
}

static size_t helpers_wanted(const cgi_job *job, const cg_simulation *settings)
{
    uint64_t threads = (uint64_t)(settings->threads ? settings->threads : cgi_processor_count());
    uint64_t blocks = (settings->games - 1) / job->block_games + 1;
    return (size_t)(threads < blocks ? threads : blocks) - 1;
}

cg_status cgi_run(const cgi_job *job, const cg_simulation *settings, cg_result **result)
{
    uint64_t seed = settings->seed;
    if (!settings->has_seed) {
        if (!cgi_entropy_fill(&seed, sizeof seed))
            return CG_NO_ENTROPY;
        seed >>= 11; /* exact in a JSON number, so that any reader can repeat the run */
    }
    size_t wanted = helpers_wanted(job, settings);
    worker *helpers = calloc(wanted + 1, sizeof *helpers);
    if (!helpers || cgi_result_new(result, &job->setup, seed) != CG_OK) {
        free(helpers);
        return CG_OUT_OF_MEMORY;
    }

    run_state run = {.job = job,
                     .games = settings->games,
                     .first_seed = cgi_splitmix64(&seed),
                     .columns = settings->columns};
    if (job->play_side_by_side)
        run.wide_turns = run.games / (CGI_SIDE_BY_SIDE * job->block_games);
    size_t started = 0;
    for (; started < wanted; started++) {
        helpers[started].run = &run;
        if (!cgi_thread_start(&helpers[started].thread, work, &helpers[started]))
            break;
    }
    work_and_report(&run, settings, &(*result)->tally);
    for (size_t i = 0; i < started; i++) {
        cgi_thread_join(helpers[i].thread);
        cgi_tally_add(&(*result)->tally, &helpers[i].tally);
    }
    free(helpers);
    return CG_OK;
}
