/* What games need of a repository. */
#ifndef CGI_SCORES_H
#define CGI_SCORES_H

#include "core/side.h"

#include <cardgames/scores.h>

/* Both take NULL. */
cg_scores *cgi_scores_retain(cg_scores *scores);
void cgi_scores_release(cg_scores *scores);

/* Like cg_scores_add_all(), but a failure may follow the storing of a long list's first records:
 * it tries a few first, so that a repository which keeps failing costs the same each time. */
cg_status cgi_scores_add_unsaved(cg_scores *scores, cg_records *unsaved, cg_error **error);

/* Fills `wins`, by side, unless it fails. */
cg_status cgi_scores_count_wins(cg_scores *scores, uint64_t wins[CGI_SIDE_SLOTS], cg_error **error);

#endif
