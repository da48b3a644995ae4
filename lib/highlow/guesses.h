/* High or Low's odds, counted over every right card. */
#ifndef CGI_HIGHLOW_ODDS_H
#define CGI_HIGHLOW_ODDS_H

#include "highlow/rules.h"

cg_command cgi_highlow_best_guess(const cgi_highlow_rules *rules, cg_card left);

#endif
