/* The seeds of a result's runs. A set never changes once it is made, and shares most of its memory
 * with the sets that it was made from. So a copy is free, and adding one seed costs little. */
#ifndef CGI_SEEDS_H
#define CGI_SEEDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cgi_seeds cgi_seeds;

/* These two give NULL when memory is short. Joined sets must have no seed in common. */
cgi_seeds *cgi_seeds_new(const uint64_t *rising, size_t count);
cgi_seeds *cgi_seeds_join(cgi_seeds *a, cgi_seeds *b);

cgi_seeds *cgi_seeds_share(cgi_seeds *seeds);
void cgi_seeds_release(cgi_seeds *seeds);

size_t cgi_seeds_count(const cgi_seeds *seeds);
uint64_t cgi_seeds_at(const cgi_seeds *seeds, size_t index); /* in rising order */
bool cgi_seeds_find_common(const cgi_seeds *a, const cgi_seeds *b, uint64_t *seed);

#endif
