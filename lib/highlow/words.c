/* What High or Low says to the player. */
#include "highlow/handle.h"

static void ask_for_bet(cgi_bet_limits limits, cgi_sentences *said)
{
    if (limits.min_bet == limits.max_bet)
        cgi_say_with(said, "place_only_bet", "Place your bet: every bet here is {$1}.",
                     limits.min_bet, 0);
    else if (limits.max_bet != CGI_NO_MAX_BET)
        cgi_say_with(said, "place_bet_between",
                     "Place your bet: a multiple of $10, from {$1} to {$2}.", limits.min_bet,
                     limits.max_bet);
    else if (limits.min_bet != CG_BET_STEP)
        cgi_say_with(said, "place_bet_from", "Place your bet: a multiple of $10, at least {$1}.",
                     limits.min_bet, 0);
    else
        cgi_say(said, "place_bet", "Place your bet: a multiple of $10.");
}

static void say_prompt(const cg_highlow *game, cgi_sentences *said)
{
    cg_phase phase = game->any.phase;
    if (phase == CG_PHASE_IDLE)
        cgi_say(said, "begin_game", "Begin a game to turn over the first card.");
    else if (phase == CG_PHASE_BETTING)
        ask_for_bet(game->rules.limits, said);
    else if (phase == CG_PHASE_GUESSING)
        cgi_say(said, "make_guess", "Is the right card higher or lower than the left one?");
    else if (phase == CG_PHASE_REVEALED)
        cgi_say(said, "bet_again", "Bet again, or take the next card.");
    else if (game->table.reason == CG_REASON_BANK_LIMIT)
        cgi_say(said, "reached_bank_limit", "Game over: you have reached the bank limit!");
    else if (game->table.purse.balance == 0)
        cgi_say(said, "out_of_money", "Game over: you are out of money.");
    else
        cgi_say(said, "below_minimum", "Game over: your balance is below the minimum bet.");
}

static void say_result(cgi_highlow_round round, cgi_sentences *said)
{
    if (round.outcome == CG_OUTCOME_WON && round.change == 0)
        cgi_say(said, "won_nothing", "Right, but that guess paid nothing.");
    else if (round.outcome == CG_OUTCOME_WON)
        cgi_say_with(said, "you_win", "You win {$1}.", round.change, 0);
    else if (round.outcome == CG_OUTCOME_LOST)
        cgi_say_with(said, "you_lose", "You lose {$1}.", -round.change, 0);
    else if (round.outcome == CG_OUTCOME_PUSH)
        cgi_say(said, "tie_pushed", "A tie: your balance stays as it is.");
}

static void say_payout(const cgi_highlow_rules *rules, cgi_sentences *said)
{
    if (rules->house_edge != CGI_NO_EDGE)
        cgi_say_with(said, "pays_by_odds",
                     "A right guess is paid by its odds, less {%1}% for the house and rounded "
                     "down; a wrong one loses the bet.",
                     rules->house_edge, 0);
    else if (rules->payout == 1)
        cgi_say(said, "pays_even",
                "A right guess wins as much as you bet; a wrong one loses the bet.");
    else if (rules->payout == 2)
        cgi_say(said, "pays_double",
                "A right guess wins double your bet; a wrong one loses the bet.");
    else
        cgi_say_with(said, "pays_times",
                     "A right guess wins {1} times your bet; a wrong one loses the bet.",
                     rules->payout, 0);
}

static void say_limits(cgi_bet_limits limits, cgi_sentences *said)
{
    if (limits.min_bet == limits.max_bet) {
        cgi_say_with(said, "only_bet", "Every bet is {$1}.", limits.min_bet, 0);
        return;
    }
    if (limits.min_bet != CG_BET_STEP)
        cgi_say_with(said, "minimum_bet", "The minimum bet is {$1}.", limits.min_bet, 0);
    if (limits.max_bet != CGI_NO_MAX_BET)
        cgi_say_with(said, "maximum_bet", "The maximum bet is {$1}.", limits.max_bet, 0);
}

static void say_rules(const cgi_highlow_rules *rules, cgi_sentences *said)
{
    cgi_say_with(said, "starting_balance", "You start with {$1}.", rules->starting_balance, 0);
    cgi_say(said, "bet_and_guess",
            "Bet a multiple of $10, then guess whether the right card is higher or lower than the "
            "left one.");
    cgi_say(said, "aces_high", "Aces are high.");
    say_payout(rules, said);
    if (rules->suits > 1 && rules->ties == CG_TIES_PUSH)
        cgi_say(said, "ties_push", "A tie leaves your balance as it is.");
    else if (rules->suits > 1)
        cgi_say(said, "ties_lose", "A tie loses too.");
    say_limits(rules->limits, said);
}

void cgi_highlow_say(const cg_game *any, cg_topic topic, cgi_sentences *said)
{
    const cg_highlow *game = (const cg_highlow *)any;
    if (topic == CG_TOPIC_PROMPT)
        say_prompt(game, said);
    else if (topic == CG_TOPIC_RESULT)
        say_result(game->table.round, said);
    else if (topic == CG_TOPIC_RULES)
        say_rules(&game->rules, said);
    else if (topic == CG_TOPIC_PAYS && any->phase == CG_PHASE_GUESSING)
        cgi_say_with(said, "guesses_pay", "Higher wins {$1}; Lower wins {$2}.",
                     cg_highlow_get_pays(game, CG_COMMAND_HIGHER),
                     cg_highlow_get_pays(game, CG_COMMAND_LOWER));
}
