/* Cards from the system's secure generator. */
#ifndef CGI_UNSEEDED_H
#define CGI_UNSEEDED_H

#include "core/pile.h"

/* What is left of one call to the system's generator. It starts with `left` at 0, and lasts only as
 * long as its command, so there is nothing to predict or for fork to copy. */
typedef struct {
    size_t left;
    uint16_t pieces[4];
} cgi_entropy;

cg_status cgi_draw_unseeded(cgi_entropy *entropy, cgi_pile pile, cg_card *card);

#endif
