/* High or Low's exact odds, of a round and of a whole game, as text or JSON. */
#include "analysis/study.h"

#include <cardgames/whole_game.h>
#include <math.h>

/* Against one rank of left card or, for CG_RANK_NONE, against any. */
typedef struct {
    cg_command likelier;
    double higher, lower;
    int64_t bet;
    double expected_return, sharp_return;
} round_odds;

static round_odds odds_against(const study *of, cg_rank left)
{
    const cg_highlow *game = cg_game_as_highlow(of->game);
    int64_t stake = cg_simulation_get_stake(of->plan);
    round_odds odds = {0};
    if (left != CG_RANK_NONE)
        cg_highlow_rank_odds(game, left, &odds.likelier, &odds.higher, &odds.lower, NULL);
    cg_highlow_stake_odds(game, left, stake, &odds.bet, &odds.expected_return);
    cg_highlow_sharp_odds(game, left, stake, &odds.sharp_return);
    return odds;
}

static double chance_of_winning(const study *of)
{
    double chance = 0;
    cg_highlow_odds(cg_game_as_highlow(of->game), &chance, NULL);
    return chance;
}

static json_t *round_json(const study *of)
{
    json_t *ranks = json_array();
    for (cg_rank left = CG_RANK_TWO; left <= CG_RANK_ACE; left++) {
        round_odds odds = odds_against(of, left);
        json_array_append_new(ranks, json_pack("{ss ss s{sf sf} sf sf}", "rank", cg_rank_name(left),
                                               "best", cg_command_name(odds.likelier),
                                               "win_probability", "higher", odds.higher, "lower",
                                               odds.lower, "expected_return", odds.expected_return,
                                               "sharp_return", odds.sharp_return));
    }
    round_odds any = odds_against(of, CG_RANK_NONE);
    return json_pack("{sf sI sf sf so}", "win_probability", chance_of_winning(of), "stake",
                     (json_int_t)any.bet, "expected_return", any.expected_return, "sharp_return",
                     any.sharp_return, "left_cards", ranks);
}

static void print_round(const study *of)
{
    puts("\n  Left   Higher    Lower   Likelier   Return on $1   Sharp return");
    for (cg_rank left = CG_RANK_TWO; left <= CG_RANK_ACE; left++) {
        round_odds odds = odds_against(of, left);
        printf("  %4s  %6.2f%%  %6.2f%%   %-8s   %+12.4f   %+12.4f\n", cg_rank_name(left),
               100 * odds.higher, 100 * odds.lower, cg_command_name(odds.likelier),
               odds.expected_return, odds.sharp_return);
    }
    round_odds any = odds_against(of, CG_RANK_NONE);
    double chance = chance_of_winning(of);
    bool gains = any.sharp_return > 0;
    printf("\nWith the likelier guess the player wins %.4f%% of rounds (%.10f).\n", 100 * chance,
           chance);
    printf("At a stake of %s the expected return is %+.10f.\n", dollars(any.bet).text,
           any.expected_return);
    printf("A sharp player, who takes the guess that returns more, gets %+.10f.\n",
           any.sharp_return);
    printf("The %s has the edge: each $1 bet %s $%.4f on average, with sharp play.\n",
           gains ? "player" : "house", gains ? "gains" : "loses", fabs(any.sharp_return));
}

typedef struct {
    double broke, mean_final_balance, reach, best_reach;
} game_odds;

static game_odds figures_of(const cg_whole_game *answer)
{
    game_odds odds = {0};
    cg_whole_game_get_ending(answer, &odds.broke, &odds.mean_final_balance);
    cg_whole_game_get_reach(answer, &odds.reach, &odds.best_reach);
    return odds;
}

typedef struct {
    int64_t bet;
    cg_command guess;
    double reach;
} first_move;

static first_move first_move_on(const cg_whole_game *answer, cg_rank left)
{
    first_move move = {0};
    cg_whole_game_get_first_move(answer, left, &move.bet, &move.guess, &move.reach);
    return move;
}

static json_t *whole_game_json(const study *of, const cg_whole_game *answer)
{
    game_odds odds = figures_of(answer);
    json_t *json = json_pack("{si sf sf}", "rounds", cg_simulation_get_rounds(of->plan), "broke",
                             odds.broke, "mean_final_balance", odds.mean_final_balance);
    if (!of->target)
        return json;
    json_t *moves = json_array();
    for (cg_rank left = CG_RANK_TWO; left <= CG_RANK_ACE; left++) {
        first_move move = first_move_on(answer, left);
        json_array_append_new(moves,
                              json_pack("{ss sI ss sf}", "rank", cg_rank_name(left), "bet",
                                        (json_int_t)move.bet, "guess", cg_command_name(move.guess),
                                        "best_reach", move.reach));
    }
    json_object_update_new(json, json_pack("{sI sf sf so}", "target", (json_int_t)of->target,
                                           "reach", odds.reach, "best_reach", odds.best_reach,
                                           "first_moves", moves));
    return json;
}

static void print_whole_game(const study *of, const cg_whole_game *answer)
{
    game_odds odds = figures_of(answer);
    printf("\nA whole game from %s, staking %s on the likelier guess, with a round limit of %d\n",
           dollars(cg_highlow_get_starting_balance(cg_game_as_highlow(of->game))).text,
           dollars(odds_against(of, CG_RANK_NONE).bet).text, cg_simulation_get_rounds(of->plan));
    printf("  Chance of going broke: %#.10g\n", odds.broke);
    printf("  Mean final balance: %s\n", dollars_and_cents(odds.mean_final_balance).text);
    if (!of->target)
        return;
    printf("  Chance of getting to %s: %#.10g\n", dollars(of->target).text, odds.reach);
    printf("\nA player who picks each bet and guess to get there has a chance of %#.10g.\n",
           odds.best_reach);
    puts("\n  Left   First bet   Guess    Chance from there");
    for (cg_rank left = CG_RANK_TWO; left <= CG_RANK_ACE; left++) {
        first_move move = first_move_on(answer, left);
        printf("  %4s   %9s   %-6s   %#.10g\n", cg_rank_name(left), dollars(move.bet).text,
               cg_command_name(move.guess), move.reach);
    }
}

cg_status highlow_report_odds(study *of)
{
    cg_whole_game *answer = NULL;
    if (of->is_whole_game) {
        progress_line line = progress_start("steps");
        cg_status status =
            cg_highlow_whole_game(cg_game_as_highlow(of->game), cg_simulation_get_stake(of->plan),
                                  cg_simulation_get_rounds(of->plan), of->target, progress_show,
                                  &line, &answer, &of->error);
        progress_wipe(&line);
        if (status != CG_OK)
            return status;
    }
    if (of->json) {
        json_object_update_new(of->json, round_json(of));
        if (answer)
            json_object_set_new(of->json, "whole_game", whole_game_json(of, answer));
    } else {
        study_print_title(of);
        print_round(of);
        if (answer)
            print_whole_game(of, answer);
    }
    cg_whole_game_free(answer);
    return CG_OK;
}
