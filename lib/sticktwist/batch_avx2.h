/* A step of a whole group of hands under the usual rules, sixteen at a time. */
#ifndef CGI_STICKTWIST_BATCH_AVX2_H
#define CGI_STICKTWIST_BATCH_AVX2_H

#include "analysis/stepper.h"
#include "sticktwist/batch_stream.h"
#include "sticktwist/transitions.h"

/* A number for each of sixteen hands. Its memory needs no special alignment. */
typedef int16_t cgi_sixteen __attribute__((vector_size(32), aligned(2)));

typedef struct {
    /* How many cards are left of each value or less: a byte for each, so two to a number. */
    cgi_sixteen cards_up_to[CGI_VALUES / 2];
    cgi_sixteen player;
    cgi_sixteen computer;
    cgi_sixteen is_playing; /* so a zeroed struct is hands that wait for a deal */
} cgi_sixteen_hands;

void cgi_sticktwist_step_group(cgi_sixteen_hands *group, cgi_batch_stream *stream,
                               const int64_t *actions, const cgi_step_results *results);

#endif
