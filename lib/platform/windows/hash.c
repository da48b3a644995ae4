#include "platform/hash.h"

#include "platform/windows/win32.h"

#include <bcrypt.h>

/* With a `key` this is the HMAC. */
static bool sha256(const uint8_t *key, const void *bytes, size_t size, uint8_t hash[CG_HASH_SIZE])
{
    BCRYPT_ALG_HANDLE algorithm;
    if (BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, NULL,
                                    key ? BCRYPT_ALG_HANDLE_HMAC_FLAG : 0) != 0)
        return false;
    bool done = BCryptHash(algorithm, (PUCHAR)key, key ? CG_HASH_SIZE : 0, (PUCHAR)bytes,
                           (ULONG)size, hash, CG_HASH_SIZE) == 0;
    BCryptCloseAlgorithmProvider(algorithm, 0);
    return done;
}

bool cgi_has_hash(void) { return true; }

bool cgi_hash_key(const uint8_t key[CG_HASH_SIZE], uint8_t hash[CG_HASH_SIZE])
{
    return sha256(NULL, key, CG_HASH_SIZE, hash);
}

bool cgi_hash_text(const uint8_t key[CG_HASH_SIZE], const char *text, size_t length,
                   uint8_t hash[CG_HASH_SIZE])
{
    return sha256(key, text, length, hash);
}
