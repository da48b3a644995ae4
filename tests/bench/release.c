/* bench_release RELEASED.so PRESENT.so: this library against release 1.0.0, in one process. Each
 * rate is the best of rounds that take turns, in processor time. */
#include <cardgames/cardgames.h>
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 30, LIBRARIES = 2 };

static void must(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "The benchmark went wrong: %s.\n", what);
        exit(EXIT_FAILURE);
    }
}

/* clang-format off */
#define FUNCTIONS(X) \
    X(game_run) X(highlow_begin) X(highlow_bet) \
    X(highlow_free) X(highlow_get_balance) X(highlow_higher) \
    X(highlow_listen) X(highlow_new) X(highlow_set_seed) \
    X(highlow_simulate) X(policy_free) X(policy_parse) \
    X(result_free) X(result_get_count) X(simulation_free) \
    X(simulation_new) X(simulation_set_games) X(simulation_set_policy) \
    X(simulation_set_seed) X(simulation_set_threads) X(sticktwist_free) \
    X(sticktwist_get_phase) X(sticktwist_get_total) X(sticktwist_listen) \
    X(sticktwist_new) X(sticktwist_play_again) X(sticktwist_set_seed) \
    X(sticktwist_simulate) X(sticktwist_start) X(sticktwist_stick) \
    X(sticktwist_twist)
/* clang-format on */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot stand in parentheses */
#define DECLARE(name) __typeof__(cg_##name) *name;
#define FIND(name) .name = __extension__(__typeof__(cg_##name) *) dlsym(library, "cg_" #name),

typedef struct {
    FUNCTIONS(DECLARE)
} functions;

/* Release 1.0.0 has no cg_game_run, so its typed functions stand in. */
static functions functions_of(void *library) { return (functions){FUNCTIONS(FIND)}; }

static functions api; /* of the library whose turn it is */

static void count_event(const cg_event *event, void *count)
{
    (void)event;
    ++*(uint64_t *)count;
}

typedef enum { SEEDED, UNSEEDED, GENERIC } way;

/* Each of these returns a figure that two libraries must agree on when it is seeded. */
static uint64_t play_sticktwist(way how, int games)
{
    cg_sticktwist *game;
    uint64_t events = 0;
    must(api.sticktwist_new(&game) == CG_OK, "no game");
    api.sticktwist_listen(game, count_event, &events, NULL);
    if (how != UNSEEDED)
        api.sticktwist_set_seed(game, 1);
    cg_game *any = how == GENERIC && api.game_run ? (cg_game *)game : NULL;
    for (int i = 0; i < games; i++) {
        any ? api.game_run(any, CG_COMMAND_START, NULL, 0, NULL) : api.sticktwist_start(game);
        while (api.sticktwist_get_phase(game) == CG_PHASE_PLAYING) {
            if (api.sticktwist_get_total(game, CG_SIDE_PLAYER) < 17)
                any ? api.game_run(any, CG_COMMAND_TWIST, NULL, 0, NULL)
                    : api.sticktwist_twist(game);
            else
                any ? api.game_run(any, CG_COMMAND_STICK, NULL, 0, NULL)
                    : api.sticktwist_stick(game);
        }
        any ? api.game_run(any, CG_COMMAND_PLAY_AGAIN, NULL, 0, NULL)
            : api.sticktwist_play_again(game);
    }
    api.sticktwist_free(game);
    return events;
}

static uint64_t play_highlow(way how, int rounds)
{
    cg_highlow *game;
    uint64_t events = 0;
    must(api.highlow_new(&game) == CG_OK, "no game");
    api.highlow_listen(game, count_event, &events, NULL);
    if (how != UNSEEDED)
        api.highlow_set_seed(game, 1);
    api.highlow_begin(game);
    for (int i = 0; i < rounds; i++)
        must(api.highlow_bet(game, 10) == CG_OK && api.highlow_higher(game) == CG_OK, "no round");
    uint64_t balance = (uint64_t)api.highlow_get_balance(game);
    api.highlow_free(game);
    return balance + events;
}

