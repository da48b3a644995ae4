/* High or Low's options. Their order is that of saves, and each may depend only on those before. */
#include "highlow/handle.h"

#define AT(field) .offset = offsetof(cgi_highlow_rules, field)
#define RANGE(from, to, by) .least = (from), .most = (to), .step = (by)

const cg_option cgi_highlow_options[] = {
    {.name = "suits",
     .label = "Suits",
     .help = "the suits in the deck",
     .allowed = "1 or 4",
     .suggestions = {"1", "4"},
     AT(suits),
     RANGE(1, CGI_SUITS, CGI_SUITS - 1),
     .is_always_saved = true},
    {.name = "payout",
     .label = "Payout",
     .help = "how many bets a right guess wins",
     .allowed = "a whole number from 1 to 100",
     .suggestions = {"2", "1", "3"},
     AT(payout),
     RANGE(1, CG_HIGHLOW_MAX_PAYOUT, 1),
     .is_always_saved = true},
    {.name = "ties",
     .label = "Ties",
     .help = "what a tie does to the bet",
     .allowed = "lose or push",
     .suggestions = {"lose", "push"},
     AT(ties),
     .words = {{"lose", CG_TIES_LOSE}, {"push", CG_TIES_PUSH}},
     .is_always_saved = true},
    {.name = "balance",
     .label = "Starting Balance",
     .saved_name = "starting-balance",
     .help = "the starting balance",
     .allowed = "a multiple of 10, from min-bet to 8999999999999990",
     .suggestions = {"500", "100", "1000"},
     AT(starting_balance),
     RANGE(CG_BET_STEP, CG_BANK_LIMIT, CG_BET_STEP),
     .is_always_saved = true},
    {.name = "min-bet",
     .label = "Minimum Bet",
     .help = "the least bet",
     .allowed = "a multiple of 10, no more than the starting balance or max-bet",
     .suggestions = {"10", "20", "50"},
     AT(limits.min_bet),
     RANGE(CG_BET_STEP, CG_BANK_LIMIT, CG_BET_STEP)},
    {.name = "max-bet",
     .label = "Maximum Bet",
     .help = "the greatest bet",
     .allowed = "none, or a multiple of 10 no less than min-bet",
     .suggestions = {"none", "100", "200"},
     AT(limits.max_bet),
     .words = {{"none", CGI_NO_MAX_BET}},
     RANGE(CG_BET_STEP, CG_BANK_LIMIT, CG_BET_STEP)},
    {.name = "house-edge",
     .label = "House Edge",
     .help = "pay by the odds, less this per cent",
     .allowed = "none, or from 0 to 50 with up to two decimals",
     .replaced = "payout",
     .suggestions = {"none", "2", "3", "5"},
     AT(house_edge),
     .words = {{"none", CGI_NO_EDGE}},
     RANGE(0, CGI_WHOLE_EDGE / 2, 1),
     .is_percent = true},
    {0},
};

static cgi_highlow_rules own(const cgi_rules *any)
{
    cgi_highlow_rules rules;
    memcpy(&rules, any, sizeof rules);
    return rules;
}

bool cgi_highlow_options_agree(const cgi_rules *any)
{
    cgi_highlow_rules rules = own(any);
    return cgi_highlow_rules_agree(&rules);
}

cgi_stakes cgi_highlow_stakes(const cgi_rules *any)
{
    cgi_highlow_rules rules = own(any);
    return (cgi_stakes){rules.starting_balance, cgi_highlow_step(&rules), rules.limits};
}
