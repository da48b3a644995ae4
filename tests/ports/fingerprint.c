/* Prints what must be the same on every system: seeded deals, saves, odds and simulations. */
#include <cardgames/cardgames.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MUST(call) ((call) == CG_OK ? (void)0 : fail(#call))

static char text[1 << 16];

static void fail(const char *call)
{
    fprintf(stderr, "failed: %s\n", call);
    exit(EXIT_FAILURE);
}

static void print_bits(const char *what, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf("%s %016" PRIx64 "\n", what, bits);
}

static void print_card(const cg_event *event, void *context)
{
    (void)context;
    if (cg_event_get_kind(event) == CG_EVENT_CARD_DEALT)
        printf("dealt %s\n", cg_card_name(cg_event_get_card(event)));
}

static cg_simulation *new_simulation(uint64_t seed)
{
    cg_simulation *simulation;
    MUST(cg_simulation_new(&simulation));
    MUST(cg_simulation_set_games(simulation, 20000));
    MUST(cg_simulation_set_seed(simulation, seed));
    MUST(cg_simulation_set_threads(simulation, 3));
    return simulation;
}

static void print_result(cg_result *result)
{
    MUST(cg_result_save(result, text, sizeof text, NULL));
    printf("simulated\n%s", text);
    for (int kind = CG_ESTIMATE_WIN_RATE; kind <= CG_ESTIMATE_MEAN_FINAL_BALANCE; kind++) {
        double value;
        double error;
        if (cg_result_get_estimate(result, (cg_estimate)kind, &value, &error) == CG_OK) {
            print_bits("estimate", value);
            print_bits("error", error);
        }
    }
    cg_result_free(result);
}

static void print_deck(uint64_t seed)
{
    cg_deck *deck;
    MUST(cg_deck_new(&deck));
    MUST(cg_deck_set_seed(deck, seed));
    for (cg_card card; cg_deck_get_remaining(deck) > 2;) {
        MUST(cg_deck_draw(deck, &card));
        printf("drawn %s\n", cg_card_name(card));
    }
    MUST(cg_deck_save(deck, text, sizeof text, NULL));
    printf("saved\n%s", text);
    cg_deck_free(deck);
}

static void print_high_or_low(uint64_t seed)
{
    cg_highlow *game;
    double first;
    double second;
    MUST(cg_highlow_new(&game));
    MUST(cg_highlow_set_seed(game, seed));
    MUST(cg_highlow_odds(game, &first, &second));
    print_bits("odds", first);
    print_bits("return", second);

    cg_whole_game *whole;
    MUST(cg_highlow_whole_game(game, 50, 20, 1000, NULL, NULL, &whole, NULL));
    MUST(cg_whole_game_get_ending(whole, &first, &second));
    print_bits("odds", first * second);
    cg_whole_game_free(whole);

    cg_result *result;
    cg_simulation *simulation = new_simulation(seed);
    MUST(cg_highlow_simulate(game, simulation, &result));
    cg_simulation_free(simulation);
    print_result(result);

    MUST(cg_highlow_listen(game, print_card, NULL, NULL));
    MUST(cg_highlow_begin(game));
    for (int round = 0; round < 30; round++) {
        cg_command best;
        MUST(cg_highlow_bet(game, CG_BET_STEP));
        MUST(cg_highlow_hint(game, &best, &first, &second));
        print_bits("hint", first - second);
        MUST(best == CG_COMMAND_HIGHER ? cg_highlow_higher(game) : cg_highlow_lower(game));
    }
    MUST(cg_highlow_save(game, text, sizeof text, NULL));
    printf("saved\n%s", text);
    cg_highlow_free(game);
}

static void print_stick_or_twist(uint64_t seed)
{
    cg_sticktwist *game;
    double stick;
    double twist;
    MUST(cg_sticktwist_new(&game));
    MUST(cg_sticktwist_set_seed(game, seed));
    MUST(cg_sticktwist_odds(game, NULL, &stick));
    print_bits("odds", stick);

    cg_result *result;
    cg_simulation *simulation = new_simulation(seed);
    MUST(cg_sticktwist_simulate(game, simulation, &result));
    cg_simulation_free(simulation);
    print_result(result);

    MUST(cg_sticktwist_listen(game, print_card, NULL, NULL));
    for (int hand = 0; hand < 30; hand++) {
        MUST(cg_sticktwist_start(game));
        for (cg_command best; cg_sticktwist_hint(game, &best, &stick, &twist) == CG_OK;) {
            print_bits("hint", stick - twist);
            MUST(best == CG_COMMAND_STICK ? cg_sticktwist_stick(game) : cg_sticktwist_twist(game));
        }
        MUST(cg_sticktwist_play_again(game));
    }
    MUST(cg_sticktwist_start(game));
    MUST(cg_sticktwist_save(game, text, sizeof text, NULL));
    printf("saved\n%s", text);
    cg_sticktwist_free(game);
}

int main(void)
{
    static const uint64_t seeds[] = {0, 7, UINT64_C(1) << 32, UINT64_MAX};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++) {
        print_deck(seeds[i]);
        print_high_or_low(seeds[i]);
        print_stick_or_twist(seeds[i]);
    }
    return EXIT_SUCCESS;
}
