#include "admin/sources.h"

#include "rules.h"

#include <inttypes.h>

static cg_status add_and_free(cg_query *query, cg_status opening, cg_scores *scores)
{
    cg_status status = opening == CG_OK ? cg_query_add_scores(query, scores) : opening;
    cg_scores_free(scores);
    return status;
}

/* Opening as for an import refuses a missing file. A text list is then reopened as a score file. */
static cg_status open_named(cg_scores **scores, const char *path, cg_error **error)
{
    cg_status status = cg_scores_open_for_import(scores, path, CG_DATE_ORDER_NONE, error);
    if (cg_scores_get_kind(*scores) != CG_SCORES_LIST)
        return status;
    cg_scores_free(*scores);
    return cg_scores_open(scores, path, error);
}

cg_status sources_open(cg_query **query, const arguments *given, const game_view *game,
                       cg_error **error)
{
    cg_status status = cg_query_new(query, NULL);
    for (size_t i = 0; status == CG_OK && flag_value_at(given, "scores", i); i++) {
        cg_scores *scores;
        status = open_named(&scores, flag_value_at(given, "scores", i), error);
        status = add_and_free(*query, status, scores);
    }
    /* The default files are not there until the first game, so here a missing file is no error. */
    for (size_t i = 0; status == CG_OK && !flag_value(given, "scores") && views[i]; i++) {
        cg_scores *scores;
        if (game && game != views[i])
            continue;
        status = cg_house_open_scores(given->house, &scores, views[i]->name, false, error);
        status = add_and_free(*query, status, scores);
        if (cg_house_get_scores_path(given->house)) /* every game shares that one repository */
            break;
    }
    return status;
}

cg_status sources_open_one(cg_scores **scores, const arguments *given, cg_error **error)
{
    *scores = NULL;
    if (!cg_house_get_scores_path(given->house) || flag_value_at(given, "scores", 1))
        return cg_error_set(error, CG_INVALID_ARGUMENT, "give one --scores, to say which database");
    return open_named(scores, cg_house_get_scores_path(given->house), error);
}

/* Records hold rules in one spelling and order, so the typed rules go through a game to get it. */
static cg_status match_rules(cg_query *query, const arguments *given, cg_error **error)
{
    const char *typed = flag_value(given, "rules");
    for (size_t i = 0; views[i]; i++) {
        cg_game *game;
        cg_game_new(&game, views[i]->name);
        bool is_taken = cg_game_set_rules(game, same(typed, "default") ? "" : typed, NULL) == CG_OK;
        paragraph rules = rules_text(game);
        cg_game_free(game);
        if (is_taken)
            return cg_query_match(query, CG_FIELD_RULES, rules.text, error);
    }
    return refuse_flag(given, "rules", error);
}

cg_status sources_filter(cg_query *query, const arguments *given, cg_error **error)
{
    static const char *const once[] = {"player", "station", "rules", "since", "until"};
    for (size_t i = 0; i < sizeof once / sizeof *once; i++) {
        if (flag_value_at(given, once[i], 1))
            return set_error(error, CG_INVALID_ARGUMENT, "give --%s only once", once[i]);
    }
    cg_query_include_practice(query, flag_value(given, "practice") != NULL);
    cg_status status = cg_query_match(query, CG_FIELD_PLAYER, flag_value(given, "player"), error);
    if (status == CG_OK)
        status = cg_query_match(query, CG_FIELD_STATION, flag_value(given, "station"), error);
    if (status == CG_OK && flag_value(given, "rules"))
        status = match_rules(query, given, error);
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
        note("%s:%" PRIu64 ": %s \"%s\"", cg_summary_get_heading_path(summary, i), line,
             cg_summary_heading_is_column(summary, i) ? "ignored the column"
                                                      : "skipped the heading",
             heading);
}
