/* The rules of a bet. */
#ifndef CGI_BET_RULES_H
#define CGI_BET_RULES_H

#include "core/utf8.h"
#include "platform/compiler.h"

#include <cardgames/bet.h>

/* A bet as offered: a number, or the fault that kept its text from being one. */
typedef struct {
    cg_verdict fault;
    int64_t amount;
} cgi_offer;

static inline bool cgi_is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

static inline cgi_offer cgi_offer_from_text(const char *text, size_t length)
{
    if (length == 0)
        return (cgi_offer){.fault = CG_VERDICT_EMPTY};
    if (cgi_is_blank(text[0]) || cgi_is_blank(text[length - 1]))
        return (cgi_offer){.fault = CG_VERDICT_WHITESPACE};
    bool negative = text[0] == '-';
    size_t at = negative || text[0] == '+';
    if (at == length)
        return (cgi_offer){.fault = CG_VERDICT_NOT_INTEGER};
    int64_t amount = 0;
    for (; at < length; at++) {
        if (!cgi_is_digit(text[at]))
            return (cgi_offer){.fault = CG_VERDICT_NOT_INTEGER};
        /* Once it is above every balance, more digits change nothing and could overflow. */
        if (amount <= CG_BANK_LIMIT)
            amount = amount * 10 + (text[at] - '0');
    }
    return (cgi_offer){.amount = negative ? -amount : amount};
}

#define CGI_NO_MAX_BET INT64_MAX
#define CGI_NO_LIMITS ((cgi_bet_limits){CG_BET_STEP, CGI_NO_MAX_BET})

typedef struct {
    int64_t min_bet;
    int64_t max_bet;
} cgi_bet_limits;

static inline cg_verdict cgi_judge_amount(cgi_bet_limits limits, int64_t amount, int64_t balance)
{
    if (amount <= 0)
        return CG_VERDICT_NOT_POSITIVE;
    if (amount > balance)
        return CG_VERDICT_OVER_BALANCE;
    if (amount % CG_BET_STEP != 0)
        return CG_VERDICT_NOT_MULTIPLE;
    if (amount > limits.max_bet)
        return CG_VERDICT_OVER_LIMIT;
    return amount < limits.min_bet ? CG_VERDICT_UNDER_MINIMUM : CG_VERDICT_VALID;
}

static inline cg_verdict cgi_judge_offer(cgi_bet_limits limits, cgi_offer offer, int64_t balance)
{
    return offer.fault ? offer.fault : cgi_judge_amount(limits, offer.amount, balance);
}

/* Whether some table and balance would allow it. */
static inline bool cgi_is_bet(int64_t amount)
{
    return cgi_judge_amount(CGI_NO_LIMITS, amount, CG_BANK_LIMIT) == CG_VERDICT_VALID;
}

static inline int64_t cgi_lesser(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t cgi_greater(int64_t a, int64_t b) { return a > b ? a : b; }

static inline int64_t cgi_round_down_to_bet(int64_t amount)
{
    return amount / CG_BET_STEP * CG_BET_STEP;
}

/* The valid bet nearest to `stake`, a multiple of the step, for a balance that covers the minimum.
 */
static inline int64_t cgi_nearest_bet(cgi_bet_limits limits, int64_t stake, int64_t balance)
{
    int64_t bet = cgi_greater(cgi_lesser(stake, limits.max_bet), limits.min_bet);
    return CGI_UNLIKELY(balance < bet) ? cgi_round_down_to_bet(balance) : bet;
}

#endif
