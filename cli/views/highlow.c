#include "analysis/study.h"

static const char *face(cg_card card)
{
    return card == CG_CARD_NONE ? "face down" : cg_card_name(card);
}

static void print_table(const cg_game *any)
{
    const cg_highlow *game = cg_game_as_highlow(any);
    printf("Left: %s   Right: %s   Balance: %s", face(cg_highlow_get_left(game)),
           face(cg_highlow_get_right(game)), dollars(cg_highlow_get_balance(game)).text);
    if (cg_highlow_get_bet(game) > 0)
        printf("   Bet: %s", dollars(cg_highlow_get_bet(game)).text);
    putchar('\n');
}

const game_view highlow_view = {.name = "high-or-low",
                                .summary = "bet on whether the next card is higher or lower",
                                .record_kind = CG_RECORD_HIGH_SCORE,
                                .print_table = print_table,
                                .reports = &highlow_reports};
