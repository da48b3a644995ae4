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
    atomic_uint_least64_t next_block;
    atomic_uint_least64_t played;
    atomic_bool stopping;
} run_state;

typedef struct {
    run_state *run;
    cgi_thread thread;
    cgi_tally tally;
} worker;

/* False when there is none left to play. */
static bool play_block(run_state *run, cgi_tally *tally)
{
    if (run->stopping)
        return false;
    const cgi_job *job = run->job;
    uint64_t block = atomic_fetch_add(&run->next_block, 1);
    uint64_t first = block * job->block_games;
    if (first >= run->games)
        return false;
    uint64_t games = run->games - first < job->block_games ? run->games - first : job->block_games;
    /* Each block takes the next four outputs of one SplitMix64 stream. */
    uint64_t seed = run->first_seed + block * CGI_RANDOM_WORDS * CGI_SPLITMIX_STEP;
    job->play(job->tables, &(cgi_block){games, cgi_random_from_seed(seed), run->columns, first},
              tally);
    tally->counts[CG_COUNT_GAMES] += games;
    atomic_fetch_add(&run->played, games);
    return true;
}

static void *work(void *argument)
{
    worker *self = argument;
    cgi_tally tally = {0}; /* on this thread's own cache lines */
    while (play_block(self->run, &tally)) {
    }
    self->tally = tally;
    return NULL;
}

static void work_and_report(run_state *run, const cg_simulation *settings, cgi_tally *tally)
{
    uint64_t due = 0;
    while (play_block(run, tally)) {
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
