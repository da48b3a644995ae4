/* Stick or Twist's exact odds: every card that can come, weighted by how many are left. */
#ifndef CGI_SOLVER_H
#define CGI_SOLVER_H

#include "analysis/policy.h"
#include "sticktwist/rules.h"

/* The deck by value, since suits do not matter. */
typedef struct {
    uint64_t counts; /* five bits for each value */
    int size;
} cgi_values;

enum { CGI_BITS_PER_VALUE = 5 };

static inline int cgi_values_shift(int value)
{
    return CGI_BITS_PER_VALUE * (value - CGI_LEAST_VALUE);
}

static inline cgi_values cgi_values_without(cgi_values deck, int value)
{
    return (cgi_values){deck.counts - (UINT64_C(1) << cgi_values_shift(value)), deck.size - 1};
}

cgi_values cgi_values_of(uint64_t cards_out);

typedef struct {
    uint64_t key; /* 0 in an empty slot */
    double chance;
} cgi_solved;

typedef struct {
    cgi_sticktwist_rules rules;
    cg_policy policy;
    cg_status status;
    cgi_solved *memo; /* open addressing */
    size_t count;
    int bits;
    /* For each cell, a bit for each cg_choice that was clearly right in some position. */
    uint8_t seen[CGI_CHART_SIZE][CGI_CHART_SIZE];
} cgi_solver;

/* Release the solver whatever happens, and trust its answers only while `status` is CG_OK. */
void cgi_solver_init(cgi_solver *solver, cgi_sticktwist_rules rules, const cg_policy *policy);
void cgi_solver_release(cgi_solver *solver);

/* The player's chance from here, under the solver's policy. */
double cgi_solver_chance(cgi_solver *solver, cgi_position at, cgi_values deck);

/* Solves the whole game. */
double cgi_solver_game(cgi_solver *solver);

/* After cgi_solver_game(): the chart, and the move at a decision. Threads may share these two. */
cg_policy cgi_solver_chart(const cgi_solver *solver);
cg_command cgi_solver_move(const cgi_solver *solver, cgi_position at, cgi_values deck);

/* Chances that differ only by rounding are equal, and then the player sticks. */
static inline bool cgi_is_better(double chance, double other) { return chance > other + 1e-12; }

#endif
