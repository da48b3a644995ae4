/* The words for each verdict on a bet. */
#ifndef CGI_VERDICTS_H
#define CGI_VERDICTS_H

#include "core/bet_rules.h"
#include "core/wording.h"

/* Its key is the verdict's name. Its number is the maximum for `over_limit`, and else the minimum.
 */
cgi_sentence cgi_verdict_sentence(cg_verdict verdict, cgi_bet_limits limits);

#endif
