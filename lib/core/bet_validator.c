#include "core/bet_rules.h"
#include "core/listeners.h"
#include "core/names.h"

#include <stdlib.h>

struct cg_bet_validator {
    cgi_emitter emitter;
};

typedef struct {
    const char *name;
    const char *label;
    const char *message;
} verdict_words;

static verdict_words words_of(cg_verdict verdict)
{
    static const verdict_words words[] = {
        [CG_VERDICT_NONE] = {"", "", ""},
        [CG_VERDICT_EMPTY] = {"empty", "No amount", "Type an amount to bet, such as 10."},
        [CG_VERDICT_WHITESPACE] = {"whitespace", "Stray space",
                                   "Type the amount with no space before or after it."},
        [CG_VERDICT_NOT_INTEGER] = {"not_integer", "Digits only",
                                    "Type a whole number in digits only, such as 10."},
        [CG_VERDICT_NOT_POSITIVE] = {"not_positive", "Too low", "Bet at least 10."},
        [CG_VERDICT_OVER_BALANCE] = {"over_balance", "Too high", "Bet no more than your balance."},
        [CG_VERDICT_NOT_MULTIPLE] = {"not_multiple", "Tens only",
                                     "Bet a multiple of 10, such as 10 or 20."},
        [CG_VERDICT_VALID] = {"valid", "Valid", "That bet can be placed."},
    };
    return words[(size_t)verdict < CGI_COUNT(words) ? verdict : CG_VERDICT_NONE];
}

const char *cg_verdict_name(cg_verdict verdict) { return words_of(verdict).name; }

const char *cg_verdict_label(cg_verdict verdict) { return words_of(verdict).label; }

const char *cg_verdict_message(cg_verdict verdict) { return words_of(verdict).message; }

cg_status cg_bet_validator_new(cg_bet_validator **validator)
{
    if (!validator)
        return CG_INVALID_ARGUMENT;
    *validator = calloc(1, sizeof **validator);
    return *validator ? CG_OK : CG_OUT_OF_MEMORY;
}

void cg_bet_validator_free(cg_bet_validator *validator)
{
    if (validator && cgi_emitter_release(&validator->emitter))
        free(validator);
}

/* `offer` is NULL if the caller gave no text. */
static cg_status check(cg_bet_validator *validator, const cgi_offer *offer, int64_t balance,
                       cg_verdict *verdict, int64_t *amount)
{
    cg_event event = {.kind = CG_EVENT_BET_CHECKED, .balance = balance};
    bool usable = offer && balance >= 0 && balance <= CG_BANK_LIMIT;
    cg_status status = usable ? CGI_READY(validator) : CG_INVALID_ARGUMENT;
    if (status == CG_OK) {
        event.verdict = (uint8_t)cgi_judge_offer(*offer, balance);
        if (event.verdict == CG_VERDICT_VALID)
            event.amount = offer->amount;
        else
            status = CG_INVALID_BET;
        if (cgi_emitter_deliver(&validator->emitter, &event, 1))
            cg_bet_validator_free(validator);
    }
    if (verdict)
        *verdict = (cg_verdict)event.verdict;
    if (amount)
        *amount = event.amount;
    return status;
}

cg_status cg_bet_validator_check(cg_bet_validator *validator, int64_t amount, int64_t balance,
                                 cg_verdict *verdict)
{
    return check(validator, &(cgi_offer){.amount = amount}, balance, verdict, NULL);
}

cg_status cg_bet_validator_check_text(cg_bet_validator *validator, const char *text, size_t length,
                                      int64_t balance, cg_verdict *verdict, int64_t *amount)
{
    if (!text && length > 0)
        return check(validator, NULL, balance, verdict, amount);
    cgi_offer offer = cgi_offer_from_text(text, length);
    return check(validator, &offer, balance, verdict, amount);
}

cg_status cg_bet_validator_listen(cg_bet_validator *validator, cg_listener listener, void *context,
                                  cg_token *token)
{
    return cgi_emitter_listen(validator ? &validator->emitter : NULL, listener, context, token);
}

cg_status cg_bet_validator_unlisten(cg_bet_validator *validator, cg_token token)
{
    return cgi_emitter_unlisten(validator ? &validator->emitter : NULL, token);
}
