/* Unseeded play against seeded, with a listener. The target is for glibc 2.41 and Linux 6.11. */
#include "measure.h"

#include <cardgames/cardgames.h>
#include <gnu/libc-version.h>
#include <math.h>
#include <string.h>

enum { ROUNDS = 20, GAMES = 100000, BETS = 10 };

static void count_endings(const cg_event *event, void *endings)
{
    *(int *)endings += cg_event_get_kind(event) == CG_EVENT_GAME_OVER;
}

static void play_one_hand(cg_game *any) { stick_at_17(cg_game_as_sticktwist(any)); }

static void bet_ten_times(cg_game *any)
{
    cg_highlow *game = cg_game_as_highlow(any);
    cg_highlow_begin(game);
    for (int bet = 0; bet < BETS; bet++)
        must(cg_highlow_bet(game, 10) == CG_OK && cg_highlow_higher(game) == CG_OK, "a bet failed");
    cg_highlow_reset(game);
}

static double rate(const char *name, void (*play)(cg_game *), bool seeded)
{
    cg_game *game;
    int endings = 0;
    must(cg_game_new(&game, name) == CG_OK, "no game");
    cg_game_listen(game, count_endings, &endings, NULL);
    if (seeded)
        cg_game_set_seed(game, 1);
    double start = now();
    for (int i = 0; i < GAMES; i++)
        play(game);
    double seconds = now() - start;
    must(endings == GAMES, "a game did not end");
    cg_game_free(game);
    return GAMES / seconds;
}

static void compare(const char *name, void (*play)(cg_game *))
{
    double seeded = 0;
    double unseeded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        seeded = fmax(seeded, rate(name, play, true));
        unseeded = fmax(unseeded, rate(name, play, false));
    }
    if (strverscmp(gnu_get_libc_version(), "2.41") >= 0)
        report(name, unseeded / 1e6, "M games/s", unseeded / seeded, "of seeded; at least 0.4",
               unseeded >= 0.4 * seeded);
    else
        printf("%-22s %7.2f M games/s    %6.3f  of seeded\n", name, unseeded / 1e6,
               unseeded / seeded);
}

int main(void)
{
    printf("glibc %s\n", gnu_get_libc_version());
    compare("stick-or-twist", play_one_hand);
    compare("high-or-low", bet_ten_times);
    return EXIT_SUCCESS;
}
