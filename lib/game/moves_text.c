/* Moves as lines of text. Reading plays them, so the rules judge every line. */
#include "game/commands.h"
#include "game/fair.h"

#include <inttypes.h>

enum { TABLE_TEXT_ROOM = 512 };

void cgi_write_move(const cgi_move *move, cgi_writer *writer)
{
    cgi_write(writer, "%s", cg_command_name((cg_command)move->command));
    if (move->command == CG_COMMAND_BET)
        cgi_write(writer, " %" PRId64, move->bet);
    for (size_t card = 0; card < move->card_count; card++)
        cgi_write(writer, " %s", cg_card_name(move->cards[card]));
    cgi_write(writer, "\n");
}

void cgi_write_moves(const cgi_history *history, cgi_writer *writer)
{
    for (size_t i = 0; i < history->count; i++)
        cgi_write_move(&history->moves[i], writer);
}

static cg_command read_command(const cg_game *game, cgi_reader *reader)
{
    cgi_read_next_line(reader);
    for (const cg_command *command = game->type->commands; *command; command++) {
        if (*command != CG_COMMAND_SCORES && cgi_read_if(reader, cg_command_name(*command)))
            return *command;
    }
    if (cgi_holds_player(game) && cgi_read_if(reader, cg_command_name(CG_COMMAND_FORFEIT)))
        return CG_COMMAND_FORFEIT;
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
    if (reader->status != CG_OK)
        return;
    cg_error *error;
    cg_status status = cgi_repeat_move(game, move, &error);
    cgi_read_require(reader, status != CG_NO_MORE_CARDS, "that move deals more cards");
    cgi_read_require(reader, status != CG_CARD_UNAVAILABLE,
                     "a card there is on the table already, or is not in this deck");
    cgi_read_require(reader, status != CG_BAD_FORMAT, "the key deals another card there");
    if (status == CG_INVALID_ARGUMENT)
        cgi_read_fail(reader, status, "too few hashes were given for this move");
    cgi_read_require_ok(reader, status, error);
}

/* Deals the cards that the move lists, in place of those of the game's own source. */
static void make_listed_move(cg_game *game, const cgi_move *move, cgi_reader *reader)
{
    cg_card cards[CGI_MOST_CARDS];
    for (size_t i = 0; i < move->card_count; i++)
        cards[i] = move->cards[i];
    cgi_source *source = &game->source;
    source->kind = CG_SOURCE_STACKED;
    source->stack = cards;
    source->count = move->card_count;
    make_move(game, move, reader);
    cgi_read_require(reader, source->next == move->card_count, "that move deals fewer cards");
    *source =
        (cgi_source){.kind = CG_SOURCE_UNSEEDED, .proof = source->proof, .word = source->word};
}

static bool is_at_end(cgi_reader reader)
{
    return reader.status != CG_OK || cgi_read_line_if(&reader, "end");
}

cg_game *cgi_read_moves(const cg_game *model, const cgi_proof *proof, cgi_reader *reader,
                        cgi_history *list)
{
    cg_game *game;
    if (cgi_game_new(&game, model->type) != CG_OK) {
        cgi_read_out_of_memory(reader);
        return NULL;
    }
    cgi_rules rules = cgi_game_rules(model);
    cgi_game_put_rules(game, &rules);
    cg_game_keep_history(game, !list);
    game->source.proof = proof;
    for (size_t count = 0; !is_at_end(*reader); count++) {
        cgi_move move = read_move(game, reader);
        cgi_read_require(reader, count < CG_HISTORY_MAX_MOVES, "a history holds no more moves");
        cgi_read_require(reader, count == 0 || game->phase != game->type->first_phase,
                         "the history ended when the table was cleared");
        cgi_read_require(reader, count > 0 || move.command != CG_COMMAND_EXIT,
                         "no game has started");
        make_listed_move(game, &move, reader);
        if (list && cgi_history_reserve(list))
            list->moves[list->count++] = move;
        else if (list)
            cgi_read_out_of_memory(reader);
    }
    return game;
}

void cgi_read_later_moves(cg_game *game, cgi_reader *reader)
{
    cgi_read_drop_torn_piece(reader);
    while (cgi_read_has_line(*reader)) {
        bool was_running = cg_game_is_running(game);
        cgi_move move = read_move(game, reader);
        if (game->source.kind == CG_SOURCE_UNSEEDED)
            make_listed_move(game, &move, reader);
        else
            make_move(game, &move, reader);
        cgi_read_require(reader, was_running && cg_game_is_running(game),
                         "only the moves of a running game can follow \"end\"");
        cgi_read_line(reader, "end");
    }
}

void cgi_history_write(const cg_game *game, cgi_writer *writer)
{
    const cgi_history *history = &game->history;
    if (!history->wanted)
        return;
    cgi_write(writer, "history%s\n", history->whole ? "" : " none");
    if (history->foreign > 0)
        cgi_write(writer, "source-set-after %zu\n", history->foreign);
    cgi_write_moves(history, writer);
}

/* A table from an earlier version may lack its last lines, which the moves then supply. */
static bool leads_to(const cg_game *played, const cg_game *saved)
{
    char texts[2][TABLE_TEXT_ROOM];
    saved->type->write_table(saved, &(cgi_writer){.buffer = texts[0], .size = TABLE_TEXT_ROOM});
    saved->type->write_table(played, &(cgi_writer){.buffer = texts[1], .size = TABLE_TEXT_ROOM});
    return strncmp(texts[0], texts[1], strlen(texts[0])) == 0;
}

void cgi_history_read(cg_game *game, cgi_reader *reader)
{
    if (!cgi_read_line_if(reader, "history"))
        return;
    cg_game_keep_history(game, true);
    if (cgi_read_if(reader, "none"))
        return;
    size_t foreign = 0;
    if (cgi_read_line_if(reader, "source-set-after"))
        foreign = (size_t)cgi_read_number(reader, 1, CG_HISTORY_MAX_MOVES);
    cg_game *played = cgi_read_moves(game, game->source.proof, reader, NULL);
    if (!played)
        return;
    if (!played->history.whole)
        cgi_read_out_of_memory(reader);
    if (played->history.count == 0 && game->phase == CG_PHASE_EXITED)
        played->phase = CG_PHASE_EXITED; /* leaving a clear table is no move */
    memcpy(played->wins, game->wins, sizeof game->wins);
    cgi_read_require(reader, leads_to(played, game) && foreign <= played->history.count,
                     "the history does not lead to this table");
    cgi_table table = cgi_game_table(played);
    cgi_game_put_table(game, &table);
    game->source.word = played->source.word;
    game->history = played->history;
    game->history.foreign = foreign;
    played->history.moves = NULL;
    cg_game_free(played);
}
