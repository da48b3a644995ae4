/* Stick or Twist against the floor, and the simulators. Linked with --wrap=cgi_has_avx2. */
#include "floor.h"
#include "measure.h"

#include <cardgames/cardgames.h>
#include <math.h>

enum { ROUNDS = 40, FLOOR_GAMES = 5000000, SIMULATED_GAMES = 20000000, HANDLE_GAMES = 300000 };

static double exact_chance;

static void check_wins(uint64_t wins, double games)
{
    must(fabs((double)wins / games - exact_chance) < 2.5 / sqrt(games), "the win rate is off");
}

static double floor_rate(void)
{
    double start = now();
    must(fabs(deal_six_cards(FLOOR_GAMES) - 43.846) < 0.02, "the floor's mean total is off");
    return FLOOR_GAMES / (now() - start);
}

static double simulator_rate(const cg_sticktwist *game, cg_simulation *settings, int threads)
{
    cg_result *result;
    cg_simulation_set_threads(settings, threads);
    double start = now();
    must(cg_sticktwist_simulate(game, settings, &result) == CG_OK, "the simulation failed");
    double seconds = now() - start;
    check_wins(cg_result_get_count(result, CG_COUNT_PLAYER_WINS), SIMULATED_GAMES);
    cg_result_free(result);
    return SIMULATED_GAMES / seconds;
}

static double default_policy_rate(const cg_sticktwist *game)
{
    cg_simulation *settings;
    cg_result *result;
    must(cg_simulation_new(&settings) == CG_OK, "no settings");
    cg_simulation_set_games(settings, SIMULATED_GAMES);
    cg_simulation_set_threads(settings, 1);
    double start = now();
    must(cg_sticktwist_simulate(game, settings, &result) == CG_OK, "the simulation failed");
    double seconds = now() - start;
    cg_result_free(result);
    cg_simulation_free(settings);
    return SIMULATED_GAMES / seconds;
}

static bool allows_vectors;

bool __real_cgi_has_avx2(void);
bool __wrap_cgi_has_avx2(void);
bool __wrap_cgi_has_avx2(void) { return allows_vectors && __real_cgi_has_avx2(); }

/* In rounds a second. Every run must win the same number. */
static double highlow_rate(bool with_vectors)
{
    static uint64_t first_won;
    cg_highlow *game = NULL;
    cg_simulation *settings = NULL;
    cg_result *result;
    must(cg_highlow_new(&game) == CG_OK && cg_simulation_new(&settings) == CG_OK, "no game");
    cg_simulation_set_games(settings, 300000);
    cg_simulation_set_threads(settings, 1);
    cg_simulation_set_seed(settings, 1);
    allows_vectors = with_vectors;
    double start = now();
    must(cg_highlow_simulate(game, settings, &result) == CG_OK, "the simulation failed");
    double rate = (double)cg_result_get_count(result, CG_COUNT_ROUNDS) / (now() - start);
    uint64_t won = cg_result_get_count(result, CG_COUNT_ROUNDS_WON);
    must(first_won == 0 || won == first_won, "the counts differ");
    first_won = won;
    cg_result_free(result);
    cg_simulation_free(settings);
    cg_highlow_free(game);
    return rate;
}

static void count_wins(const cg_event *event, void *wins)
{
    if (cg_event_get_kind(event) == CG_EVENT_GAME_OVER)
        *(uint64_t *)wins += cg_event_get_winner(event) == CG_SIDE_PLAYER;
}

static double handle_rate(cg_sticktwist *game)
{
    uint64_t wins = 0;
    cg_token token;
    cg_sticktwist_set_seed(game, 1);
    cg_sticktwist_listen(game, count_wins, &wins, &token);
    double start = now();
    for (int i = 0; i < HANDLE_GAMES; i++)
        stick_at_17(game);
    double seconds = now() - start;
    cg_sticktwist_unlisten(game, token);
    check_wins(wins, HANDLE_GAMES);
    return HANDLE_GAMES / seconds;
}

/* Every later position is a part of some opening, so the slowest hint is at one of these. */
static double slowest_hint_seconds(int computer_cards)
{
    enum { TRIES = 5, RANKS = 13 };
    double slowest = 0;
    for (int deal = 0; deal < (computer_cards == 1 ? 1 : RANKS) * RANKS * RANKS * RANKS; deal++) {
        cg_card cards[] = {deal % RANKS, RANKS + deal / RANKS % RANKS,
                           2 * RANKS + deal / RANKS / RANKS % RANKS,
                           3 * RANKS + deal / RANKS / RANKS / RANKS};
        cg_sticktwist *game;
        must(cg_sticktwist_new(&game) == CG_OK, "no game");
        cg_sticktwist_set_computer_opening_cards(game, computer_cards);
        cg_sticktwist_set_cards(game, cards, 4);
        cg_sticktwist_start(game);
        double best = INFINITY;
        for (int i = 0; i < TRIES && best > slowest; i++) {
            double start = now();
            cg_status status = cg_sticktwist_hint(game, NULL, NULL, NULL);
            best = fmin(best, now() - start);
            must(status == CG_OK || cg_sticktwist_get_winner(game), "the hint failed");
        }
        slowest = fmax(slowest, best);
        cg_sticktwist_free(game);
    }
    return slowest;
}

int main(void)
{
    cg_sticktwist *game = NULL;
    cg_policy *policy = NULL;
    cg_simulation *settings = NULL;
    must(cg_sticktwist_new(&game) == CG_OK && cg_policy_parse(&policy, "stick-at-17") == CG_OK &&
             cg_simulation_new(&settings) == CG_OK &&
             cg_sticktwist_odds(game, policy, &exact_chance) == CG_OK,
         "the set-up failed");
    cg_simulation_set_policy(settings, policy);
    cg_simulation_set_games(settings, SIMULATED_GAMES);
    cg_simulation_set_seed(settings, 1);

    double base = 0;
    double one = 0;
    double two = 0;
    double handle = 0;
    double best = 0;
    double scalar = 0;
    double vector = 0;
    for (int round = 0; round < ROUNDS; round++) {
        base = fmax(base, floor_rate());
        one = fmax(one, simulator_rate(game, settings, 1));
        two = fmax(two, simulator_rate(game, settings, 2));
        handle = fmax(handle, handle_rate(game));
        scalar = fmax(scalar, highlow_rate(false));
        vector = fmax(vector, highlow_rate(true));
        if (round % 8 == 0)
            best = fmax(best, default_policy_rate(game));
    }
    double hint = fmax(slowest_hint_seconds(1), slowest_hint_seconds(2));

    printf("%-22s %7.2f M games/s\n", "floor", base / 1e6);
    report("simulator, one thread", one / 1e6, "M games/s", one / base,
           "of the floor; at least 0.8", one >= 0.8 * base);
    report("two threads", two / 1e6, "M games/s", two / one, "of one thread; at least 1.8",
           two >= 1.8 * one);
    printf("%-22s %7.2f M games/s    %6.3f  of the floor\n", "the default policy", best / 1e6,
           best / base);
    report("High or Low simulator", vector / 1e6, "M rounds/s", vector / scalar,
           "of the scalar path; at least 3.5", vector >= 3.5 * scalar);
    report("handle with a listener", handle / 1e6, "M games/s", handle / base,
           "of the floor; at least 0.067", 15 * handle >= base);
    report("slowest hint", hint * 1e3, "ms", hint * base / 1e6, "of 1 M floor games; at most 1",
           hint * base <= 1e6);
    cg_simulation_free(settings);
    cg_policy_free(policy);
    cg_sticktwist_free(game);
    return EXIT_SUCCESS;
}
