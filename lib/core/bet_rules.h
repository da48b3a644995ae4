/* The rules of a bet. */
#ifndef CGI_BET_RULES_H
#define CGI_BET_RULES_H

#include "core/utf8.h"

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

static inline cg_verdict cgi_judge_amount(int64_t amount, int64_t balance)
{
    if (amount <= 0)
        return CG_VERDICT_NOT_POSITIVE;
    if (amount > balance)
        return CG_VERDICT_OVER_BALANCE;
    return amount % CG_BET_STEP == 0 ? CG_VERDICT_VALID : CG_VERDICT_NOT_MULTIPLE;
}

static inline cg_verdict cgi_judge_offer(cgi_offer offer, int64_t balance)
{
    return offer.fault ? offer.fault : cgi_judge_amount(offer.amount, balance);
}

#endif
