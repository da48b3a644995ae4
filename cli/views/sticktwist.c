#include "analysis/study.h"

static void print_hand(const cg_sticktwist *game, cg_side side, const char *title)
{
    size_t count = cg_sticktwist_get_card_count(game, side);
    for (size_t i = 0; i < count; i++)
        printf("%s %s", i ? "" : title, cg_card_name(cg_sticktwist_get_card(game, side, i)));
    if (count > 0)
        printf(", total %d\n", cg_sticktwist_get_total(game, side));
}

static void print_table(const cg_game *game)
{
    print_hand(cg_game_as_sticktwist(game), CG_SIDE_PLAYER, "Player:  ");
    print_hand(cg_game_as_sticktwist(game), CG_SIDE_COMPUTER, "Computer:");
}

const game_view sticktwist_view = {.name = "stick-or-twist",
                                   .summary = "get nearer to 21 than the computer",
                                   .record_kind = CG_RECORD_WIN,
                                   .print_table = print_table,
                                   .reports = &sticktwist_reports};
