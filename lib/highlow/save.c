/* High or Low as saved text. */
#include "highlow/handle.h"

#include <inttypes.h>

static const char *card_or_down(cg_card card)
{
    return card == CG_CARD_NONE ? "down" : cg_card_name(card);
}

/* Why a game ended, judging by the table alone. It misses only a balance below the minimum bet. */
static cg_reason evident_reason(const cg_highlow *game)
{
    const cgi_highlow_table *table = &game->table;
    if (cgi_highlow_is_running(game->any.phase) || table->left == CG_CARD_NONE)
        return CG_REASON_NONE;
    cg_reason ending = cgi_highlow_ending(CGI_NO_LIMITS, table->purse.balance);
    return ending || game->any.phase == CG_PHASE_OVER ? ending : CG_REASON_EXIT;
}

void cgi_highlow_write_table(const cg_game *any, cgi_writer *writer)
{
    const cg_highlow *game = (const cg_highlow *)any;
    const cgi_highlow_table *table = &game->table;
    cgi_write(writer, "phase %s\n", cg_phase_name(any->phase));
    if (table->reason != evident_reason(game))
        cgi_write(writer, "below-minimum\n");
    cgi_write(writer, "cards %s %s\n", card_or_down(table->left), card_or_down(table->right));
    cgi_write(writer, "balance %" PRId64 "\nbet %" PRId64 "\nhigh-score %" PRId64 "\n",
              table->purse.balance, table->bet, table->purse.high_score);
    if (table->round.guess)
        cgi_write(writer, "guess %s %s %" PRId64 "\n", cg_command_name(table->round.guess),
                  cg_outcome_name(table->round.outcome), (int64_t)imaxabs(table->round.change));
    if (!table->wagered_is_unknown)
        cgi_write(writer, "wagered %" PRId64 "\n", table->wagered);
}

static cg_card read_card_or_down(cgi_reader *reader)
{
    return cgi_read_if(reader, "down") ? CG_CARD_NONE : cgi_read_card(reader);
}

/* Once a game has ended its rules may have been changed, so its table is not held to them. */
static bool rules_still_apply(const cg_highlow *game)
{
    return game->any.phase == CG_PHASE_IDLE || cgi_highlow_is_running(game->any.phase);
}

static bool cards_are_possible(const cg_highlow *game)
{
    cg_card left = game->table.left;
    cg_card right = game->table.right;
    cgi_pile deck = cgi_pile_full(rules_still_apply(game) ? (int)game->rules.suits : CGI_SUITS);
    bool none_up = left == CG_CARD_NONE && right == CG_CARD_NONE;
    bool one_up = cgi_pile_holds(&deck, left) && right == CG_CARD_NONE;
    bool both_up = cgi_pile_holds(&deck, left) && cgi_pile_holds(&deck, right) && left != right;
    switch (game->any.phase) {
    case CG_PHASE_IDLE:
        return none_up;
    case CG_PHASE_BETTING:
    case CG_PHASE_GUESSING:
        return one_up;
    case CG_PHASE_REVEALED:
    case CG_PHASE_OVER:
        return both_up;
    default:
        return game->any.phase == CG_PHASE_EXITED && (none_up || one_up || both_up);
    }
}

static bool is_possible_sum(const cg_highlow *game, int64_t dollars)
{
    return !rules_still_apply(game) || dollars % cgi_highlow_step(&game->rules) == 0;
}

static bool balance_is_possible(const cg_highlow *game)
{
    const cgi_highlow_table *table = &game->table;
    int64_t balance = table->purse.balance;
    if (game->any.phase == CG_PHASE_IDLE)
        return balance == game->rules.starting_balance;
    if (rules_still_apply(game))
        return !cgi_highlow_ending(game->rules.limits, balance);
    if (table->reason == CG_REASON_BROKE || table->reason == CG_REASON_BANK_LIMIT)
        return table->right != CG_CARD_NONE &&
               (balance == CG_BANK_LIMIT) == (table->reason == CG_REASON_BANK_LIMIT);
    return game->any.phase == CG_PHASE_EXITED && !cgi_highlow_ending(CGI_NO_LIMITS, balance);
}

