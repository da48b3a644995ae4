/* A history as a text of its own: writing it, replaying it, and the player's check. */
#include "core/optional_out.h"
#include "core/utf8.h"
#include "game/commands.h"
#include "game/fair.h"
#include "game/options.h"
#include "platform/hash.h"

enum { HISTORY_VERSION = 2 };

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
    if (cgi_is_fair(game))
        cgi_write_proof(&game->proof, cg_game_get_key(game) != NULL, &writer);
    cgi_write_moves(&game->history, &writer);
    return cgi_write_end(&writer, needed);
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

static void read_proof_and_moves(cg_game *game, cgi_hashes hashes, cgi_reader *reader)
{
    game->proof.given = hashes;
    game->proof_found = cgi_read_proof(&game->proof, reader);
    const cgi_proof *proof = game->proof_found == CG_PROOF_CHECKED ? &game->proof : NULL;
    cg_game *played = cgi_read_moves(game, proof, reader, &game->history);
    game->history.planned = game->history.count;
    game->history.count = 0;
    bool has_ended = game->history.planned > 0 && !cg_game_is_running(played);
    cg_game_free(played);
    cgi_read_line(reader, "end");
    cgi_read_require(reader, has_ended || !*game->proof.key,
                     "moves are missing: the key is shown, but the game has not ended");
}

static cg_status new_replay(cg_game **game, const char *text, size_t length, cgi_hashes hashes,
                            cg_error **error)
{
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
    read_proof_and_moves(*game, hashes, &reader);
    if (cgi_read_nothing_more(&reader) == CG_OK && stack_planned_cards(*game) != CG_OK)
        cgi_read_out_of_memory(&reader);
    return cgi_game_keep_if_ok(game, reader.status);
}

cg_status cg_game_new_replay(cg_game **game, const char *text, size_t length, cg_error **error)
{
    return game ? new_replay(game, text, length, (cgi_hashes){0}, error)
                : cgi_report(error, CG_INVALID_ARGUMENT);
}

cg_status cg_game_replay_move(cg_game *game, cg_command *command)
{
    CGI_SET_IF_WANTED(command, CG_COMMAND_NONE);
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return status;
    if (game->history.count >= game->history.planned || game->scores)
        return CG_NOT_AVAILABLE;
    const cgi_move *move = &game->history.moves[game->history.count];
    CGI_SET_IF_WANTED(command, (cg_command)move->command);
    return cgi_repeat_move(game, move, NULL);
}

static cg_status compare_proof(const cg_game *replay, const char *commitment, const char *phrase,
                               cg_error **error)
{
    const char *fault = NULL;
    if (replay->proof_found == CG_PROOF_NONE)
        fault = "This history holds no proof: it is not of a fair game.";
    else if (strcmp(replay->proof.commitment, commitment) != 0)
        fault = "This game was dealt under another commitment.";
    else if (strcmp(replay->proof.phrase, phrase ? phrase : "") != 0)
        fault = "This game was dealt under another phrase.";
    else if (replay->proof_found != CG_PROOF_CHECKED)
        fault = cg_proof_message(replay->proof_found);
    if (!fault)
        return CG_OK;
    if (replay->proof_found == CG_PROOF_UNCHECKED && !cgi_has_hash())
        return cgi_require_hash(error);
    return cg_error_set(error, CG_BAD_FORMAT, fault);
}

cg_status cg_history_verify_hashed(const char *history, size_t length, const char *commitment,
                                   const char *phrase, const uint8_t *hashes, size_t count,
                                   cg_error **error)
{
    if (!commitment || (!hashes && count > 0))
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (strspn(commitment, "0123456789abcdefABCDEF") != CGI_HASH_DIGITS ||
        commitment[CGI_HASH_DIGITS] != '\0')
        return cg_error_set(error, CG_INVALID_ARGUMENT, "A commitment is 64 hex digits.");
    char noted[CGI_HASH_DIGITS + 1];
    for (size_t i = 0; i < sizeof noted; i++)
        noted[i] = cgi_lower(commitment[i]);
    cg_game *replay;
    cg_status status = new_replay(&replay, history, length, (cgi_hashes){hashes, count}, error);
    if (replay)
        status = compare_proof(replay, noted, phrase, error);
    cg_game_free(replay);
    return status;
}

cg_status cg_history_verify(const char *history, size_t length, const char *commitment,
                            const char *phrase, cg_error **error)
{
    return cg_history_verify_hashed(history, length, commitment, phrase, NULL, 0, error);
}
