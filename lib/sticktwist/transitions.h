/* Stick or Twist under one chart, as a table: a state and a card's value give the next state. It is
 * built by running the rules, and plays a game with no branch that depends on the cards. */
#ifndef CGI_TRANSITIONS_H
#define CGI_TRANSITIONS_H

#include "analysis/policy.h"
#include "sticktwist/rules.h"

enum {
    CGI_VALUES = CGI_ACE_VALUE - CGI_LEAST_VALUE + 1,
    CGI_TOTALS = CG_STICKTWIST_TARGET + CGI_ACE_VALUE + 1,
    CGI_MOST_STATES =
        3 + CGI_STEP_DECIDE * CGI_TOTALS * CGI_CHART_SIZE /* the computer is under 21 */
};

/* A state is the offset of its row. No card leads out of these three. */
enum {
    CGI_STATE_LOST = 0,
    CGI_STATE_WON = CGI_VALUES,
    CGI_STATE_ASK = 2 * CGI_VALUES, /* the chart's move depends on which cards were seen */
    CGI_STATE_START = 3 * CGI_VALUES
};

typedef struct {
    uint16_t next[CGI_MOST_STATES * CGI_VALUES]; /* at the state + the value - CGI_LEAST_VALUE */
    bool asks;                                   /* whether any game can reach CGI_STATE_ASK */
    size_t count;
    cgi_position positions[CGI_MOST_STATES];
    uint16_t states[CGI_STEP_DECIDE][CGI_TOTALS][CGI_TOTALS];
} cgi_transitions;

/* `transitions` must be all zeros. */
void cgi_transitions_build(cgi_transitions *transitions, const cgi_sticktwist_rules *rules,
                           const cg_policy *chart);

#endif
