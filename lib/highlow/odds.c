/* High or Low's odds, counted in cards so that the only rounding is in the last division. */
#include "analysis/result.h"
#include "core/optional_out.h"
#include "highlow/handle.h"

typedef struct {
    double win_probability;
    double expected_return;
    double sharp_return;
} round_odds;

/* What a bet on `guess` adds to the balance, summed over every right card. */
static int64_t total_gain(const cgi_highlow_rules *rules, cg_command guess, cg_card left,
                          int64_t bet)
{
    cgi_chances chances = cgi_highlow_chances(rules, guess, left);
    cgi_price price = cgi_highlow_price(rules, guess, left);
    return chances.wins * cgi_highlow_gain(CG_OUTCOME_WON, price, bet) +
           chances.losses * cgi_highlow_gain(CG_OUTCOME_LOST, price, bet);
}

/* The odds against one rank or, for CG_RANK_NONE, against any: each right card is as likely as any
 * other, so the left card of every round is uniform too. */
static round_odds odds_against(const cgi_highlow_rules *rules, cg_rank rank, int64_t bet)
{
    if (rules->house_edge == CGI_NO_EDGE)
        bet = 1; /* a fixed payout returns the same on any bet, and small sums are exact */
    cgi_chances all = {0};
    double gain = 0, sharp_gain = 0;
    for (cg_card left = cgi_highlow_deck(rules).first; left < CG_CARD_COUNT; left++) {
        if (rank != CG_RANK_NONE && rank != cgi_rank_of(left))
            continue;
        cg_command likelier = cgi_highlow_best_guess(rules, left);
        cgi_chances chances = cgi_highlow_chances(rules, likelier, left);
        int64_t higher = total_gain(rules, CG_COMMAND_HIGHER, left, bet);
        int64_t lower = total_gain(rules, CG_COMMAND_LOWER, left, bet);
        all.cards += chances.cards;
        all.wins += chances.wins;
        gain += (double)(likelier == CG_COMMAND_HIGHER ? higher : lower);
        sharp_gain += (double)cgi_greater(higher, lower);
    }
    return (round_odds){.win_probability = (double)all.wins / all.cards,
                        .expected_return = gain / (double)bet / all.cards,
                        .sharp_return = sharp_gain / (double)bet / all.cards};
}

static int64_t within_limits(const cg_highlow *game, int64_t stake)
{
    return cgi_nearest_bet(game->rules.limits, stake ? stake : CGI_USUAL_STAKE, CG_BANK_LIMIT);
}

/* Spades are the one suit that every deck has. */
static cg_card card_of(cg_rank rank) { return cg_card_make(rank, CG_SUIT_SPADES); }

static double chance_of(const cg_highlow *game, cg_command guess, cg_card left)
{
    cgi_chances chances = cgi_highlow_chances(&game->rules, guess, left);
    return (double)chances.wins / chances.cards;
}

cg_status cg_highlow_stake_odds(const cg_highlow *game, cg_rank left, int64_t stake, int64_t *bet,
                                double *expected_return)
{
    if (!game || (left != CG_RANK_NONE && card_of(left) == CG_CARD_NONE) ||
        (stake != 0 && !cgi_is_bet(stake)))
        return CG_INVALID_ARGUMENT;
    stake = within_limits(game, stake);
    CGI_SET_IF_WANTED(bet, stake);
    CGI_SET_IF_WANTED(expected_return, odds_against(&game->rules, left, stake).expected_return);
    return CG_OK;
}

cg_status cg_highlow_sharp_odds(const cg_highlow *game, cg_rank left, int64_t stake,
                                double *sharp_return)
{
    cg_status status = cg_highlow_stake_odds(game, left, stake, &stake, NULL);
    if (status == CG_OK)
        CGI_SET_IF_WANTED(sharp_return, odds_against(&game->rules, left, stake).sharp_return);
    return status;
}

cg_status cg_highlow_rank_odds(const cg_highlow *game, cg_rank left, cg_command *best,
                               double *higher, double *lower, double *expected_return)
{
    cg_card card = card_of(left);
    if (!game || card == CG_CARD_NONE)
        return CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(best, cgi_highlow_best_guess(&game->rules, card));
    CGI_SET_IF_WANTED(higher, chance_of(game, CG_COMMAND_HIGHER, card));
    CGI_SET_IF_WANTED(lower, chance_of(game, CG_COMMAND_LOWER, card));
    return cg_highlow_stake_odds(game, left, 0, NULL, expected_return);
}

cg_status cg_highlow_odds(const cg_highlow *game, double *win_probability, double *expected_return)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    round_odds odds = odds_against(&game->rules, CG_RANK_NONE, within_limits(game, 0));
    CGI_SET_IF_WANTED(win_probability, odds.win_probability);
    CGI_SET_IF_WANTED(expected_return, odds.expected_return);
    return CG_OK;
}

cg_status cg_highlow_hint(const cg_highlow *game, cg_command *best, double *higher, double *lower)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    if (game->any.phase != CG_PHASE_BETTING && game->any.phase != CG_PHASE_GUESSING)
        return CG_NOT_AVAILABLE;
    return cg_highlow_rank_odds(game, cgi_rank_of(game->table.left), best, higher, lower, NULL);
}

cg_status cgi_highlow_hint(const cg_game *game, cgi_hint *hint)
{
    *hint = (cgi_hint){.moves = {CG_COMMAND_HIGHER, CG_COMMAND_LOWER}};
    return cg_highlow_hint((const cg_highlow *)game, &hint->best, &hint->chances[0],
                           &hint->chances[1]);
}
