#include "platform/hash.h"

#include <sodium.h>

bool cgi_has_hash(void) { return true; }

bool cgi_hash_key(const uint8_t key[CG_HASH_SIZE], uint8_t hash[CG_HASH_SIZE])
{
    /* Every use of a key starts here, and libsodium may be started any number of times. */
    return sodium_init() >= 0 && crypto_hash_sha256(hash, key, CG_HASH_SIZE) == 0;
}

bool cgi_hash_text(const uint8_t key[CG_HASH_SIZE], const char *text, size_t length,
                   uint8_t hash[CG_HASH_SIZE])
{
    return crypto_auth_hmacsha256(hash, (const unsigned char *)text, length, key) == 0;
}
