/* Which repositories, and which of their records, a command line asks about. */
#ifndef CLI_SOURCES_H
#define CLI_SOURCES_H

#include "arguments.h"

#define DATE_TAKES "a date such as 2026-01-31, or a time such as 2026-01-31T18:00:00Z"

/* clang-format off */
#define QUERY_FLAGS                                                                                \
    {SCORES_FLAG, .help = "read this file or address instead; repeat it for several"},             \
    {"player", "NAME", NAME_TAKES, .help = "only this player's records"},                          \
    {"station", "NAME", NAME_TAKES, .help = "only this terminal's records"},                       \
    {"rules", "RULES", "options such as \"suits=4 max-bet=200\", or default",                      \
     .help = "only games under these rules, such as \"suits=4 max-bet=200\" or default"},          \
    {"since", "DATE", DATE_TAKES, .help = "only from this day or time on; a day is local"},        \
    {"until", "DATE", DATE_TAKES, .help = "only up to this day or time, inclusive"},               \
    {"practice", .help = "count practice games too"},                      \
    {SETTINGS_FLAG}
/* clang-format on */

/* Every record of each --scores; or else of the setting; or else of the games' own files, or only
 * that of `game`. Free the query whatever the status. */
cg_status sources_open(cg_query **query, const arguments *given, const game_view *game,
                       cg_error **error);

/* The one repository that --scores or the setting names, which must be there. */
cg_status sources_open_one(cg_scores **scores, const arguments *given, cg_error **error);

/* Applies the rest of QUERY_FLAGS. */
cg_status sources_filter(cg_query *query, const arguments *given, cg_error **error);

/* Notes each heading or column that was skipped, on standard error. */
void sources_note_headings(const cg_summary *summary);

#endif
