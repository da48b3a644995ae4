/* The rules of High or Low, as pure functions. */
#ifndef CGI_HIGHLOW_RULES_H
#define CGI_HIGHLOW_RULES_H

#include "core/bet_rules.h"
#include "core/pile.h"

#include <cardgames/highlow.h>

typedef struct {
    int suits;
    int payout;
    cg_ties ties;
    int64_t starting_balance;
} cgi_highlow_rules;

typedef struct {
    int64_t balance;
    int64_t high_score;
} cgi_purse;

static inline cgi_highlow_rules cgi_highlow_default_rules(void)
{
    return (cgi_highlow_rules){
        .suits = 1, .payout = 2, .ties = CG_TIES_LOSE, .starting_balance = 500};
}

/* Why a game with this balance cannot go on; CG_REASON_NONE if it can. */
static inline cg_reason cgi_highlow_ending(int64_t balance)
{
    if (balance == 0)
        return CG_REASON_BROKE;
    return balance == CG_BANK_LIMIT ? CG_REASON_BANK_LIMIT : CG_REASON_NONE;
}

static inline bool cgi_highlow_can_play_with(int64_t balance)
{
    return cgi_judge_amount(balance, CG_BANK_LIMIT) == CG_VERDICT_VALID &&
           !cgi_highlow_ending(balance);
}

static inline bool cgi_highlow_rules_are_valid(cgi_highlow_rules rules)
{
    return cgi_is_suit_count(rules.suits) && rules.payout >= 1 &&
           rules.payout <= CG_HIGHLOW_MAX_PAYOUT &&
           (rules.ties == CG_TIES_LOSE || rules.ties == CG_TIES_PUSH) &&
           cgi_highlow_can_play_with(rules.starting_balance);
}

static inline bool cgi_highlow_is_running(cg_phase phase)
{
    return phase == CG_PHASE_BETTING || phase == CG_PHASE_GUESSING || phase == CG_PHASE_REVEALED;
}

static inline bool cgi_highlow_allows(cg_phase phase, cg_command command)
{
    switch (command) {
    case CG_COMMAND_BEGIN:
        return phase == CG_PHASE_IDLE;
    case CG_COMMAND_BET:
        return phase == CG_PHASE_BETTING || phase == CG_PHASE_REVEALED;
    case CG_COMMAND_HIGHER:
    case CG_COMMAND_LOWER:
        return phase == CG_PHASE_GUESSING;
    case CG_COMMAND_NEXT:
        return phase == CG_PHASE_REVEALED;
    case CG_COMMAND_RESET:
        return cgi_highlow_is_running(phase) || phase == CG_PHASE_OVER;
    case CG_COMMAND_EXIT:
        return phase != CG_PHASE_EXITED;
    default:
        return false;
    }
}

/* The right card is any card of the deck but the left one. */
static inline cgi_pile cgi_highlow_right_cards(const cgi_highlow_rules *rules, cg_card left)
{
    cgi_pile pile = cgi_pile_full(rules->suits);
    cgi_pile_take(&pile, left);
    return pile;
}

static inline cg_outcome cgi_highlow_outcome(const cgi_highlow_rules *rules, cg_command guess,
                                             cg_card left, cg_card right)
{
    int rise = (int)cgi_rank_of(right) - (int)cgi_rank_of(left);
    if (guess == CG_COMMAND_HIGHER ? rise > 0 : rise < 0)
        return CG_OUTCOME_WON;
    return rise == 0 && rules->ties == CG_TIES_PUSH ? CG_OUTCOME_PUSH : CG_OUTCOME_LOST;
}

/* How many bets an outcome gains. */
static inline int cgi_highlow_gain(const cgi_highlow_rules *rules, cg_outcome outcome)
{
    if (outcome == CG_OUTCOME_WON)
        return rules->payout;
    return outcome == CG_OUTCOME_LOST ? -1 : 0;
}

static inline int64_t cgi_lesser(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t cgi_greater(int64_t a, int64_t b) { return a > b ? a : b; }

static inline cgi_purse cgi_highlow_opening_purse(const cgi_highlow_rules *rules)
{
    return (cgi_purse){.balance = rules->starting_balance, .high_score = rules->starting_balance};
}

/* 101 times the bank limit still fits in 63 bits. */
static inline cgi_purse cgi_highlow_settle(cgi_purse purse, int64_t bet, int gain)
{
    int64_t balance = cgi_lesser(purse.balance + bet * gain, CG_BANK_LIMIT);
    return (cgi_purse){.balance = balance, .high_score = cgi_greater(purse.high_score, balance)};
}

#endif
