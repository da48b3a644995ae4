/* Each figure is the best of rounds that take turns, so that whatever else the machine is doing
 * slows them all alike. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <cardgames/sticktwist.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline void must(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "The benchmark went wrong: %s.\n", what);
        exit(EXIT_FAILURE);
    }
}

static inline double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static inline void stick_at_17(cg_sticktwist *game)
{
    cg_sticktwist_start(game);
    while (cg_sticktwist_get_phase(game) == CG_PHASE_PLAYING) {
        if (cg_sticktwist_get_total(game, CG_SIDE_PLAYER) < 17)
            cg_sticktwist_twist(game);
        else
            cg_sticktwist_stick(game);
    }
    cg_sticktwist_play_again(game);
}

static inline void report(const char *what, double figure, const char *unit, double ratio,
                          const char *target, bool met)
{
    printf("%-22s %7.2f %-12s %6.3f  %-32s %s\n", what, figure, unit, ratio, target,
           met ? "met" : "MISSED");
}

#endif
