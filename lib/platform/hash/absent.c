#include "platform/hash.h"

#include <string.h>

bool cgi_has_hash(void) { return false; }

bool cgi_hash_key(const uint8_t key[CG_HASH_SIZE], uint8_t hash[CG_HASH_SIZE])
{
    return cgi_hash_text(key, "", 0, hash);
}

bool cgi_hash_text(const uint8_t key[CG_HASH_SIZE], const char *text, size_t length,
                   uint8_t hash[CG_HASH_SIZE])
{
    (void)key;
    (void)text;
    (void)length;
    memset(hash, 0, CG_HASH_SIZE);
    return false;
}
