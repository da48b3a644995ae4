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

static json_t *hand_json(const cg_sticktwist *game, cg_side side)
{
    json_t *cards = json_array();
    for (size_t i = 0; i < cg_sticktwist_get_card_count(game, side); i++)
        json_array_append_new(cards, json_card(cg_sticktwist_get_card(game, side, i)));
    return json_pack("{so si}", "cards", cards, "total", cg_sticktwist_get_total(game, side));
}

static json_t *table_json(const cg_game *any)
{
    const cg_sticktwist *game = cg_game_as_sticktwist(any);
    return json_pack("{so so so}", "player", hand_json(game, CG_SIDE_PLAYER), "computer",
                     hand_json(game, CG_SIDE_COMPUTER), "winner",
                     json_name(cg_side_name(cg_sticktwist_get_winner(game))));
}

const game_view sticktwist_view = {.name = "stick-or-twist",
                                   .summary = "get nearer to 21 than the computer",
                                   .scores_file = WINS_FILE,
                                   .record_kind = CG_RECORD_WIN,
                                   .print_table = print_table,
                                   .table_json = table_json,
                                   .reports = &sticktwist_reports};
