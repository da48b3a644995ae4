/* The win counts and the leaderboard up to some row, kept in the database so that a reader need
 * only add the rows after it. It is never the only copy of anything: where it is missing or in
 * doubt, readers scan, and the next writer makes it again. */
#ifndef CGI_SQLITE_CHECKPOINT_H
#define CGI_SQLITE_CHECKPOINT_H

#include "scores/sqlite/rows.h"

enum { CGI_MOST_LEADERS = 100 };

/* A zeroed one covers no rows. */
typedef struct {
    int64_t through; /* the id of the last row that it covers */
    int64_t row_count;
    int64_t row_digest;
    int64_t player_wins;
    int64_t computer_wins;
    int64_t standings_digest;
    int64_t least_leading_score; /* that can join the leaders */
    size_t leader_count;
    int64_t leaders[CGI_MOST_LEADERS]; /* the ids of their rows, best first */
    int64_t seal;
} cgi_checkpoint;

/* False, with `*checkpoint` zeroed, if there is none that can be trusted. */
bool cgi_checkpoint_load(cgi_connection *connection, cgi_checkpoint *checkpoint);

/* Takes in up to `most` more rows. Needs the write lock and an upgraded schema. */
void cgi_checkpoint_advance(cgi_connection *connection, uint64_t most);

/* Offers the sink's leaderboard, of at most CGI_MOST_LEADERS, what the covered rows would. */
void cgi_checkpoint_rank(const cgi_checkpoint *checkpoint, cgi_rows *rows, cg_sink *sink);

/* Adds the current row's numbers to a digest like `row_digest`. */
int64_t cgi_checkpoint_digest_row(int64_t digest, const cgi_rows *rows);

#endif
