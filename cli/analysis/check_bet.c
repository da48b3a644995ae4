/* `check-bet`: the validator's verdict on one bet. */
#include "json.h"
#include "rules.h"
#include "subcommands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* "none" is 0, as the validator has it. */
static int64_t limit_of(const cg_game *game, const char *name)
{
    figure limit;
    cg_game_get_option(game, name, limit.text, sizeof limit.text, NULL);
    return strtoll(limit.text, NULL, 10);
}

static cg_status set_up(cg_bet_validator *validator, cg_game *game, const arguments *given,
                        uint64_t *balance, cg_error **error)
{
    const char *text = flag_value(given, "balance");
    *balance = (uint64_t)cg_highlow_get_balance(cg_game_as_highlow(game));
    if (text && !parse_number(text, CG_BANK_LIMIT, balance))
        return set_error(error, CG_INVALID_ARGUMENT,
                         "--balance takes a whole number from 0 to %" PRId64 ", not \"%s\"",
                         (int64_t)CG_BANK_LIMIT, text);
    /* Here --balance is the player's at this moment, so no starting balance bounds the limits. */
    cg_highlow_set_starting_balance(cg_game_as_highlow(game), CG_BANK_LIMIT - CG_BET_STEP);
    static const char *const limits[] = {"min-bet", "max-bet"};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        text = flag_value(given, limits[i]);
        if (text && cg_game_set_option(game, limits[i], text, NULL) != CG_OK)
            return refuse_flag(given, limits[i], error);
    }
    return cg_bet_validator_set_limits(validator, limit_of(game, "min-bet"),
                                       limit_of(game, "max-bet"));
}

static int judge(cg_bet_validator *validator, const char *text, int64_t balance, bool json)
{
    cg_verdict verdict;
    paragraph message;
    cg_bet_validator_check_text(validator, text, strlen(text), balance, &verdict, NULL);
    cg_bet_validator_say(validator, verdict, message.text, sizeof message.text, NULL);
    if (json)
        json_print(
            json_pack("{ss ss}", "verdict", cg_verdict_name(verdict), "message", message.text));
    else
        printf("%s: %s\n", cg_verdict_name(verdict), message.text);
    return finish_output() == EXIT_DONE && verdict == CG_VERDICT_VALID ? EXIT_DONE : EXIT_FAILED;
}

static int run(const arguments *given)
{
    const char *text = operand_at(given, 0);
    cg_error *error = NULL;
    if (!text) {
        cg_error_set(&error, CG_INVALID_ARGUMENT, "give the bet to check");
        return report_refusal(given, CG_INVALID_ARGUMENT, error);
    }
    cg_game *game;
    cg_bet_validator *validator = NULL;
    uint64_t balance = 0;
    cg_status status = cg_game_new(&game, given->view->name);
    if (status == CG_OK)
        status = cg_bet_validator_new(&validator);
    if (status == CG_OK)
        status = set_up(validator, game, given, &balance, &error);
    int exit_status = status == CG_OK
                          ? judge(validator, text, (int64_t)balance, flag_value(given, "json"))
                          : report_refusal(given, status, error);
    cg_bet_validator_free(validator);
    cg_game_free(game);
    return exit_status;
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
    .game = "high-or-low",
    .only_rules = "min-bet max-bet",
    .run = run};
