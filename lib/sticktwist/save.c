/* Stick or Twist as saved text. */
#include "sticktwist/handle.h"

#include <inttypes.h>

cg_status cg_sticktwist_save(const cg_sticktwist *game, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    const cgi_sticktwist_table *table = &game->table;
    cgi_write_start(&writer, "stick-or-twist");
    cgi_write(&writer, "computer-cards %d\nphase %s\n", game->computer_cards,
              cg_phase_name(game->seat.phase));
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++) {
        cgi_write(&writer, "%s", cg_side_name(side));
        for (size_t i = 0; i < table->counts[side]; i++)
            cgi_write(&writer, " %s", cg_card_name(table->cards[side][i]));
        cgi_write(&writer, "\n");
    }
    if (table->position.step == CGI_STEP_DONE)
        cgi_write(&writer, "winner %s %s\n", cg_side_name(table->position.winner),
                  cg_reason_name(table->position.reason));
    cgi_write(&writer, "wins %" PRIu64 " %" PRIu64 "\n", game->wins[CG_SIDE_PLAYER],
              game->wins[CG_SIDE_COMPUTER]);
    cgi_seat_write(&game->seat, &writer);
    return cgi_write_end(&writer, needed);
}

static void read_hand(cgi_sticktwist_table *table, cgi_reader *reader, cg_side side)
{
    cgi_read_line(reader, cg_side_name(side));
    while (table->counts[side] < CG_STICKTWIST_MAX_CARDS && cgi_read_has_word(reader)) {
        cg_card card = cgi_read_card(reader);
        cgi_read_require(reader, cgi_pile_holds(&table->pile, card), "a card appears twice");
        cgi_pile_take(&table->pile, card);
        table->cards[side][table->counts[side]++] = (uint8_t)card;
    }
}

static cg_reason read_reason(cgi_reader *reader)
{
    for (cg_reason reason = CG_REASON_BUST; reason <= CG_REASON_SHOWDOWN; reason++) {
        if (cgi_read_if(reader, cg_reason_name(reason)))
            return reason;
    }
    cgi_read_expected(reader, "bust, twenty_one or showdown");
    return CG_REASON_NONE;
}

/* Plays the hands again by the rules. If that uses every card and ends as the table says it did,
 * the table gets the position. */
static bool replay(cgi_sticktwist_table *table, int computer_cards)
{
    cgi_position at = {0};
    size_t used[CGI_SIDE_SLOTS] = {0};
    size_t unused = (size_t)table->counts[CG_SIDE_PLAYER] + table->counts[CG_SIDE_COMPUTER];
    for (; unused > 0; unused--) {
        if (at.step == CGI_STEP_DECIDE) {
            bool twisted = used[CG_SIDE_PLAYER] < table->counts[CG_SIDE_PLAYER];
            at = cgi_after_move(at, twisted ? CG_COMMAND_TWIST : CG_COMMAND_STICK);
        }
        cg_side side = cgi_side_to_draw(at);
        if (side == CG_SIDE_NONE || used[side] == table->counts[side])
            return false;
        at = cgi_after_card(at, cgi_card_value(table->cards[side][used[side]++]), computer_cards);
    }
    if (at.winner != table->position.winner || at.reason != table->position.reason)
        return false;
    table->position = at;
    return true;
}

static bool restore_position(cg_sticktwist *game)
{
    cgi_sticktwist_table *table = &game->table;
    cg_phase phase = game->seat.phase;
    /* The option may have been changed since a finished hand was dealt. */
    if (table->position.winner != CG_SIDE_NONE)
        return (phase == CG_PHASE_OVER || phase == CG_PHASE_EXITED) &&
               (replay(table, 1) || replay(table, 2));
    if (!replay(table, game->computer_cards))
        return false;
    if (table->position.step == CGI_STEP_PLAYER_FIRST)
        return phase == CG_PHASE_OPENING || phase == CG_PHASE_EXITED;
    return table->position.step == CGI_STEP_DECIDE && phase == CG_PHASE_PLAYING;
}

static void read_game(cg_sticktwist *game, cgi_reader *reader)
{
    cgi_position *position = &game->table.position;
    game->computer_cards = (int)cgi_read_field(reader, "computer-cards", 1, 2);
    game->seat.phase = cgi_read_phase(reader);
    read_hand(&game->table, reader, CG_SIDE_PLAYER);
    read_hand(&game->table, reader, CG_SIDE_COMPUTER);
    if (cgi_read_line_if(reader, "winner")) {
        position->winner = cgi_read_side(reader);
        position->reason = read_reason(reader);
    }
    cgi_read_require(reader, restore_position(game), "no game leads to those hands in this phase");
    cgi_read_line(reader, "wins");
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++)
        game->wins[side] = cgi_read_number(reader, side == position->winner, INT64_MAX);
    cgi_seat_read(&game->seat, reader, CG_RECORD_WIN);
}

cg_status cg_sticktwist_load(cg_sticktwist **game, const char *text, size_t length,
                             cg_error **error)
{
    cg_status status = cg_sticktwist_new(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    cgi_reader reader = cgi_read_start(text, length, "stick-or-twist", error);
    read_game(*game, &reader);
    if (cgi_read_end(&reader) != CG_OK) {
        cg_sticktwist_free(*game);
        *game = NULL;
    }
    return reader.status;
}
