/* The outlines that cards are drawn with. Each is SVG path data around the origin, in whole
 * numbers, with only M, L, Q and Z. */
#ifndef CGI_SHAPES_H
#define CGI_SHAPES_H

#include <cardgames/card.h>

#define CGI_PAPER "#fffefa"
#define CGI_BLACK "#1b1d26"
#define CGI_RED "#c2182b"
#define CGI_BLUE "#27498c"
#define CGI_GOLD "#e0a526"

/* One coat of paint. */
typedef struct {
    const char *path;
    const char *colour; /* NULL in a portrait, for the colour of the suit's robes */
    int line;           /* its width, in the path's units; 0 fills the path */
} cgi_layer;

/* To fill; 200 across. */
const char *cgi_suit_shape(cg_suit suit);

/* To stroke; 100 high. */
const char *cgi_rank_shape(cg_rank rank);

/* The upper half of a jack, queen or king, 96 wide and 120 high, standing on the origin. It ends
 * with a NULL path. */
const cgi_layer *cgi_portrait(cg_rank rank);

#endif
