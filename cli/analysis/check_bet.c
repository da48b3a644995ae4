/* `check-bet`: the validator's verdict on one bet. */
#include "json.h"
#include "subcommands.h"

#include <string.h>

static cg_status read_balance(const arguments *given, uint64_t *balance, cg_error **error)
{
    const char *text = flag_value(given, "balance");
    cg_highlow *usual;
    cg_status status = cg_highlow_new(&usual);
    *balance = (uint64_t)cg_highlow_get_balance(usual);
    cg_highlow_free(usual);
    if (text && !parse_number(text, CG_BANK_LIMIT, balance))
        return set_error(error, CG_INVALID_ARGUMENT,
                         "--balance takes a whole number from 0 to %lld, not \"%s\"", CG_BANK_LIMIT,
                         text);
    return status;
}

static int run(const arguments *given)
{
    const char *text = operand_at(given, 0);
    cg_error *error = NULL;
    cg_bet_validator *validator = NULL;
    uint64_t balance = 0;
    cg_status status = text ? read_balance(given, &balance, &error)
                            : cg_error_set(&error, CG_INVALID_ARGUMENT, "give the bet to check");
    if (status == CG_OK)
        status = cg_bet_validator_new(&validator);
    if (status != CG_OK || !text)
        return report_refusal(given, status, error);

    cg_verdict verdict;
    status = cg_bet_validator_check_text(validator, text, strlen(text), (int64_t)balance, &verdict,
                                         NULL);
    cg_bet_validator_free(validator);
    if (flag_value(given, "json"))
        json_print(json_pack("{ss ss}", "verdict", cg_verdict_name(verdict), "message",
                             cg_verdict_message(verdict)));
    else
        printf("%s: %s\n", cg_verdict_name(verdict), cg_verdict_message(verdict));
    return finish_output() == EXIT_DONE && status == CG_OK ? EXIT_DONE : EXIT_FAILED;
}

static const flag flags[] = {
    {"balance", "N", "a whole number", .help = "the balance to judge it against (default 500)"},
    {JSON_FLAG},
    {0},
};

const subcommand check_bet_subcommand = {
    .name = "check-bet",
    .summary = "say whether a bet is valid, and why not",
    .description = "It is judged as in High or Low. The exit status is 0 only if it is valid.",
    .operand = "TEXT",
    .flags = flags,
    .run = run};
