/* What High or Low says to the player. */
#include "core/names.h"
#include "highlow/handle.h"

#include <inttypes.h>

const char *cg_highlow_get_prompt(const cg_highlow *game)
{
    static const char *const prompts[] = {
        [CG_PHASE_IDLE] = "Begin a game to turn over the first card.",
        [CG_PHASE_BETTING] = "Place your bet: a multiple of $10.",
        [CG_PHASE_GUESSING] = "Is the right card higher or lower than the left one?",
        [CG_PHASE_REVEALED] = "Bet again, or take the next card.",
        [CG_PHASE_EXITED] = "You have left the table.",
    };
    cg_phase phase = cg_highlow_get_phase(game);
    if (phase != CG_PHASE_OVER)
        return CGI_NAME(prompts, phase);
    if (cgi_highlow_ending(game->table.purse.balance) == CG_REASON_BROKE)
        return "Game over: you are out of money.";
    return "Game over: you have reached the bank limit!";
}

static void write_dollars(cgi_writer *writer, int64_t dollars)
{
    int64_t group = 1;
    while (dollars / group >= 1000)
        group *= 1000;
    cgi_write(writer, "$%" PRId64, dollars / group);
    while ((group /= 1000) > 0)
        cgi_write(writer, ",%03" PRId64, dollars / group % 1000);
}

cg_status cg_highlow_describe(const cg_highlow *game, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    const cgi_highlow_rules *rules = &game->rules;
    cgi_write(&writer, "You start with ");
    write_dollars(&writer, rules->starting_balance);
    cgi_write(&writer,
              ". Bet a multiple of $%d, then guess whether the right card is higher or lower than "
              "the left one. Aces are high. A right guess wins ",
              CG_BET_STEP);
    if (rules->payout > 2)
        cgi_write(&writer, "%d times your bet", rules->payout);
    else
        cgi_write(&writer, "%s", rules->payout == 2 ? "double your bet" : "as much as you bet");
    cgi_write(&writer, "; a wrong one loses the bet.");
    if (rules->suits > 1)
        cgi_write(&writer, " A tie %s.",
                  rules->ties == CG_TIES_PUSH ? "leaves your balance as it is" : "loses too");
    return cgi_writer_close(&writer, needed);
}
