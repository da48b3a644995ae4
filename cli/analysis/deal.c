/* `deal`: cards from one shuffled deck. */
#include "json.h"
#include "subcommands.h"

#include <limits.h>

static cg_status set_up(cg_deck *deck, const arguments *given, uint64_t *count, cg_error **error)
{
    const char *suits = flag_value(given, "suits");
    const char *seed = flag_value(given, "seed");
    uint64_t number;
    if (suits &&
        (!parse_number(suits, INT_MAX, &number) || cg_deck_set_suits(deck, (int)number) != CG_OK))
        return refuse_flag(given, "suits", error);
    if (seed &&
        (!parse_number(seed, UINT64_MAX, &number) || cg_deck_set_seed(deck, number) != CG_OK))
        return refuse_flag(given, "seed", error);
    size_t size = cg_deck_get_remaining(deck);
    *count = size;
    if (operand_at(given, 0) && !parse_number(operand_at(given, 0), size, count))
        return set_error(error, CG_INVALID_ARGUMENT,
                         "COUNT is a whole number up to the deck's %zu cards, not \"%s\"", size,
                         operand_at(given, 0));
    return CG_OK;
}

static int run(const arguments *given)
{
    cg_deck *deck;
    cg_error *error = NULL;
    cg_card cards[CG_CARD_COUNT];
    uint64_t count = 0;
    cg_status status = cg_deck_new(&deck);
    if (status == CG_OK)
        status = set_up(deck, given, &count, &error);
    for (size_t i = 0; status == CG_OK && i < count; i++)
        status = cg_deck_draw(deck, &cards[i]);
    cg_deck_free(deck);
    if (status != CG_OK)
        return report_refusal(given, status, error);

    if (flag_value(given, "json")) {
        json_t *names = json_array();
        for (size_t i = 0; i < count; i++)
            json_array_append_new(names, json_string(cg_card_name(cards[i])));
        json_print(json_pack("{so}", "cards", names));
    } else {
        for (size_t i = 0; i < count; i++)
            printf("%s%c", cg_card_name(cards[i]), i + 1 < count ? ' ' : '\n');
    }
    return finish_output();
}

static const flag flags[] = {
    {SEED_FLAG, .help = "deal from a seed, the same way every time"},
    {"suits", "4|1", "1 or 4", .help = "the whole deck (the default), or spades only"},
    {JSON_FLAG},
    {0},
};

const subcommand deal_subcommand = {.name = "deal",
                                    .summary = "deal cards from one shuffled deck",
                                    .description = "Without a COUNT it deals them all.",
                                    .operand = "[COUNT]",
                                    .flags = flags,
                                    .run = run};
