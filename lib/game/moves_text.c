/* A history as text, on its own or in a save. Reading plays it, so the rules judge every line. */
#include "core/array.h"
#include "game/commands.h"
#include "game/options.h"

#include <inttypes.h>

enum { HISTORY_VERSION = 1, TABLE_TEXT_ROOM = 512 };

static void write_moves(const cgi_history *history, cgi_writer *writer)
{
    for (size_t i = 0; i < history->count; i++) {
        const cgi_move *move = &history->moves[i];
        cgi_write(writer, "%s", cg_command_name((cg_command)move->command));
        if (move->command == CG_COMMAND_BET)
            cgi_write(writer, " %" PRId64, move->bet);
        for (size_t card = 0; card < move->card_count; card++)
            cgi_write(writer, " %s", cg_card_name(move->cards[card]));
        cgi_write(writer, "\n");
    }
}

cg_status cg_game_get_history(const cg_game *game, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, game, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    if (!game->history.whole)
        return CG_NOT_AVAILABLE;
    cgi_rules rules = cgi_game_rules(game);
    cgi_write_start(&writer, "history", HISTORY_VERSION);
    cgi_write(&writer, "game %s\n", game->type->name);
    cgi_write_rules(game->type, &rules, CGI_AS_IN_HISTORIES, &writer);
    write_moves(&game->history, &writer);
    return cgi_write_end(&writer, needed);
}

void cgi_history_write(const cg_game *game, cgi_writer *writer)
{
    const cgi_history *history = &game->history;
    if (!history->wanted)
        return;
    cgi_write(writer, "history%s\n", history->whole ? "" : " none");
    if (history->foreign > 0)
        cgi_write(writer, "source-set-after %zu\n", history->foreign);
    write_moves(history, writer);
}

static cg_command read_command(const cg_game *game, cgi_reader *reader)
{
    cgi_read_next_line(reader);
    for (const cg_command *command = game->type->commands; *command; command++) {
        if (*command != CG_COMMAND_SCORES && cgi_read_if(reader, cg_command_name(*command)))
            return *command;
    }
    cgi_read_expected(reader, "a move or \"end\"");
    return CG_COMMAND_NONE;
}

static cgi_move read_move(const cg_game *game, cgi_reader *reader)
{
    cgi_move move = {.command = (uint8_t)read_command(game, reader)};
    if (move.command == CG_COMMAND_BET)
        move.bet = (int64_t)cgi_read_number(reader, 0, CG_BANK_LIMIT);
    while (move.card_count < CGI_MOST_CARDS && cgi_read_has_word(reader))
        move.cards[move.card_count++] = (uint8_t)cgi_read_card(reader);
    return move;
}

static void make_move(cg_game *game, const cgi_move *move, cgi_reader *reader)
{
    cg_card cards[CGI_MOST_CARDS];
    for (size_t i = 0; i < move->card_count; i++)
        cards[i] = move->cards[i];
    game->source =
        (cgi_source){.kind = CG_SOURCE_STACKED, .stack = cards, .count = move->card_count};
    cg_error *error;
    cg_status status =
        cgi_run_command(game, (cg_command)move->command, (cgi_offer){.amount = move->bet}, &error);
    cgi_read_require(reader, status != CG_NO_MORE_CARDS, "that move deals more cards");
    cgi_read_require(reader, status != CG_CARD_UNAVAILABLE,
                     "a card there is on the table already, or is not in this deck");
    cgi_read_require_ok(reader, status, error);
    cgi_read_require(reader, game->source.next == move->card_count, "that move deals fewer cards");
    game->source = cgi_source_unseeded();
}

static bool is_at_end(cgi_reader reader)
{
    return reader.status != CG_OK || cgi_read_line_if(&reader, "end");
}

static void plan_move(cgi_history *plan, const cgi_move *move, cgi_reader *reader)
{
    cgi_move *moves =
        cgi_array_grow(plan->moves, &plan->capacity, plan->planned + 1, sizeof *moves);
    if (!moves) {
        cgi_read_out_of_memory(reader);
        return;
    }
    plan->moves = moves;
    moves[plan->planned++] = *move;
}

