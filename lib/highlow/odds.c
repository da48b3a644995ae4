#include "highlow/guesses.h"

#include "core/optional_out.h"
#include "highlow/handle.h"

#include <cardgames/odds.h>

/* Counted in cards, so that the only rounding is in the last division. */
typedef struct {
    int cards;
    int wins;
    int gain;
} guess_count;

static guess_count count_guess(const cgi_highlow_rules *rules, cg_card left, cg_command guess)
{
    cgi_pile pile = cgi_highlow_right_cards(rules, left);
    guess_count count = {.cards = (int)pile.remaining};
    for (unsigned i = 0; i < pile.remaining; i++) {
        cg_outcome outcome = cgi_highlow_outcome(rules, guess, left, cgi_pile_at(&pile, i));
        count.wins += outcome == CG_OUTCOME_WON;
        count.gain += cgi_highlow_gain(rules, outcome);
    }
    return count;
}

cg_command cgi_highlow_best_guess(const cgi_highlow_rules *rules, cg_card left)
{
    bool lower_wins_more = count_guess(rules, left, CG_COMMAND_LOWER).wins >
                           count_guess(rules, left, CG_COMMAND_HIGHER).wins;
    return lower_wins_more ? CG_COMMAND_LOWER : CG_COMMAND_HIGHER;
}

cg_status cg_highlow_rank_odds(const cg_highlow *game, cg_rank left, cg_command *best,
                               double *higher, double *lower, double *expected_return)
{
    cg_card card = cg_card_make(left, CG_SUIT_SPADES); /* the one suit that every deck has */
    if (!game || card == CG_CARD_NONE)
        return CG_INVALID_ARGUMENT;
    const cgi_highlow_rules *rules = &game->rules;
    cg_command guess = cgi_highlow_best_guess(rules, card);
    guess_count count = count_guess(rules, card, guess);
    CGI_SET_IF_WANTED(best, guess);
    CGI_SET_IF_WANTED(higher,
                      (double)count_guess(rules, card, CG_COMMAND_HIGHER).wins / count.cards);
    CGI_SET_IF_WANTED(lower, (double)count_guess(rules, card, CG_COMMAND_LOWER).wins / count.cards);
    CGI_SET_IF_WANTED(expected_return, (double)count.gain / count.cards);
    return CG_OK;
}

cg_status cg_highlow_hint(const cg_highlow *game, cg_command *best, double *higher, double *lower)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    if (game->seat.phase != CG_PHASE_BETTING && game->seat.phase != CG_PHASE_GUESSING)
        return CG_NOT_AVAILABLE;
    return cg_highlow_rank_odds(game, cgi_rank_of(game->table.left), best, higher, lower, NULL);
}

/* Each right card is as likely as any other, so the left card of every round is uniform too. */
cg_status cg_highlow_odds(const cg_highlow *game, double *win_probability, double *expected_return)
{
    if (!game)
        return CG_INVALID_ARGUMENT;
    const cgi_highlow_rules *rules = &game->rules;
    guess_count total = {0};
    for (cg_card left = cgi_pile_full(rules->suits).first; left < CG_CARD_COUNT; left++) {
        guess_count count = count_guess(rules, left, cgi_highlow_best_guess(rules, left));
        total.cards += count.cards;
        total.wins += count.wins;
        total.gain += count.gain;
    }
    CGI_SET_IF_WANTED(win_probability, (double)total.wins / total.cards);
    CGI_SET_IF_WANTED(expected_return, (double)total.gain / total.cards);
    return CG_OK;
}
