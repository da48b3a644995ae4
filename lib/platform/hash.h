/* SHA-256 and its HMAC, from libsodium or from Windows. Each gives false if it fails. */
#ifndef CGI_HASH_H
#define CGI_HASH_H

#include <cardgames/fair.h>

/* False in a build with neither library, where the two functions below always fail. */
bool cgi_has_hash(void);

bool cgi_hash_key(const uint8_t key[CG_HASH_SIZE], uint8_t hash[CG_HASH_SIZE]);
bool cgi_hash_text(const uint8_t key[CG_HASH_SIZE], const char *text, size_t length,
                   uint8_t hash[CG_HASH_SIZE]);

#endif
