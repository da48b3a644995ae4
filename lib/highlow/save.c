/* High or Low as saved text. */
#include "highlow/handle.h"

#include <inttypes.h>

void cgi_highlow_write_rules(const cgi_highlow_rules *rules, cgi_writer *writer)
{
    cgi_write(writer, "suits %d\npayout %d\nties %s\nstarting-balance %" PRId64 "\n", rules->suits,
              rules->payout, cg_ties_name(rules->ties), rules->starting_balance);
}

cgi_highlow_rules cgi_highlow_read_rules(cgi_reader *reader)
{
    cgi_highlow_rules rules = cgi_highlow_default_rules();
    rules.suits = (int)cgi_read_field(reader, "suits", 1, CGI_SUITS);
    cgi_read_require(reader, cgi_is_suit_count(rules.suits), "a deck has 1 suit or 4");
    rules.payout = (int)cgi_read_field(reader, "payout", 1, CG_HIGHLOW_MAX_PAYOUT);
    cgi_read_line(reader, "ties");
    if (cgi_read_if(reader, cg_ties_name(CG_TIES_PUSH)))
        rules.ties = CG_TIES_PUSH;
    else if (!cgi_read_if(reader, cg_ties_name(CG_TIES_LOSE)))
        cgi_read_expected(reader, "lose or push");
    rules.starting_balance = cgi_read_field(reader, "starting-balance", 0, CG_BANK_LIMIT);
    cgi_read_require(reader, cgi_highlow_rules_are_valid(rules),
                     "no game starts with that balance");
    return rules;
}

static const char *card_or_down(cg_card card)
{
    return card == CG_CARD_NONE ? "down" : cg_card_name(card);
}

cg_status cg_highlow_save(const cg_highlow *game, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    const cgi_highlow_table *table = &game->table;
    cgi_write_start(&writer, "high-or-low");
    cgi_highlow_write_rules(&game->rules, &writer);
    cgi_write(&writer, "phase %s\n", cg_phase_name(game->seat.phase));
    cgi_write(&writer, "cards %s %s\n", card_or_down(table->left), card_or_down(table->right));
    cgi_write(&writer, "balance %" PRId64 "\nbet %" PRId64 "\nhigh-score %" PRId64 "\n",
              table->purse.balance, table->bet, table->purse.high_score);
    cgi_seat_write(&game->seat, &writer);
    return cgi_write_end(&writer, needed);
}

static cg_card read_card_or_down(cgi_reader *reader)
{
    return cgi_read_if(reader, "down") ? CG_CARD_NONE : cgi_read_card(reader);
}

/* Once a game has ended its rules may have been changed, so its table is not held to them. */
static bool rules_still_apply(const cg_highlow *game)
{
    return game->seat.phase == CG_PHASE_IDLE || cgi_highlow_is_running(game->seat.phase);
}

static bool cards_are_possible(const cg_highlow *game)
{
    cg_card left = game->table.left;
    cg_card right = game->table.right;
    cgi_pile deck = cgi_pile_full(rules_still_apply(game) ? game->rules.suits : CGI_SUITS);
    bool none_up = left == CG_CARD_NONE && right == CG_CARD_NONE;
    bool one_up = cgi_pile_holds(&deck, left) && right == CG_CARD_NONE;
    bool both_up = cgi_pile_holds(&deck, left) && cgi_pile_holds(&deck, right) && left != right;
    switch (game->seat.phase) {
    case CG_PHASE_IDLE:
        return none_up;
    case CG_PHASE_BETTING:
    case CG_PHASE_GUESSING:
        return one_up;
    case CG_PHASE_REVEALED:
    case CG_PHASE_OVER:
        return both_up;
    default:
        return game->seat.phase == CG_PHASE_EXITED && (none_up || one_up || both_up);
    }
}

static bool balance_is_possible(const cg_highlow *game)
{
    cg_phase phase = game->seat.phase;
    int64_t balance = game->table.purse.balance;
    if (phase == CG_PHASE_IDLE)
        return balance == game->rules.starting_balance;
    if (cgi_highlow_ending(balance) != CG_REASON_NONE)
        return !rules_still_apply(game) && game->table.right != CG_CARD_NONE;
    return phase != CG_PHASE_OVER && cgi_highlow_can_play_with(balance);
}

static bool bet_is_possible(const cg_highlow *game)
{
    if (game->seat.phase != CG_PHASE_GUESSING)
        return game->table.bet == 0;
    return cgi_judge_amount(game->table.bet, game->table.purse.balance) == CG_VERDICT_VALID;
}

static bool high_score_is_possible(const cg_highlow *game)
{
    cgi_purse purse = game->table.purse;
    if (game->table.left == CG_CARD_NONE || purse.balance == CG_BANK_LIMIT)
        return purse.high_score == purse.balance;
    return cgi_highlow_can_play_with(purse.high_score) && purse.high_score >= purse.balance &&
           (!rules_still_apply(game) || purse.high_score >= game->rules.starting_balance);
}

static void read_table(cg_highlow *game, cgi_reader *reader)
{
    cgi_highlow_table *table = &game->table;
    game->seat.phase = cgi_read_phase(reader);
    cgi_read_line(reader, "cards");
    table->left = read_card_or_down(reader);
    table->right = read_card_or_down(reader);
    cgi_read_require(reader, cards_are_possible(game), "those cards are impossible in this phase");
    table->purse.balance = cgi_read_field(reader, "balance", 0, CG_BANK_LIMIT);
    cgi_read_require(reader, balance_is_possible(game), "that balance is impossible in this phase");
    table->bet = cgi_read_field(reader, "bet", 0, CG_BANK_LIMIT);
    cgi_read_require(reader, bet_is_possible(game), "that bet is impossible here");
    table->purse.high_score = cgi_read_field(reader, "high-score", 0, CG_BANK_LIMIT);
    cgi_read_require(reader, high_score_is_possible(game), "that high score is impossible here");
}

cg_status cg_highlow_load(cg_highlow **game, const char *text, size_t length, cg_error **error)
{
    cg_status status = cg_highlow_new(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    cgi_reader reader = cgi_read_start(text, length, "high-or-low", error);
    (*game)->rules = cgi_highlow_read_rules(&reader);
    read_table(*game, &reader);
    cgi_seat_read(&(*game)->seat, &reader, CG_RECORD_HIGH_SCORE);
    if (cgi_read_end(&reader) != CG_OK) {
        cg_highlow_free(*game);
        *game = NULL;
    }
    return reader.status;
}
