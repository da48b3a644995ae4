#include "game/fair.h"

#include "core/names.h"
#include "game/save_file.h"
#include "platform/hash.h"
#include "scores/scores.h"

_Static_assert((int)CGI_LONGEST_PHRASE == (int)CGI_LONGEST_NAME, "a phrase is judged as a name");

void cgi_use_proof(cg_game *game, const cgi_proof *proof)
{
    cgi_source_set_unseeded(&game->source);
    game->source = (cgi_source){.kind = CG_SOURCE_FAIR, .proof = &game->proof};
    game->proof = *proof;
    game->proof_found = CG_PROOF_NONE;
    game->keeps_books = true;
    memcpy(game->credits.id, proof->commitment, CGI_ID_DIGITS);
    game->credits.bookmark = cgi_scores_bookmark(game->scores);
}

cg_status cg_game_set_fair(cg_game *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK || cgi_is_fair(game))
        return cgi_report(error, status);
    if (!cgi_has_hash())
        return cgi_require_hash(error);
    if (cg_game_is_running(game))
        return cg_error_set(error, CG_NOT_AVAILABLE, "A fair deal can start only between games.");
    cgi_proof proof;
    status = cgi_proof_renew(&proof);
    if (status == CG_OK) {
        cgi_use_proof(game, &proof);
        game->history.wanted = true;
        cgi_history_restart(game);
        cgi_save_file_update(game, NULL);
    }
    return cgi_report(error, status);
}

static cg_status put_phrase(cgi_proof *proof, const char *text, size_t length, cg_error **error)
{
    const char *fault = length > 0 ? cgi_name_fault(text, length) : NULL;
    if (fault)
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0}, "the phrase %s", fault);
    memmove(proof->phrase, text, length);
    proof->phrase[length] = '\0';
    return cgi_report(error, CG_OK);
}

cg_status cg_game_set_phrase(cg_game *game, const char *phrase, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    if (!cgi_is_fair(game))
        return cg_error_set(error, CG_NOT_AVAILABLE, "Only a fair deal takes a phrase.");
    if (game->phase != game->type->first_phase)
        return cg_error_set(error, CG_NOT_AVAILABLE,
                            "A phrase can be given only while the table is clear.");
    status = put_phrase(&game->proof, phrase ? phrase : "", phrase ? strlen(phrase) : 0, error);
    if (status == CG_OK)
        cgi_save_file_update(game, NULL);
    return status;
}

const char *cg_game_get_commitment(const cg_game *game)
{
    return game && *game->proof.commitment ? game->proof.commitment : NULL;
}

const char *cg_game_get_phrase(const cg_game *game)
{
    return cg_game_get_commitment(game) ? game->proof.phrase : NULL;
}

const char *cg_game_get_key(const cg_game *game)
{
    if (!game || !*game->proof.key)
        return NULL;
    /* The history restarts with each key, so moves in it mean that this key has been dealt from. */
    bool has_ended = game->history.count > 0 && !cg_game_is_running(game);
    return has_ended || !cgi_is_fair(game) ? game->proof.key : NULL;
}

cg_proof cg_game_get_proof(const cg_game *game) { return game ? game->proof_found : CG_PROOF_NONE; }

const char *cg_proof_message(cg_proof proof)
{
    static const char *const messages[] = {
        [CG_PROOF_UNREVEALED] =
            "The deal cannot be checked: the history ends before its key is shown.",
        [CG_PROOF_UNCHECKED] = "The deal could not be checked: this build lacks libsodium.",
        [CG_PROOF_CHECKED] = "The key fits the commitment, and deals every card.",
    };
    return CGI_NAME(messages, proof);
}

void cgi_write_proof(const cgi_proof *proof, bool with_key, cgi_writer *writer)
{
    cgi_write(writer, "commitment %s\n", proof->commitment);
    if (*proof->phrase)
        cgi_write(writer, "phrase %s\n", proof->phrase);
    if (with_key)
        cgi_write(writer, "key %s\n", proof->key);
}

static void read_hash(cgi_reader *reader, char digits[CGI_HASH_DIGITS + 1])
{
    const char *text;
    if (cgi_read_rest_of_line(reader, &text) == CGI_HASH_DIGITS)
        memcpy(digits, text, CGI_HASH_DIGITS);
    cgi_read_require(reader, strspn(digits, "0123456789abcdef") == CGI_HASH_DIGITS,
                     "expected 64 hex digits, in lower case");
}

cg_proof cgi_read_proof(cgi_proof *proof, cgi_reader *reader)
{
    if (!cgi_read_line_if(reader, "commitment"))
        return CG_PROOF_NONE;
    read_hash(reader, proof->commitment);
    if (cgi_read_line_if(reader, "phrase")) {
        const char *text;
        size_t length = cgi_read_rest_of_line(reader, &text);
        cg_error *error;
        cg_status status = put_phrase(proof, text, length, &error);
        cgi_read_require_ok(reader, status, error);
    }
    if (!cgi_read_line_if(reader, "key"))
        return CG_PROOF_UNREVEALED;
    read_hash(reader, proof->key);
    cg_status status = reader->status == CG_OK ? cgi_proof_check_key(proof) : reader->status;
    cgi_read_require(reader, status != CG_BAD_FORMAT, "the key does not fit the commitment");
    return status == CG_OK ? CG_PROOF_CHECKED : CG_PROOF_UNCHECKED;
}