static uint64_t simulate(bool highlow, int games)
{
    cg_simulation *settings = NULL;
    cg_policy *policy = NULL;
    cg_highlow *betting = NULL;
    cg_sticktwist *drawing = NULL;
    cg_result *result;
    must(api.simulation_new(&settings) == CG_OK &&
             api.policy_parse(&policy, "stick-at-17") == CG_OK &&
             api.highlow_new(&betting) == CG_OK && api.sticktwist_new(&drawing) == CG_OK,
         "the set-up failed");
    api.simulation_set_games(settings, (uint64_t)games);
    api.simulation_set_seed(settings, 1);
    api.simulation_set_threads(settings, 1);
    api.simulation_set_policy(settings, policy);
    must((highlow ? api.highlow_simulate(betting, settings, &result)
                  : api.sticktwist_simulate(drawing, settings, &result)) == CG_OK,
         "the simulation failed");
    uint64_t won =
        api.result_get_count(result, highlow ? CG_COUNT_ROUNDS_WON : CG_COUNT_PLAYER_WINS);
    api.result_free(result);
    api.highlow_free(betting);
    api.sticktwist_free(drawing);
    api.policy_free(policy);
    api.simulation_free(settings);
    return won;
}

static uint64_t simulate_highlow(way how, int games)
{
    (void)how;
    return simulate(true, games);
}

static uint64_t simulate_sticktwist(way how, int games)
{
    (void)how;
    return simulate(false, games);
}

static const struct {
    const char *name;
    uint64_t (*work)(way how, int count);
    way how;
    int count;
    double target; /* 0 for none */
} trials[] = {
    {"Stick or Twist, seeded", play_sticktwist, SEEDED, 200000, 0.9},
    {"  through cg_game_run", play_sticktwist, GENERIC, 200000, 0},
    {"  unseeded", play_sticktwist, UNSEEDED, 20000, 1.8},
    {"  simulated", simulate_sticktwist, SEEDED, 4000000, 0.9},
    {"High or Low rounds, seeded", play_highlow, SEEDED, 1000000, 0.9},
    {"  unseeded", play_highlow, UNSEEDED, 100000, 0},
    {"  games simulated", simulate_highlow, SEEDED, 100000, 0.9},
};

int main(int argc, char **argv)
{
    must(argc == 1 + LIBRARIES, "name the two shared libraries");
    void *libraries[LIBRARIES];
    for (int i = 0; i < LIBRARIES; i++)
        must((libraries[i] = dlopen(argv[1 + i], RTLD_NOW | RTLD_LOCAL)) != NULL,
             "a library is missing");
    printf("%-28s %9s %9s  (millions a second)\n", "", "1.0.0", "now");
    for (size_t trial = 0; trial < sizeof trials / sizeof *trials; trial++) {
        double rates[LIBRARIES] = {0};
        uint64_t answers[LIBRARIES];
        for (int turn = 0; turn < ROUNDS * LIBRARIES; turn++) {
            int which = turn % LIBRARIES;
            api = functions_of(libraries[which]);
            clock_t start = clock();
            answers[which] = trials[trial].work(trials[trial].how, trials[trial].count);
            rates[which] = fmax(rates[which], trials[trial].count * (double)CLOCKS_PER_SEC /
                                                  (double)(clock() - start));
        }
        must(trials[trial].how == UNSEEDED || answers[0] == answers[1],
             "a seed has changed its games");
        double ratio = rates[1] / rates[0];
        printf("%-28s %9.3f %9.3f  %5.2f", trials[trial].name, rates[0] / 1e6, rates[1] / 1e6,
               ratio);
        if (trials[trial].target > 0)
            printf("  at least %.1f: %s", trials[trial].target,
                   ratio >= trials[trial].target ? "met" : "MISSED");
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
