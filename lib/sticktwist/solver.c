#include "sticktwist/solver.h"

#include <stdlib.h>

enum { FIRST_MEMO_BITS = 8, STEP_SHIFT = 50, PLAYER_SHIFT = 54 };

/* Marks a remembered decision at which the player twists. It is not part of the look-up. */
#define TWISTS (UINT64_C(1) << 63)

cgi_values cgi_values_of(uint64_t cards_out)
{
    cgi_values deck = {0};
    for (cg_card card = 0; card < CG_CARD_COUNT; card++) {
        if ((cards_out >> card & 1) == 0) {
            deck.counts += UINT64_C(1) << cgi_values_shift(cgi_card_value(card));
            deck.size++;
        }
    }
    return deck;
}

void cgi_solver_init(cgi_solver *solver, cgi_sticktwist_rules rules, const cg_policy *policy)
{
    *solver = (cgi_solver){.rules = rules,
                           .policy = cgi_policy_in_full(policy),
                           .memo = calloc((size_t)1 << FIRST_MEMO_BITS, sizeof(cgi_solved)),
                           .bits = FIRST_MEMO_BITS};
    solver->status = solver->memo ? CG_OK : CG_OUT_OF_MEMORY;
}

void cgi_solver_release(cgi_solver *solver) { free(solver->memo); }

/* The cards that are out and the player's total settle the computer's total too. */
static uint64_t key_of(cgi_position at, cgi_values deck)
{
    return deck.counts | (uint64_t)at.step << STEP_SHIFT | (uint64_t)at.player << PLAYER_SHIFT;
}

static cgi_solved *slot_of(cgi_solved *memo, int bits, uint64_t key)
{
    size_t index = (size_t)((key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15) >> (64 - bits));
    while (memo[index].key != 0 && (memo[index].key & ~TWISTS) != key)
        index = (index + 1) & (((size_t)1 << bits) - 1);
    return &memo[index];
}

static void remember(cgi_solver *solver, cgi_solved solved)
{
    size_t capacity = (size_t)1 << solver->bits;
    if (2 * solver->count >= capacity) {
        cgi_solved *larger = calloc(4 * capacity, sizeof *larger);
        if (!larger) {
            solver->status = CG_OUT_OF_MEMORY;
            return;
        }
        solver->bits += 2;
        for (size_t i = 0; i < capacity; i++) {
            if (solver->memo[i].key != 0)
                *slot_of(larger, solver->bits, solver->memo[i].key & ~TWISTS) = solver->memo[i];
        }
        free(solver->memo);
        solver->memo = larger;
    }
    *slot_of(solver->memo, solver->bits, solved.key & ~TWISTS) = solved;
    solver->count++;
}

/* The recursion is as deep as a game is long: under 40 calls. */
/* NOLINTBEGIN(misc-no-recursion) */

static double draw(cgi_solver *solver, cgi_position at, cgi_values deck)
{
    if (at.step == CGI_STEP_DONE)
        return at.winner == CG_SIDE_PLAYER;
    double weighted = 0;
    for (int value = CGI_LEAST_VALUE; value <= CGI_ACE_VALUE; value++) {
        int count = (int)(deck.counts >> cgi_values_shift(value) & ((1 << CGI_BITS_PER_VALUE) - 1));
        if (count == 0)
            continue;
        cgi_position next = cgi_after_card(&solver->rules, at, value);
        if (next.step != CGI_STEP_DONE)
            weighted += count * cgi_solver_chance(solver, next, cgi_values_without(deck, value));
        else if (next.winner == CG_SIDE_PLAYER)
            weighted += count;
    }
    return weighted / deck.size;
}

static cgi_solved decide(cgi_solver *solver, cgi_position at, cgi_values deck)
{
    cg_choice choice = (cg_choice)solver->policy.cells[at.player][at.computer];
    double stick = -1;
    double twist = -1;
    if (choice != CG_CHOICE_TWIST)
        stick = draw(solver, cgi_after_move(&solver->rules, at, CG_COMMAND_STICK), deck);
    if (choice != CG_CHOICE_STICK)
        twist = draw(solver, cgi_after_move(&solver->rules, at, CG_COMMAND_TWIST), deck);

    bool twists = cgi_is_better(twist, stick);
    solver->seen[at.player][at.computer] |=
        (uint8_t)(1 << CG_CHOICE_NONE | twists << CG_CHOICE_TWIST |
                  cgi_is_better(stick, twist) << CG_CHOICE_STICK);
    return (cgi_solved){key_of(at, deck) | (twists ? TWISTS : 0), twists ? twist : stick};
}

double cgi_solver_chance(cgi_solver *solver, cgi_position at, cgi_values deck)
{
    if (solver->status != CG_OK)
        return 0;
    /* With no decision ahead, working a position out is quicker than finding it. */
    if (at.player >= CGI_CHART_SIZE || at.step == CGI_STEP_DONE)
        return draw(solver, at, deck);
    uint64_t key = key_of(at, deck);
    cgi_solved solved = *slot_of(solver->memo, solver->bits, key);
    if (solved.key != 0)
        return solved.chance;
    if (at.step == CGI_STEP_DECIDE)
        solved = decide(solver, at, deck);
    else
        solved = (cgi_solved){key, draw(solver, at, deck)};
    remember(solver, solved);
    return solved.chance;
}

/* NOLINTEND(misc-no-recursion) */

double cgi_solver_game(cgi_solver *solver)
{
    return cgi_solver_chance(solver, (cgi_position){0}, cgi_values_of(0));
}

static cg_choice choice_of(unsigned seen)
{
    if (seen == 0)
        return CG_CHOICE_NONE;
    if ((seen >> CG_CHOICE_TWIST & 1) == 0)
        return CG_CHOICE_STICK;
    return seen >> CG_CHOICE_STICK & 1 ? CG_CHOICE_BEST : CG_CHOICE_TWIST;
}

cg_policy cgi_solver_chart(const cgi_solver *solver)
{
    cg_policy chart;
    for (int player = 0; player < CGI_CHART_SIZE; player++) {
        for (int computer = 0; computer < CGI_CHART_SIZE; computer++)
            chart.cells[player][computer] = (uint8_t)choice_of(solver->seen[player][computer]);
    }
    return chart;
}

cg_command cgi_solver_move(const cgi_solver *solver, cgi_position at, cgi_values deck)
{
    const cgi_solved *solved = slot_of(solver->memo, solver->bits, key_of(at, deck));
    return solved->key & TWISTS ? CG_COMMAND_TWIST : CG_COMMAND_STICK;
}
