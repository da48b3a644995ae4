#include "core/listeners.h"
#include "core/optional_out.h"
#include "core/verdicts.h"

#include <stdlib.h>

struct cg_bet_validator {
    cgi_emitter emitter;
    cgi_bet_limits limits;
};

cg_status cg_bet_validator_new(cg_bet_validator **validator)
{
    if (!validator)
        return CG_INVALID_ARGUMENT;
    *validator = malloc(sizeof **validator);
    if (!*validator)
        return CG_OUT_OF_MEMORY;
    **validator = (cg_bet_validator){.limits = CGI_NO_LIMITS};
    return CG_OK;
}

void cg_bet_validator_free(cg_bet_validator *validator)
{
    if (validator && cgi_emitter_release(&validator->emitter))
        free(validator);
}

cg_status cg_bet_validator_set_limits(cg_bet_validator *validator, int64_t min_bet, int64_t max_bet)
{
    bool usable =
        cgi_is_bet(min_bet) && (max_bet == 0 || (cgi_is_bet(max_bet) && max_bet >= min_bet));
    cg_status status = usable ? CGI_READY(validator) : CG_INVALID_ARGUMENT;
    if (status == CG_OK)
        validator->limits = (cgi_bet_limits){min_bet, max_bet ? max_bet : CGI_NO_MAX_BET};
    return status;
}

cg_status cg_bet_validator_say(const cg_bet_validator *validator, cg_verdict verdict, char *buffer,
                               size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, validator, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    cgi_write_sentence(&writer, cgi_verdict_sentence(verdict, validator->limits));
    return cgi_writer_close(&writer, needed);
}

/* `offer` is NULL if the caller gave no text. */
static cg_status check(cg_bet_validator *validator, const cgi_offer *offer, int64_t balance,
                       cg_verdict *verdict, int64_t *amount)
{
    cg_event event = {.kind = CG_EVENT_BET_CHECKED, .balance = balance};
    bool usable = offer && balance >= 0 && balance <= CG_BANK_LIMIT;
    cg_status status = usable ? CGI_READY(validator) : CG_INVALID_ARGUMENT;
    if (status == CG_OK) {
        event.verdict = (uint8_t)cgi_judge_offer(validator->limits, *offer, balance);
        if (event.verdict == CG_VERDICT_VALID)
            event.amount = offer->amount;
        else
            status = CG_INVALID_BET;
        if (cgi_emitter_deliver(&validator->emitter, &event, 1))
            cg_bet_validator_free(validator);
    }
    CGI_SET_IF_WANTED(verdict, (cg_verdict)event.verdict);
    CGI_SET_IF_WANTED(amount, event.amount);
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
