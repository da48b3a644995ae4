/* The key of a fair deal, and the cards that it gives. docs/fair-deal.md has the method. */
#ifndef CGI_PROOF_H
#define CGI_PROOF_H

#include "core/pile.h"

#include <cardgames/fair.h>

enum { CGI_HASH_DIGITS = 2 * CG_HASH_SIZE, CGI_LONGEST_PHRASE = 64 };

/* As cg_history_verify_hashed() takes them. */
typedef struct {
    const uint8_t *bytes;
    size_t count;
} cgi_hashes;

/* "" stands for none. */
typedef struct {
    char commitment[CGI_HASH_DIGITS + 1];
    char phrase[CGI_LONGEST_PHRASE + 1];
    char key[CGI_HASH_DIGITS + 1];
    cgi_hashes given; /* if there are any, they stand in for the library's own hash */
} cgi_proof;

/* CG_UNSUPPORTED, naming the package, in a build that has no hash. */
cg_status cgi_require_hash(cg_error **error);

/* Draws a new key. A failure changes nothing. */
cg_status cgi_proof_renew(cgi_proof *proof);

/* Deals from word number `*word`, and moves that on. A failure changes nothing. */
cg_status cgi_proof_draw(const cgi_proof *proof, size_t *word, cgi_pile pile, cg_card *card);

/* Whether the commitment is the hash of the key: CG_BAD_FORMAT if not. */
cg_status cgi_proof_check_key(const cgi_proof *proof);

#endif
