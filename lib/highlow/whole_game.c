/* Whole games of High or Low, worked backwards from the last round.
 *
 * Each figure is the mean of some reward at the game's end. A position is a balance and the left
 * card's rank, and its worth is that mean from there on. Balances are counted in units: the largest
 * sum of which every one that can arise is a multiple. */
#include "analysis/staking.h"
#include "core/error.h"
#include "core/optional_out.h"
#include "highlow/handle.h"

#include <cardgames/whole_game.h>
#include <stdlib.h>

typedef enum { BROKE, MEAN_FINAL_BALANCE, REACH, BEST_REACH, FIGURES } figure;

enum { STEPS_BETWEEN_REPORTS = 1 << 25 };
static const double EQUALLY_GOOD = 1e-12;

typedef struct {
    int64_t bet;
    cg_command guess;
    double reach;
} first_move;

struct cg_whole_game {
    bool has_target;
    double figures[FIGURES];
    first_move first_moves[CGI_RANKS];
};

typedef struct {
    const cgi_highlow_rules *rules;
    int64_t stake; /* within the table's limits */
    int rounds;
    int64_t target;
    cg_progress progress;
    void *context;
    uint64_t steps_done, steps_wanted, next_report;
} question;

/* The balances that can arise after some number of rounds, in units. */
typedef struct {
    int64_t low, high;
} span;

/* What a bet takes from the balance or adds to it, in units. */
typedef struct {
    int64_t loss, gain;
} wager;

/* The work for one figure. Each table's index is a balance less `lowest`. */
typedef struct {
    question *asked;
    figure wanted;
    int64_t unit;
    int64_t ceiling; /* the target or the bank limit, where play stops */
    int64_t lowest, width;
    span *spans;         /* by rounds played */
    double *now, *later; /* by rank, then balance: the worth before this round, and after it */
    double *won, *lost,
        *pushed;   /* `later`, summed over the right cards that give one guess that outcome */
    wager *wagers; /* every legal bet on that guess, from the smallest */
} sheet;

/* Spades are the one suit that every deck has. */
static cg_card card_at(int rank_index)
{
    return cg_card_make((cg_rank)(CG_RANK_TWO + rank_index), CG_SUIT_SPADES);
}

/* The likelier guess is choice 0, and the other is choice 1. */
static cg_command guess_at(const cgi_highlow_rules *rules, cg_card left, int choice)
{
    bool higher_is_likelier = cgi_highlow_best_guess(rules, left) == CG_COMMAND_HIGHER;
    return higher_is_likelier == (choice == 0) ? CG_COMMAND_HIGHER : CG_COMMAND_LOWER;
}

static int guesses_tried(const sheet *work) { return work->wanted == BEST_REACH ? 2 : 1; }

static int64_t dollars_at(const sheet *work, int64_t balance)
{
    return cgi_lesser(balance * work->unit, CG_BANK_LIMIT);
}

static bool is_over(const sheet *work, int64_t balance)
{
    return balance == work->ceiling ||
           cgi_highlow_ending(work->asked->rules->limits, dollars_at(work, balance));
}

static double reward(const sheet *work, int64_t balance)
{
    int64_t dollars = dollars_at(work, balance);
    if (work->wanted == BROKE)
        return cgi_highlow_ending(work->asked->rules->limits, dollars) == CG_REASON_BROKE;
    return work->wanted == MEAN_FINAL_BALANCE ? (double)dollars : balance == work->ceiling;
}

static int64_t largest_bet(const sheet *work, int64_t balance)
{
    int64_t stake = work->wanted == BEST_REACH ? CG_BANK_LIMIT : work->asked->stake;
    return cgi_nearest_bet(work->asked->rules->limits, stake, dollars_at(work, balance));
}

static int64_t bets_tried(const sheet *work, int64_t balance)
{
    if (work->wanted != BEST_REACH)
        return 1;
    int64_t above_least = largest_bet(work, balance) - work->asked->rules->limits.min_bet;
    return cgi_greater(above_least, 0) / CG_BET_STEP + 1;
}

static wager wager_of(const sheet *work, cgi_price price, int64_t bet)
{
    return (wager){.loss = bet / work->unit, .gain = cgi_winnings(price, bet) / work->unit};
}

/* Planning */

