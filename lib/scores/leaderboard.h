/* A leaderboard while it is being drawn up. */
#ifndef CGI_LEADERBOARD_H
#define CGI_LEADERBOARD_H

#include "scores/records.h"

#include <cardgames/query.h>

typedef struct {
    char name[CGI_LONGEST_NAME + 1];
    uint64_t wins;
    uint64_t losses;
} cgi_standing;

/* A store that ranks for itself reads the first two fields, and offers at least its own best
 * `count` high scores, one for each named player. Among equals, the lower time is the better (an
 * unknown time is 0), and then the first to be offered. */
struct cg_leaderboard {
    size_t count;            /* may be SIZE_MAX */
    bool needs_every_player; /* wins are being added up over several repositories */

    cg_records best; /* candidates, in the order offered, until they are next sorted */
    size_t sorted;   /* how many the last sort left */
    cgi_standing *standings;
    size_t standing_count;
    size_t standing_capacity;
};

/* Offers a valid record of either kind. Practice is the caller's to leave out. */
cg_status cgi_leaderboard_add(cg_leaderboard *board, const cg_record *record);

/* Adds to the tally of a valid name. */
cg_status cgi_leaderboard_add_wins(cg_leaderboard *board, const char *player, uint64_t wins,
                                   uint64_t losses);

cg_status cgi_leaderboard_finish(cg_leaderboard *board);

#endif
