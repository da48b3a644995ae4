/* Stick or Twist's odds, chart and simulation, as text or JSON. */
#include "analysis/study.h"

#include <math.h>

static bool has_decisions(const cg_policy *chart, cg_side side, int total)
{
    for (int other = 0; other < CG_STICKTWIST_TARGET; other++) {
        if (side == CG_SIDE_PLAYER ? cg_policy_get_choice(chart, total, other)
                                   : cg_policy_get_choice(chart, other, total))
            return true;
    }
    return false;
}

static json_t *chart_json(const cg_policy *chart)
{
    static const char *const moves[] = {
        [CG_CHOICE_STICK] = "stick", [CG_CHOICE_TWIST] = "twist", [CG_CHOICE_BEST] = "depends"};
    json_t *cells = json_array();
    for (int player = 0; player < CG_STICKTWIST_TARGET; player++) {
        for (int computer = 0; computer < CG_STICKTWIST_TARGET; computer++) {
            cg_choice choice = cg_policy_get_choice(chart, player, computer);
            if (choice != CG_CHOICE_NONE)
                json_array_append_new(cells, json_pack("{si si ss}", "player", player, "computer",
                                                       computer, "move", moves[choice]));
        }
    }
    return cells;
}

static void print_chart(const cg_policy *chart)
{
    static const char marks[] = {[CG_CHOICE_NONE] = ' ',
                                 [CG_CHOICE_STICK] = 'S',
                                 [CG_CHOICE_TWIST] = '.',
                                 [CG_CHOICE_BEST] = '?'};
    bool depends = false;
    fputs("\n          Computer's total\n  Player", stdout);
    for (int computer = 0; computer < CG_STICKTWIST_TARGET; computer++) {
        if (has_decisions(chart, CG_SIDE_COMPUTER, computer))
            printf("%3d", computer);
    }
    for (int player = 0; player < CG_STICKTWIST_TARGET; player++) {
        if (!has_decisions(chart, CG_SIDE_PLAYER, player))
            continue;
        printf("\n%8d", player);
        for (int computer = 0; computer < CG_STICKTWIST_TARGET; computer++) {
            cg_choice choice = cg_policy_get_choice(chart, player, computer);
            depends |= choice == CG_CHOICE_BEST;
            if (has_decisions(chart, CG_SIDE_COMPUTER, computer))
                printf("%3c", marks[choice]);
        }
    }
    printf("\n\n  S stick   . twist%s\n",
           depends ? "   ? depends on the cards seen: ask for a hint" : "");
}

static cg_status report_odds(study *of)
{
    const cg_sticktwist *game = cg_game_as_sticktwist(of->game);
    double chance;
    cg_policy *chart;
    cg_status status = cg_sticktwist_odds(game, of->policy, &chance);
    if (status == CG_OK)
        status = cg_sticktwist_chart(game, of->policy, &chart);
    if (status != CG_OK)
        return status;
    if (of->json) {
        json_object_update_new(
            of->json, json_pack("{sf so}", "win_probability", chance, "chart", chart_json(chart)));
    } else {
        study_print_title(of);
        print_chart(chart);
        printf("\nThe player wins %.4f%% of games (%.10f).\n", 100 * chance, chance);
        printf("The %s has the edge: %.2f more wins than losses in every 100 games.\n",
               chance > 0.5 ? "player" : "computer", 100 * fabs(2 * chance - 1));
    }
    cg_policy_free(chart);
    return CG_OK;
}

static void report_simulation(const study *of)
{
    if (of->json) {
        json_object_set_new(of->json, "player_wins",
                            json_integer(study_count(of, CG_COUNT_PLAYER_WINS)));
    } else {
        putchar('\n');
        study_print_share(of, "The player won:", CG_COUNT_PLAYER_WINS, CG_ESTIMATE_WIN_RATE);
    }
}

const game_reports sticktwist_reports = {true, report_odds, report_simulation};