static bool bet_is_possible(const cg_highlow *game)
{
    if (game->any.phase != CG_PHASE_GUESSING)
        return game->table.bet == 0;
    return cgi_judge_amount(game->rules.limits, game->table.bet, game->table.purse.balance) ==
           CG_VERDICT_VALID;
}

static bool high_score_is_possible(const cg_highlow *game)
{
    cgi_purse purse = game->table.purse;
    if (game->table.left == CG_CARD_NONE || purse.balance == CG_BANK_LIMIT)
        return purse.high_score == purse.balance;
    return !cgi_highlow_ending(CGI_NO_LIMITS, purse.high_score) &&
           purse.high_score >= purse.balance &&
           (!rules_still_apply(game) || purse.high_score >= game->rules.starting_balance);
}

static bool round_is_possible(const cg_highlow *game)
{
    const cgi_highlow_table *table = &game->table;
    cgi_highlow_round round = table->round;
    cgi_highlow_rules rules = game->rules;
    if (!rules_still_apply(game))
        rules.ties = round.outcome == CG_OUTCOME_PUSH ? CG_TIES_PUSH : CG_TIES_LOSE;
    int64_t before = table->purse.balance - round.change;
    return table->right != CG_CARD_NONE && before >= CG_BET_STEP &&
           before <= table->purse.high_score &&
           round.outcome == cgi_highlow_outcome(&rules, round.guess, table->left, table->right) &&
           (round.outcome != CG_OUTCOME_LOST || cgi_is_bet(-round.change));
}

static cgi_highlow_round read_round(cgi_reader *reader)
{
    cgi_highlow_round round = {.guess = CG_COMMAND_HIGHER, .outcome = CG_OUTCOME_WON};
    if (cgi_read_if(reader, cg_command_name(CG_COMMAND_LOWER)))
        round.guess = CG_COMMAND_LOWER;
    else if (!cgi_read_if(reader, cg_command_name(CG_COMMAND_HIGHER)))
        cgi_read_expected(reader, "higher or lower");
    while (round.outcome <= CG_OUTCOME_PUSH && !cgi_read_if(reader, cg_outcome_name(round.outcome)))
        round.outcome++;
    if (round.outcome > CG_OUTCOME_PUSH)
        cgi_read_expected(reader, "won, lost or push");
    round.change =
        (int64_t)cgi_read_number(reader, 0, round.outcome == CG_OUTCOME_PUSH ? 0 : CG_BANK_LIMIT);
    if (round.outcome == CG_OUTCOME_LOST)
        round.change = -round.change;
    return round;
}

void cgi_highlow_read_table(cg_game *any, cgi_reader *reader)
{
    cg_highlow *game = (cg_highlow *)any;
    cgi_highlow_table *table = &game->table;
    any->phase = cgi_read_phase(reader);
    bool below_minimum = !rules_still_apply(game) && cgi_read_line_if(reader, "below-minimum");
    cgi_read_line(reader, "cards");
    table->left = read_card_or_down(reader);
    table->right = read_card_or_down(reader);
    cgi_read_require(reader, cards_are_possible(game), "those cards are impossible in this phase");
    table->purse.balance = cgi_read_field(reader, "balance", 0, CG_BANK_LIMIT);
    table->reason = below_minimum ? CG_REASON_BROKE : evident_reason(game);
    cgi_read_require(reader,
                     balance_is_possible(game) && is_possible_sum(game, table->purse.balance),
                     "that balance is impossible in this phase");
    table->bet = cgi_read_field(reader, "bet", 0, CG_BANK_LIMIT);
    cgi_read_require(reader, bet_is_possible(game), "that bet is impossible here");
    table->purse.high_score = cgi_read_field(reader, "high-score", 0, CG_BANK_LIMIT);
    cgi_read_require(reader,
                     high_score_is_possible(game) && is_possible_sum(game, table->purse.high_score),
                     "that high score is impossible here");
    if (cgi_read_line_if(reader, "guess")) {
        table->round = read_round(reader);
        cgi_read_require(reader, round_is_possible(game), "that guess does not lead to this table");
    }
    bool has_begun = table->left != CG_CARD_NONE;
    if (cgi_read_line_if(reader, "wagered"))
        table->wagered = (int64_t)cgi_read_number(reader, 0, has_begun ? CG_BANK_LIMIT : 0);
    else
        table->wagered_is_unknown = has_begun;
}
