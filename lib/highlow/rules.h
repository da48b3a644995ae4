/* The rules of High or Low, as pure functions. */
#ifndef CGI_HIGHLOW_RULES_H
#define CGI_HIGHLOW_RULES_H

#include "core/bet_rules.h"
#include "core/pile.h"

#include <cardgames/highlow.h>

enum { CGI_NO_EDGE = -1, CGI_WHOLE_EDGE = 10000 }; /* an edge is in hundredths of one per cent */

typedef struct {
    int64_t suits;
    int64_t payout;
    int64_t ties;
    int64_t starting_balance;
    cgi_bet_limits limits;
    int64_t house_edge;
} cgi_highlow_rules;

typedef struct {
    int64_t balance;
    int64_t high_score;
} cgi_purse;

/* Why a game with this balance cannot go on; CG_REASON_NONE if it can. */
static inline cg_reason cgi_highlow_ending(cgi_bet_limits limits, int64_t balance)
{
    if (balance < limits.min_bet)
        return CG_REASON_BROKE;
    return balance == CG_BANK_LIMIT ? CG_REASON_BANK_LIMIT : CG_REASON_NONE;
}

static inline bool cgi_highlow_rules_agree(const cgi_highlow_rules *rules)
{
    return rules->limits.min_bet <= rules->limits.max_bet &&
           !cgi_highlow_ending(rules->limits, rules->starting_balance);
}

/* Every balance is a multiple of this. */
static inline int64_t cgi_highlow_step(const cgi_highlow_rules *rules)
{
    return rules->house_edge == CGI_NO_EDGE ? CG_BET_STEP : 1;
}

static inline bool cgi_highlow_is_running(cg_phase phase)
{
    return phase == CG_PHASE_BETTING || phase == CG_PHASE_GUESSING || phase == CG_PHASE_REVEALED;
}

static inline bool cgi_is_guess(cg_command command)
{
    return command == CG_COMMAND_HIGHER || command == CG_COMMAND_LOWER;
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

static inline cgi_pile cgi_highlow_deck(const cgi_highlow_rules *rules)
{
    return cgi_pile_full((int)rules->suits);
}

/* The right card is any card of the deck but the left one. */
static inline cgi_pile cgi_highlow_right_cards(const cgi_highlow_rules *rules, cg_card left)
{
    cgi_pile pile = cgi_highlow_deck(rules);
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

/* How many right cards there can be, and how many of them win and lose a guess. */
typedef struct {
    int cards;
    int wins;
    int losses;
} cgi_chances;

static inline cgi_chances cgi_highlow_chances(const cgi_highlow_rules *rules, cg_command guess,
                                              cg_card left)
{
    cgi_pile pile = cgi_highlow_right_cards(rules, left);
    cgi_chances chances = {.cards = (int)pile.remaining};
    for (unsigned i = 0; i != pile.remaining; i++) {
        cg_outcome outcome = cgi_highlow_outcome(rules, guess, left, cgi_pile_at(&pile, i));
        chances.wins += outcome == CG_OUTCOME_WON;
        chances.losses += outcome == CG_OUTCOME_LOST;
    }
    return chances;
}

/* The likelier guess, or higher. */
static inline cg_command cgi_highlow_best_guess(const cgi_highlow_rules *rules, cg_card left)
{
    bool lower_wins_more = cgi_highlow_chances(rules, CG_COMMAND_LOWER, left).wins >
                           cgi_highlow_chances(rules, CG_COMMAND_HIGHER, left).wins;
    return lower_wins_more ? CG_COMMAND_LOWER : CG_COMMAND_HIGHER;
}

/* A right guess wins `dollars` for every `per` dollars bet. */
typedef struct {
    int64_t dollars;
    int64_t per;
} cgi_price;

static inline cgi_price cgi_highlow_price(const cgi_highlow_rules *rules, cg_command guess,
                                          cg_card left)
{
    if (rules->house_edge == CGI_NO_EDGE)
        return (cgi_price){rules->payout, 1};
    cgi_chances chances = cgi_highlow_chances(rules, guess, left);
    if (chances.wins == 0)
        return (cgi_price){0, 1};
    int64_t share = (int64_t)chances.losses * CGI_WHOLE_EDGE - rules->house_edge * chances.cards;
    return (cgi_price){cgi_greater(share, 0), (int64_t)chances.wins * CGI_WHOLE_EDGE};
}

/* Rounded down. It is found in two parts, since the plain product would outgrow 64 bits. */
static inline int64_t cgi_winnings(cgi_price price, int64_t bet)
{
    if (price.per == 1)
        return bet * price.dollars;
    return bet / price.per * price.dollars + bet % price.per * price.dollars / price.per;
}

/* What a bet adds to the balance, away from the bank limit. */
static inline int64_t cgi_highlow_gain(cg_outcome outcome, cgi_price price, int64_t bet)
{
    if (outcome == CG_OUTCOME_WON)
        return cgi_winnings(price, bet);
    return outcome == CG_OUTCOME_LOST ? -bet : 0;
}

static inline cgi_purse cgi_highlow_opening_purse(const cgi_highlow_rules *rules)
{
    return (cgi_purse){.balance = rules->starting_balance, .high_score = rules->starting_balance};
}

/* 101 times the bank limit still fits in 63 bits. */
static inline cgi_purse cgi_highlow_settle(cgi_purse purse, int64_t gain)
{
    int64_t balance = cgi_lesser(purse.balance + gain, CG_BANK_LIMIT);
    return (cgi_purse){.balance = balance, .high_score = cgi_greater(purse.high_score, balance)};
}

#endif
