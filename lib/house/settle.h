/* Ending interrupted games, and delivering the scores that wait. */
#ifndef CGI_SETTLE_H
#define CGI_SETTLE_H

#include "house/house.h"

/* Does so for the station at which `starting` is about to be played. `scores` is that game's
 * repository or NULL, and `refusal` says why it is out of reach, if it is. Trouble is only noted.
 */
void cgi_settle_at_start(cg_house *house, const cg_game *starting, cg_scores *scores,
                         const cg_error *refusal);

/* Delivers the scores that wait for this repository, without a word. */
void cgi_deliver_waiting(cg_scores *scores);

#endif
