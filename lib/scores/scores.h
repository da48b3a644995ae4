/* What games need of a repository. */
#ifndef CGI_SCORES_H
#define CGI_SCORES_H

#include "core/side.h"
#include "scores/record/list.h"

#include <cardgames/scores.h>

/* Both take NULL. */
cg_scores *cgi_scores_retain(cg_scores *scores);
void cgi_scores_release(cg_scores *scores);

/* For a game to keep from the moment that it has an id, and to put in its record. It never waits.
 */
cgi_bookmark cgi_scores_bookmark(const cg_scores *scores);

/* Like cg_scores_add_all(), but a failure may follow the storing of a long list's first records: it
 * tries a few first, so that a repository which keeps failing costs the same each time. After a
 * success `repeat`, which may be NULL, says whether the last record's id was there already. */
cg_status cgi_scores_deliver(cg_scores *scores, cg_records *unsaved, bool *repeat,
                             cg_error **error);

/* The Scores command's figures, by side: the games of `player`, or everyone's for NULL. */
cg_status cgi_scores_get_wins(cg_scores *scores, const char *player, uint64_t wins[CGI_SIDE_SLOTS],
                              cg_error **error);

#endif
