#include "sticktwist/transitions.h"

static uint16_t state_of(cgi_transitions *transitions, const cgi_sticktwist_rules *rules,
                         cgi_position at, const cg_policy *chart)
{
    if (at.step == CGI_STEP_DECIDE) {
        cg_choice choice = cg_policy_get_choice(chart, at.player, at.computer);
        if (choice != CG_CHOICE_STICK && choice != CG_CHOICE_TWIST) {
            transitions->asks = true;
            return CGI_STATE_ASK;
        }
        at = cgi_after_move(rules, at,
                            choice == CG_CHOICE_STICK ? CG_COMMAND_STICK : CG_COMMAND_TWIST);
    }
    if (at.step == CGI_STEP_DONE)
        return at.winner == CG_SIDE_PLAYER ? CGI_STATE_WON : CGI_STATE_LOST;
    uint16_t *state = &transitions->states[at.step][at.player][at.computer];
    if (*state == 0) {
        *state = (uint16_t)(transitions->count * CGI_VALUES);
        transitions->positions[transitions->count++] = at;
    }
    return *state;
}

void cgi_transitions_build(cgi_transitions *transitions, const cgi_sticktwist_rules *rules,
                           const cg_policy *chart)
{
    for (int entry = 0; entry < CGI_STATE_START; entry++)
        transitions->next[entry] = (uint16_t)(entry - entry % CGI_VALUES);
    transitions->count = CGI_STATE_START / CGI_VALUES;
    state_of(transitions, rules, (cgi_position){0}, chart);

    for (size_t entry = CGI_STATE_START; entry < transitions->count * CGI_VALUES; entry++) {
        cgi_position from = transitions->positions[entry / CGI_VALUES];
        int value = (int)(entry % CGI_VALUES) + CGI_LEAST_VALUE;
        transitions->next[entry] =
            state_of(transitions, rules, cgi_after_card(rules, from, value), chart);
    }
}
