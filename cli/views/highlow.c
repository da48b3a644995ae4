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

static json_t *table_json(const cg_game *any)
{
    const cg_highlow *game = cg_game_as_highlow(any);
    json_t *pays = NULL;
    if (cg_game_get_phase(any) == CG_PHASE_GUESSING)
        pays =
            json_pack("{sI sI}", "higher", (json_int_t)cg_highlow_get_pays(game, CG_COMMAND_HIGHER),
                      "lower", (json_int_t)cg_highlow_get_pays(game, CG_COMMAND_LOWER));
    return json_pack("{sI sI so so so*}", "balance", (json_int_t)cg_highlow_get_balance(game),
                     "bet", (json_int_t)cg_highlow_get_bet(game), "left",
                     json_card(cg_highlow_get_left(game)), "right",
                     json_card(cg_highlow_get_right(game)), "pays", pays);
}

const game_view highlow_view = {.name = "high-or-low",
                                .summary = "bet on whether the next card is higher or lower",
                                .scores_file = "high-scores.txt",
                                .record_kind = CG_RECORD_HIGH_SCORE,
                                .print_table = print_table,
                                .table_json = table_json,
                                .reports = &highlow_reports};