/* Plays the moves at a new table under `model`'s rules, and returns it, or NULL if there is no
 * memory. They are listed in `plan` or, if that is NULL, in the table's own history. */
static cg_game *play_moves(const cg_game *model, cgi_reader *reader, cgi_history *plan)
{
    cg_game *game;
    if (cgi_game_new(&game, model->type) != CG_OK) {
        cgi_read_out_of_memory(reader);
        return NULL;
    }
    cgi_rules rules = cgi_game_rules(model);
    cgi_game_put_rules(game, &rules);
    cg_game_keep_history(game, !plan);
    for (size_t count = 0; !is_at_end(*reader); count++) {
        cgi_move move = read_move(game, reader);
        cgi_read_require(reader, count < CG_HISTORY_MAX_MOVES, "a history holds no more moves");
        cgi_read_require(reader, count == 0 || game->phase != game->type->first_phase,
                         "the history ended when the table was cleared");
        cgi_read_require(reader, count > 0 || move.command != CG_COMMAND_EXIT,
                         "no game has started");
        if (reader->status == CG_OK)
            make_move(game, &move, reader);
        if (plan)
            plan_move(plan, &move, reader);
    }
    return game;
}

static bool tables_match(const cg_game *one, const cg_game *other)
{
    char texts[2][TABLE_TEXT_ROOM];
    one->type->write_table(one, &(cgi_writer){.buffer = texts[0], .size = TABLE_TEXT_ROOM});
    one->type->write_table(other, &(cgi_writer){.buffer = texts[1], .size = TABLE_TEXT_ROOM});
    return strcmp(texts[0], texts[1]) == 0;
}

void cgi_history_read(cg_game *game, cgi_reader *reader)
{
    if (!cgi_read_later_line_if(reader, "history"))
        return;
    cg_game_keep_history(game, true);
    if (cgi_read_if(reader, "none"))
        return;
    size_t foreign = 0;
    if (cgi_read_line_if(reader, "source-set-after"))
        foreign = (size_t)cgi_read_number(reader, 1, CG_HISTORY_MAX_MOVES);
    cg_game *played = play_moves(game, reader, NULL);
    if (!played)
        return;
    if (!played->history.whole)
        cgi_read_out_of_memory(reader);
    if (played->history.count == 0 && game->phase == CG_PHASE_EXITED)
        played->phase = CG_PHASE_EXITED; /* leaving a clear table is no move */
    memcpy(played->wins, game->wins, sizeof game->wins);
    cgi_read_require(reader, tables_match(game, played) && foreign <= played->history.count,
                     "the history does not lead to this table");
    game->history = played->history;
    game->history.foreign = foreign;
    played->history.moves = NULL;
    cg_game_free(played);
}

static cg_status stack_planned_cards(cg_game *game)
{
    const cgi_history *plan = &game->history;
    cg_status status = cgi_source_set_cards(&game->source, NULL, 0);
    for (size_t i = plan->planned; status == CG_OK && i-- > 0;)
        status =
            cgi_source_put_back(&game->source, plan->moves[i].cards, plan->moves[i].card_count);
    return status;
}

cg_status cg_game_new_replay(cg_game **game, const char *text, size_t length, cg_error **error)
{
    if (!game)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    *game = NULL;
    cgi_reader reader = cgi_read_start(text, length, error);
    cgi_read_kind(&reader, "history", HISTORY_VERSION);
    cgi_read_line(&reader, "game");
    const cgi_game_type *type = cgi_peek_game_name(&reader, NULL);
    if (!type)
        return reader.status;
    cgi_read_if(&reader, type->name);
    if (cgi_game_new(game, type) != CG_OK)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    cgi_rules rules = cgi_read_rules(type, CGI_AS_IN_HISTORIES, &reader);
    cgi_game_put_rules(*game, &rules);
    cg_game_keep_history(*game, true);
    cg_game_free(play_moves(*game, &reader, &(*game)->history));
    if (cgi_read_end(&reader) == CG_OK && stack_planned_cards(*game) != CG_OK)
        cgi_read_out_of_memory(&reader);
    return cgi_game_keep_if_ok(game, reader.status);
}
