#include "admin/sources.h"

#include <inttypes.h>

static cg_status add_and_free(cg_query *query, cg_status opening, cg_scores *scores)
{
    cg_status status = opening == CG_OK ? cg_query_add_scores(query, scores) : opening;
    cg_scores_free(scores);
    return status;
}

/* A flag's file must exist, as one to import must. Text is then read only as score text. */
static cg_status add_named(cg_query *query, const char *path, cg_error **error)
{
    cg_scores *scores;
    cg_status status = cg_scores_open_for_import(&scores, path, CG_DATE_ORDER_NONE, error);
    if (cg_scores_get_kind(scores) == CG_SCORES_LIST) {
        cg_scores_free(scores);
        status = cg_scores_open(&scores, path, error);
    }
    return add_and_free(query, status, scores);
}

cg_status sources_open(cg_query **query, const arguments *given, const game_view *game,
                       cg_error **error)
{
    cg_status status = cg_query_new(query, NULL);
    const char *named = scores_named(given);
    cg_scores *scores;
    for (size_t i = 0; status == CG_OK && !named && views[i]; i++) {
        if (!game || game == views[i]) {
            status = view_open_scores(views[i], &scores, false, error);
            status = add_and_free(*query, status, scores);
        }
    }
    /* The settings' file, like the games' own, is not there until the first game. */
    if (status == CG_OK && named && !flag_value(given, "scores")) {
        status = cg_scores_open(&scores, named, error);
        status = add_and_free(*query, status, scores);
    }
    for (size_t i = 0; status == CG_OK && flag_value_at(given, "scores", i); i++)
        status = add_named(*query, flag_value_at(given, "scores", i), error);
    return status;
}

cg_status sources_filter(cg_query *query, const arguments *given, cg_error **error)
{
    static const char *const once[] = {"player", "station", "since", "until"};
    for (size_t i = 0; i < sizeof once / sizeof *once; i++) {
        if (flag_value_at(given, once[i], 1))
            return set_error(error, CG_INVALID_ARGUMENT, "give --%s only once", once[i]);
    }
    cg_query_include_practice(query, flag_value(given, "practice") != NULL);
    cg_status status = cg_query_match(query, CG_FIELD_PLAYER, flag_value(given, "player"), error);
    if (status == CG_OK)
        status = cg_query_match(query, CG_FIELD_STATION, flag_value(given, "station"), error);
    if (status == CG_OK)
        status = cg_query_set_dates(query, flag_value(given, "since"), flag_value(given, "until"),
                                    error);
    return status;
}

void sources_note_headings(const cg_summary *summary)
{
    const char *heading;
    uint64_t line;
    for (size_t i = 0; (heading = cg_summary_get_heading(summary, i, &line)); i++)
        note("%s:%" PRIu64 ": skipped the heading \"%s\"", cg_summary_get_heading_path(summary, i),
             line, heading);
}
