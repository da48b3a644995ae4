#include "core/verdicts.h"

#include "core/names.h"

typedef struct {
    const char *name;
    const char *label;
    const char *message;
    const char *with_limits; /* where the message would be wrong or vague at such a table */
} verdict_words;

static verdict_words words_of(cg_verdict verdict)
{
    static const verdict_words words[] = {
        [CG_VERDICT_NONE] = {"", "", "", NULL},
        [CG_VERDICT_EMPTY] = {"empty", "No amount", "Type an amount to bet, such as 10.",
                              "Type an amount to bet, such as {1}."},
        [CG_VERDICT_WHITESPACE] = {"whitespace", "Stray space",
                                   "Type the amount with no space before or after it.", NULL},
        [CG_VERDICT_NOT_INTEGER] = {"not_integer", "Digits only",
                                    "Type a whole number in digits only, such as 10.",
                                    "Type a whole number in digits only, such as {1}."},
        [CG_VERDICT_NOT_POSITIVE] = {"not_positive", "Too low", "Bet at least 10.",
                                     "Bet at least {1}."},
        [CG_VERDICT_OVER_BALANCE] = {"over_balance", "Too high", "Bet no more than your balance.",
                                     NULL},
        [CG_VERDICT_NOT_MULTIPLE] = {"not_multiple", "Tens only",
                                     "Bet a multiple of 10, such as 10 or 20.",
                                     "Bet a multiple of 10, such as {1}."},
        [CG_VERDICT_OVER_LIMIT] = {"over_limit", "Over limit",
                                   "Bet no more than the table's limit.",
                                   "Bet no more than the table's limit of {$1}."},
        [CG_VERDICT_UNDER_MINIMUM] = {"under_minimum", "Too low",
                                      "Bet at least the table's minimum.",
                                      "Bet at least the table's minimum of {$1}."},
        [CG_VERDICT_VALID] = {"valid", "Valid", "That bet can be placed.", NULL},
    };
    return words[(size_t)verdict < CGI_COUNT(words) ? verdict : CG_VERDICT_NONE];
}

const char *cg_verdict_name(cg_verdict verdict) { return words_of(verdict).name; }

const char *cg_verdict_label(cg_verdict verdict) { return words_of(verdict).label; }

const char *cg_verdict_message(cg_verdict verdict) { return words_of(verdict).message; }

cgi_sentence cgi_verdict_sentence(cg_verdict verdict, cgi_bet_limits limits)
{
    verdict_words words = words_of(verdict);
    bool over = verdict == CG_VERDICT_OVER_LIMIT;
    bool has_max = limits.max_bet != CGI_NO_MAX_BET;
    bool limited = words.with_limits && (has_max || (!over && limits.min_bet != CG_BET_STEP));
    return (cgi_sentence){words.name,
                          limited ? words.with_limits : words.message,
                          {over ? limits.max_bet : limits.min_bet}};
}
