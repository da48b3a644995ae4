#include "core/proof.h"

#include "core/error.h"
#include "core/random.h"
#include "core/utf8.h"
#include "platform/entropy.h"
#include "platform/hash.h"

#include <string.h>

cg_status cgi_require_hash(cg_error **error)
{
    if (cgi_has_hash())
        return cgi_report(error, CG_OK);
    return cg_error_set(error, CG_UNSUPPORTED,
                        "A fair deal needs libsodium, which this build lacks. Install it (Debian: "
                        "libsodium-dev; Homebrew: libsodium), and build again.");
}

static void key_bytes(const cgi_proof *proof, uint8_t key[CG_HASH_SIZE])
{
    memset(key, 0, CG_HASH_SIZE);
    for (size_t i = 0; i < CGI_HASH_DIGITS; i++) {
        char digit = proof->key[i];
        key[i / 2] = (uint8_t)(key[i / 2] << 4 | (digit - (cgi_is_digit(digit) ? '0' : 'a' - 10)));
    }
}

static cg_status commit_to_key(const cgi_proof *proof, char commitment[CGI_HASH_DIGITS + 1])
{
    uint8_t key[CG_HASH_SIZE];
    uint8_t hash[CG_HASH_SIZE];
    key_bytes(proof, key);
    if (proof->given.count == 0 && !cgi_hash_key(key, hash))
        return CG_UNSUPPORTED;
    cgi_format_hex(commitment, proof->given.count > 0 ? proof->given.bytes : hash, CG_HASH_SIZE);
    return CG_OK;
}

cg_status cgi_proof_renew(cgi_proof *proof)
{
    uint8_t key[CG_HASH_SIZE];
    if (!cgi_entropy_fill(key, sizeof key))
        return CG_NO_ENTROPY;
    cgi_proof fresh = {0};
    cgi_format_hex(fresh.key, key, sizeof key);
    cg_status status = commit_to_key(&fresh, fresh.commitment);
    if (status == CG_OK)
        *proof = fresh;
    return status;
}

cg_status cgi_proof_check_key(const cgi_proof *proof)
{
    char commitment[CGI_HASH_DIGITS + 1];
    cg_status status = commit_to_key(proof, commitment);
    return status == CG_OK && strcmp(commitment, proof->commitment) != 0 ? CG_BAD_FORMAT : status;
}

static cg_status hash_for_word(const cgi_proof *proof, size_t index, uint8_t hash[CG_HASH_SIZE])
{
    if (proof->given.count > 0) {
        if (index + 1 >= proof->given.count)
            return CG_INVALID_ARGUMENT;
        memcpy(hash, proof->given.bytes + (index + 1) * CG_HASH_SIZE, CG_HASH_SIZE);
        return CG_OK;
    }
    uint8_t key[CG_HASH_SIZE];
    key_bytes(proof, key);
    char text[CGI_LONGEST_PHRASE + sizeof ":18446744073709551615"];
    cgi_writer writer = {.buffer = text, .size = sizeof text};
    cgi_write(&writer, "%s:%zu", proof->phrase, index);
    return cgi_hash_text(key, text, writer.length, hash) ? CG_OK : CG_UNSUPPORTED;
}

cg_status cgi_proof_draw(const cgi_proof *proof, size_t *word, cgi_pile pile, cg_card *card)
{
    for (size_t index = *word;; index++) {
        uint8_t hash[CG_HASH_SIZE];
        cg_status status = hash_for_word(proof, index, hash);
        if (status != CG_OK)
            return status;
        uint64_t bits = 0;
        for (size_t i = 0; i < sizeof bits; i++)
            bits = bits << 8 | hash[i];
        unsigned place;
        if (cgi_scale_word(bits, pile.remaining, &place)) {
            *card = cgi_pile_at(&pile, place);
            *word = index + 1;
            return CG_OK;
        }
    }
}