static int64_t unit_for(const question *asked, figure wanted)
{
    if (wanted == BEST_REACH || asked->rules->house_edge != CGI_NO_EDGE)
        return cgi_highlow_step(asked->rules);
    int64_t divisor = asked->stake; /* Euclid's greatest common divisor */
    for (int64_t rest = asked->rules->starting_balance; rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return divisor;
}

static cgi_price best_price(const sheet *work)
{
    const cgi_highlow_rules *rules = work->asked->rules;
    cgi_price best = {0, 1};
    for (int rank = 0; rank < CGI_RANKS; rank++) {
        for (int choice = 0; choice < guesses_tried(work); choice++) {
            cg_card left = card_at(rank);
            cgi_price price = cgi_highlow_price(rules, guess_at(rules, left, choice), left);
            if (price.dollars * best.per > best.dollars * price.per)
                best = price;
        }
    }
    return best;
}

/* What one balance costs for one guess: a sum over the ranks, and a look at each bet. */
static uint64_t steps_for_a_balance(const sheet *work, span before)
{
    return CGI_RANKS + (uint64_t)bets_tried(work, before.high);
}

/* Finds the spans, and adds the steps to the question's. */
static cg_status plan(sheet *work, question *asked, figure wanted)
{
    int64_t unit = unit_for(asked, wanted);
    int64_t ceiling = ((wanted >= REACH ? asked->target : CG_BANK_LIMIT) + unit - 1) / unit;
    *work = (sheet){.asked = asked, .wanted = wanted, .unit = unit, .ceiling = ceiling};
    work->spans = calloc((size_t)asked->rounds + 1, sizeof *work->spans);
    if (!work->spans)
        return CG_OUT_OF_MEMORY;

    cgi_price price = best_price(work);
    int64_t start = cgi_lesser(asked->rules->starting_balance / unit, ceiling);
    span reached = work->spans[0] = (span){start, start};
    for (int played = 1; played <= asked->rounds; played++) {
        span before = reached;
        wager most = wager_of(work, price, largest_bet(work, before.high));
        reached.low = cgi_greater(before.low - most.loss, 0);
        reached.high = cgi_lesser(before.high + most.gain, ceiling);
        work->spans[played] = reached;
        if (reached.high - reached.low >= CG_WHOLE_GAME_MAX_BALANCES)
            return CG_INVALID_ARGUMENT;
        asked->steps_wanted += (uint64_t)(before.high - before.low + 1) * CGI_RANKS *
                               (uint64_t)guesses_tried(work) * steps_for_a_balance(work, before);
    }
    work->lowest = reached.low;
    work->width = reached.high - reached.low + 1;
    return asked->steps_wanted > CG_WHOLE_GAME_MAX_STEPS ? CG_INVALID_ARGUMENT : CG_OK;
}

/* One round */

/* Fills in `won`, `lost`, `pushed` and `wagers` for one guess, in the round after `played`. */
static void weigh_guess(sheet *work, int played, cg_card left, cg_command guess)
{
    const cgi_highlow_rules *rules = work->asked->rules;
    int cards[CGI_RANKS] = {0};
    cgi_pile pile = cgi_highlow_right_cards(rules, left);
    for (unsigned i = 0; i < pile.remaining; i++)
        cards[cgi_rank_of(cgi_pile_at(&pile, i)) - CG_RANK_TWO]++;

    int64_t first = work->spans[played + 1].low - work->lowest;
    int64_t last = work->spans[played + 1].high - work->lowest;
    for (int64_t at = first; at <= last; at++)
        work->won[at] = work->lost[at] = work->pushed[at] = 0;
    for (int rank = 0; rank < CGI_RANKS; rank++) {
        cg_outcome outcome = cgi_highlow_outcome(rules, guess, left, card_at(rank));
        double *sums = outcome == CG_OUTCOME_WON    ? work->won
                       : outcome == CG_OUTCOME_LOST ? work->lost
                                                    : work->pushed;
        const double *later = work->later + rank * work->width;
        for (int64_t at = first; at <= last; at++)
            sums[at] += cards[rank] * later[at];
    }

    cgi_price price = cgi_highlow_price(rules, guess, left);
    int64_t least = work->wanted == BEST_REACH ? rules->limits.min_bet : work->asked->stake;
    for (int64_t i = bets_tried(work, work->spans[played].high); i-- > 0;)
        work->wagers[i] = wager_of(work, price, least + i * CG_BET_STEP);
}

/* A bet's worth, times the number of right cards. */
static double total_worth(const sheet *work, int64_t balance, wager bet)
{
    return work->won[cgi_lesser(balance + bet.gain, work->ceiling) - work->lowest] +
           work->lost[balance - bet.loss - work->lowest] + work->pushed[balance - work->lowest];
}

static double best_total_worth(const sheet *work, int64_t balance, cgi_price price)
{
    if (work->wagers[0].loss > balance) /* too little is left for the flat stake */
        return total_worth(work, balance, wager_of(work, price, largest_bet(work, balance)));
    double best = 0;
    for (int64_t i = 0, count = bets_tried(work, balance); i < count; i++) {
        double worth = total_worth(work, balance, work->wagers[i]);
        best = worth > best ? worth : best;
        if (balance + work->wagers[i].gain >= work->ceiling)
            break; /* a larger bet would only risk more */
    }
    return best;
}

static bool may_go_on(question *asked, uint64_t steps)
{
    asked->steps_done += steps;
    if (!asked->progress || asked->steps_done < asked->next_report)
        return true;
    asked->next_report = asked->steps_done + STEPS_BETWEEN_REPORTS;
    return asked->progress(asked->steps_done, asked->steps_wanted, asked->context);
}

/* Fills in one rank's row of `now`. False if the caller stopped the work. */
static bool solve_rank(sheet *work, int played, int rank)
{
    const cgi_highlow_rules *rules = work->asked->rules;
    cg_card left = card_at(rank);
    double cards = cgi_highlow_right_cards(rules, left).remaining;
    span before = work->spans[played];
    uint64_t steps = steps_for_a_balance(work, before);
    for (int choice = 0; choice < guesses_tried(work); choice++) {
        cg_command guess = guess_at(rules, left, choice);
        cgi_price price = cgi_highlow_price(rules, guess, left);
        weigh_guess(work, played, left, guess);
        for (int64_t balance = before.low; balance <= before.high; balance++) {
            double *best = &work->now[rank * work->width + balance - work->lowest];
            double worth = is_over(work, balance) ? reward(work, balance)
                                                  : best_total_worth(work, balance, price) / cards;
            if (choice == 0 || worth > *best)
                *best = worth;
            if (!may_go_on(work->asked, steps))
                return false;
        }
    }
    return true;
}

/* The whole game */

static double opening_worth(const sheet *work, int rank)
{
    return work->now[rank * work->width + work->spans[0].low - work->lowest];
}

static first_move choose_first_move(sheet *work, int rank)
{
    const cgi_highlow_rules *rules = work->asked->rules;
    cg_card left = card_at(rank);
    int64_t start = work->spans[0].low;
    first_move move = {rules->limits.min_bet, guess_at(rules, left, 0), opening_worth(work, rank)};
    if (is_over(work, start))
        return move;
    double cards = cgi_highlow_right_cards(rules, left).remaining;
    int64_t smallest = bets_tried(work, start);
    for (int choice = 0; choice < guesses_tried(work); choice++) {
        weigh_guess(work, 0, left, guess_at(rules, left, choice));
        for (int64_t i = 0; i < smallest; i++) {
            if (total_worth(work, start, work->wagers[i]) / cards >= move.reach - EQUALLY_GOOD) {
                smallest = i;
                move.guess = guess_at(rules, left, choice);
            }
        }
    }
    move.bet += smallest * CG_BET_STEP;
    return move;
}

static cg_status solve_rounds(sheet *work, cg_whole_game *answer)
{
    for (int64_t at = 0; at < CGI_RANKS * work->width; at++)
        work->now[at] = reward(work, work->lowest + at % work->width);
    for (int played = work->asked->rounds; played-- > 0;) {
        double *spare = work->later;
        work->later = work->now;
        work->now = spare;
        for (int rank = 0; rank < CGI_RANKS; rank++) {
            if (!solve_rank(work, played, rank))
                return CG_NOT_AVAILABLE;
        }
    }
    double sum = 0;
    for (int rank = 0; rank < CGI_RANKS; rank++) {
        sum += opening_worth(work, rank);
        if (work->wanted == BEST_REACH)
            answer->first_moves[rank] = choose_first_move(work, rank);
    }
    answer->figures[work->wanted] = sum / (double)CGI_RANKS;
    return CG_OK;
}

static cg_status solve(sheet *work, cg_whole_game *answer)
{
    size_t width = (size_t)work->width;
    double *tables = calloc((2 * CGI_RANKS + 3) * width, sizeof *tables);
    int64_t most_bets = bets_tried(work, work->spans[work->asked->rounds - 1].high);
    work->wagers = calloc((size_t)most_bets, sizeof *work->wagers);
    cg_status status = CG_OUT_OF_MEMORY;
    if (tables && work->wagers) {
        work->won = tables;
        work->lost = work->won + width;
        work->pushed = work->lost + width;
        work->now = work->pushed + width;
        work->later = work->now + CGI_RANKS * width;
        status = solve_rounds(work, answer);
    }
    free(work->wagers);
    free(tables);
    return status;
}

/* Every figure is planned before any is solved, so that a refusal comes at once. */
static cg_status answer_question(question *asked, cg_whole_game *answer)
{
    sheet sheets[FIGURES] = {0};
    int count = asked->target ? FIGURES : REACH;
    cg_status status = CG_OK;
    answer->has_target = asked->target != 0;
    for (int i = 0; status == CG_OK && i < count; i++)
        status = plan(&sheets[i], asked, (figure)i);
    for (int i = 0; status == CG_OK && i < count; i++)
        status = solve(&sheets[i], answer);
    for (int i = 0; i < count; i++)
        free(sheets[i].spans);
    return status;
}

cg_status cg_highlow_whole_game(const cg_highlow *game, int64_t stake, int rounds, int64_t target,
                                cg_progress progress, void *context, cg_whole_game **answer,
                                cg_error **error)
{
    CGI_SET_IF_WANTED(answer, NULL);
    if (!game || !answer)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (cg_highlow_stake_odds(game, CG_RANK_NONE, stake, &stake, NULL) != CG_OK)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "stake must be a positive multiple of 10");
    if (rounds < 1 || rounds > CG_SIMULATION_MAX_ROUNDS)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "rounds must be from 1 to 10,000");
    if (target < 0 || target > CG_BANK_LIMIT)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "target must be from 1 to the bank limit");

    question asked = {.rules = &game->rules,
                      .stake = stake,
                      .rounds = rounds,
                      .target = target,
                      .progress = progress,
                      .context = context};
    cg_whole_game *found = calloc(1, sizeof *found);
    cg_status status = found ? answer_question(&asked, found) : CG_OUT_OF_MEMORY;
    if (status == CG_OK)
        *answer = found;
    else
        free(found);
    if (status == CG_INVALID_ARGUMENT)
        return cg_error_set(
            error, status,
            "that game is too large to work out exactly, with over 250,000 "
            "balances or 50 billion steps: ask about a smaller one, or use simulate");
    if (status == CG_NOT_AVAILABLE)
        return cg_error_set(error, status, "stopped before the answer was known");
    return cgi_report(error, status);
}

