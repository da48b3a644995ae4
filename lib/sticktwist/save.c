/* Stick or Twist as saved text. */
#include "sticktwist/handle.h"

#include <inttypes.h>

void cgi_sticktwist_write_table(const cg_game *game, cgi_writer *writer)
{
    const cgi_sticktwist_table *table = &((const cg_sticktwist *)game)->table;
    cgi_write(writer, "phase %s\n", cg_phase_name(game->phase));
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++) {
        cgi_write(writer, "%s", cg_side_name(side));
        for (size_t i = 0; i < table->counts[side]; i++)
            cgi_write(writer, " %s", cg_card_name(table->cards[side][i]));
        cgi_write(writer, "\n");
    }
    if (table->position.step == CGI_STEP_DONE)
        cgi_write(writer, "winner %s %s\n", cg_side_name(table->position.winner),
                  cg_reason_name(table->position.reason));
    cgi_write(writer, "wins %" PRIu64 " %" PRIu64 "\n", game->wins[CG_SIDE_PLAYER],
              game->wins[CG_SIDE_COMPUTER]);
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
    for (cg_reason reason = CG_REASON_BUST; reason <= CG_REASON_FORFEIT; reason++) {
        if (cgi_read_if(reader, cg_reason_name(reason)))
            return reason;
    }
    cgi_read_expected(reader, "bust, twenty_one, showdown or forfeit");
    return CG_REASON_NONE;
}

/* Plays the hands again by the rules. True if that uses every card and ends as the table says it
 * did, and then `reached` is the position. */
static bool replay(const cgi_sticktwist_table *table, cgi_sticktwist_rules rules,
                   cgi_position *reached)
{
    cgi_position at = {0};
    size_t used[CGI_SIDE_SLOTS] = {0};
    size_t unused = (size_t)table->counts[CG_SIDE_PLAYER] + table->counts[CG_SIDE_COMPUTER];
    for (; unused > 0; unused--) {
        if (at.step == CGI_STEP_DECIDE) {
            bool twisted = used[CG_SIDE_PLAYER] < table->counts[CG_SIDE_PLAYER];
            at = cgi_after_move(&rules, at, twisted ? CG_COMMAND_TWIST : CG_COMMAND_STICK);
        }
        cg_side side = cgi_side_to_draw(at);
        if (side == CG_SIDE_NONE || used[side] == table->counts[side])
            return false;
        at = cgi_after_card(&rules, at, cgi_card_value(table->cards[side][used[side]++]));
    }
    if (at.step == CGI_STEP_DECIDE && table->position.reason == CG_REASON_FORFEIT)
        at = cgi_forfeit(at);
    else if (at.step == CGI_STEP_DECIDE && table->position.winner != CG_SIDE_NONE)
        at = cgi_after_move(&rules, at, CG_COMMAND_STICK);
    *reached = at;
    return at.winner == table->position.winner && at.reason == table->position.reason;
}

/* The options may have been changed since a finished hand was dealt, so any will do. */
static bool replay_finished(const cgi_sticktwist_table *table, cgi_position *reached)
{
    for (int draws = 0; draws < CGI_DRAWING_RULES; draws++) {
        if (replay(table, (cgi_sticktwist_rules){1, draws}, reached) ||
            replay(table, (cgi_sticktwist_rules){2, draws}, reached))
            return true;
    }
    return false;
}

static bool find_position(const cg_sticktwist *game, cgi_position *at)
{
    cg_phase phase = game->any.phase;
    if (game->table.position.winner != CG_SIDE_NONE)
        return (phase == CG_PHASE_OVER || phase == CG_PHASE_EXITED) &&
               replay_finished(&game->table, at);
    if (!replay(&game->table, game->rules, at))
        return false;
    if (at->step == CGI_STEP_PLAYER_FIRST)
        return phase == CG_PHASE_OPENING || phase == CG_PHASE_EXITED;
    return at->step == CGI_STEP_DECIDE && phase == CG_PHASE_PLAYING;
}

void cgi_sticktwist_read_table(cg_game *any, cgi_reader *reader)
{
    cg_sticktwist *game = (cg_sticktwist *)any;
    any->phase = cgi_read_phase(reader);
    read_hand(&game->table, reader, CG_SIDE_PLAYER);
    read_hand(&game->table, reader, CG_SIDE_COMPUTER);
    if (cgi_read_line_if(reader, "winner")) {
        game->table.position.winner = cgi_read_side(reader);
        game->table.position.reason = read_reason(reader);
    }
    cgi_position at = {0};
    cgi_read_require(reader, find_position(game, &at),
                     "no game leads to those hands in this phase");
    game->table.position = at;
    cgi_read_line(reader, "wins");
    for (cg_side side = CG_SIDE_PLAYER; side <= CG_SIDE_COMPUTER; side++)
        any->wins[side] = cgi_read_number(reader, side == at.winner, INT64_MAX);
}
