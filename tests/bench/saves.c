/* The cost of a move in a kept game, early and late. Usage: bench_saves FOLDER */
#include "measure.h"

#include <cardgames/cardgames.h>
#include <math.h>

enum { ROUNDS = 10, TIMED_ROUNDS = 20, EARLY = 10, LATE = 10000 };

static void play_rounds(cg_highlow *game, int count)
{
    for (int round = 0; round < count; round++)
        must(cg_highlow_bet(game, 10) == CG_OK && cg_highlow_higher(game) == CG_OK,
             "a move failed");
}

static void watch_for_failure(const cg_event *event, void *context)
{
    (void)context;
    must(cg_event_get_kind(event) != CG_EVENT_SAVE_FAILED, cg_event_get_message(event));
}

static double seconds_a_move(const char *path, int rounds_before)
{
    cg_game *game;
    must(cg_game_new(&game, "high-or-low") == CG_OK &&
             cg_game_set_rules(game, "balance=1000000", NULL) == CG_OK &&
             cg_game_keep_history(game, true) == CG_OK &&
             cg_game_listen(game, watch_for_failure, NULL, NULL) == CG_OK,
         "no game");
    cg_highlow *table = cg_game_as_highlow(game);
    must(cg_highlow_begin(table) == CG_OK, "no first card");
    play_rounds(table, rounds_before);
    must(cg_game_keep_in_file(game, path, NULL) == CG_OK, "the game cannot be kept");
    double start = now();
    play_rounds(table, TIMED_ROUNDS);
    double seconds = now() - start;
    must(cg_game_leave(game, NULL) == CG_OK, "the game cannot be left");
    cg_game_free(game);
    return seconds / (2 * TIMED_ROUNDS);
}

int main(int argc, char **argv)
{
    char path[4096];
    must(argc == 2, "give a folder");
    snprintf(path, sizeof path, "%s/kept-game.txt", argv[1]);
    double early = INFINITY;
    double late = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        early = fmin(early, seconds_a_move(path, EARLY));
        late = fmin(late, seconds_a_move(path, LATE));
    }
    report("kept move, round 10000", late * 1e6, "us", late / early,
           "of one at round 10; at most 2", late <= 2 * early);
    return EXIT_SUCCESS;
}