void cg_whole_game_free(cg_whole_game *answer) { free(answer); }

cg_status cg_whole_game_get_ending(const cg_whole_game *answer, double *broke,
                                   double *mean_final_balance)
{
    if (!answer)
        return CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(broke, answer->figures[BROKE]);
    CGI_SET_IF_WANTED(mean_final_balance, answer->figures[MEAN_FINAL_BALANCE]);
    return CG_OK;
}

cg_status cg_whole_game_get_reach(const cg_whole_game *answer, double *reach, double *best_reach)
{
    if (!answer || !answer->has_target)
        return answer ? CG_NOT_AVAILABLE : CG_INVALID_ARGUMENT;
    CGI_SET_IF_WANTED(reach, answer->figures[REACH]);
    CGI_SET_IF_WANTED(best_reach, answer->figures[BEST_REACH]);
    return CG_OK;
}

cg_status cg_whole_game_get_first_move(const cg_whole_game *answer, cg_rank left, int64_t *bet,
                                       cg_command *guess, double *best_reach)
{
    if (!answer || left < CG_RANK_TWO || left > CG_RANK_ACE)
        return CG_INVALID_ARGUMENT;
    if (!answer->has_target)
        return CG_NOT_AVAILABLE;
    const first_move *move = &answer->first_moves[left - CG_RANK_TWO];
    CGI_SET_IF_WANTED(bet, move->bet);
    CGI_SET_IF_WANTED(guess, move->guess);
    CGI_SET_IF_WANTED(best_reach, move->reach);
    return CG_OK;
}
