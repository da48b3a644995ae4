/* The start and the end of play. */
#include "game/handle.h"
#include "house/state_folder.h"

static bool has_usual_rules(const cg_house *house, const cg_game *game)
{
    char rules[CGI_RULES_ROOM];
    char usual_rules[CGI_RULES_ROOM];
    cg_game *usual;
    if (cg_house_new_game(house, &usual, cg_game_get_name(game), NULL) != CG_OK)
        return true; /* in doubt, a game is recorded */
    cg_game_get_rules(game, rules, sizeof rules, NULL);
    cg_game_get_rules(usual, usual_rules, sizeof usual_rules, NULL);
    cg_game_free(usual);
    return cgi_same_text(rules, usual_rules);
}

static bool is_recorded(const cg_house *house, const cg_game *game)
{
    if (house->scores_named.text[0] || cg_game_get_scores_path(game))
        return true;
    /* A game that is running already began under the usual rules of its day. */
    return !cg_game_is_practice(game) && (cg_game_is_running(game) || has_usual_rules(house, game));
}

typedef struct {
    const cg_game *like;
    const cg_scores *scores;
    cg_game *found;
} search;

static bool suits(const search *wanted, const cg_game *game)
{
    const cg_game *like = wanted->like;
    const char *destination = cg_game_get_scores_path(game);
    const char *player = cg_game_get_player(like);
    return cg_game_is_running(game) && game->type == like->type &&
           cg_game_is_practice(game) == cg_game_is_practice(like) &&
           cgi_same_text(cg_game_get_station(game), cg_game_get_station(like)) &&
           (!player || cg_name_is_same(player, cg_game_get_player(game))) &&
           (!destination || cgi_is_destination(wanted->scores, destination));
}

static bool try_file(cgi_state_file file, void *context)
{
    search *wanted = context;
    cg_game *game;
    if (cgi_state_load(&game, file, false, NULL) == CG_OK && suits(wanted, game)) {
        cg_game_free(game);
        if (cgi_state_load(&game, file, true, NULL) == CG_OK && suits(wanted, game))
            wanted->found = game;
    }
    if (!wanted->found)
        cg_game_free(game);
    return !wanted->found;
}

cg_status cg_house_find_interrupted(const cg_house *house, cg_game **found, const cg_game *like)
{
    if (found)
        *found = NULL;
    if (!house || !found || !like)
        return CG_INVALID_ARGUMENT;
    cg_scores *scores;
    if (cg_game_get_file(like) || !is_recorded(house, like) ||
        cg_house_open_scores(house, &scores, cg_game_get_name(like), false, NULL) != CG_OK)
        return CG_NOT_AVAILABLE;
    search wanted = {like, scores, NULL};
    cgi_state_visit(CGI_STATE_COPY, try_file, &wanted, NULL);
    cg_scores_free(scores);
    *found = wanted.found;
    return *found ? CG_OK : CG_NOT_AVAILABLE;
}

static cg_status open_repository(const cg_house *house, cg_scores **scores, const cg_game *game,
                                 cg_error **error)
{
    const char *destination = cg_game_get_scores_path(game);
    bool is_named = house->scores_named.text[0];
    cg_status status =
        cgi_house_open_destination(house, scores, is_named ? NULL : destination, game, error);
    if (status != CG_OK || !destination || cgi_is_destination(*scores, destination))
        return status;
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){.path = cg_game_get_file(game)},
                       "this game's scores go to %s, not %s", destination,
                       cg_scores_get_path(*scores));
}

/* A server that is down or a locked file may be back by the game's end, and a resumed game cannot
 * change its repository. In those cases this succeeds, and only sets `outage`. */
static cg_status connect_to(cg_game *game, cg_scores *scores, cg_error **outage, cg_error **error)
{
    const char *file = cg_game_get_file(game);
    if (cgi_is_destination(scores, file))
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){.path = file},
                           "the scores are kept here; a game needs a file of its own");
    cg_status status = cg_scores_prepare(scores, outage);
    bool can_wait = status == CG_BUSY || cg_scores_get_kind(scores) == CG_SCORES_POSTGRESQL ||
                    cg_game_get_scores_path(game);
    if (status == CG_OK || can_wait)
        return cgi_report(error, cg_game_set_scores(game, scores));
    if (error) {
        *error = *outage;
        *outage = NULL;
    }
    return status;
}

static void deliver_at_games_end(const cg_event *event, void *context)
{
    const cg_game *game = context;
    if (cg_event_get_kind(event) == CG_EVENT_SCORE_RECORDED)
        cgi_deliver_waiting(game->scores);
}

static void keep_copy(cg_house *house, cg_game *game)
{
    cg_error *why = NULL;
    if (!cg_game_get_file(game) && cgi_state_keep(game, CGI_STATE_COPY, &why) != CG_OK)
        cgi_house_note(house, "no copy of this game can be kept, so a crash would lose it: %s",
                       cg_error_get_message(why));
    cg_error_free(why);
}

cg_status cg_house_start(cg_house *house, cg_game *game, cg_scores **scores, cg_error **error)
{
    if (scores)
        *scores = NULL;
    cg_status status = house ? CGI_READY(game) : CG_INVALID_ARGUMENT;
    if (status != CG_OK)
        return cgi_report(error, status);
    cgi_house_forget_notes(house);
    cg_scores *repository = NULL;
    cg_error *outage = NULL;
    if (is_recorded(house, game))
        status = open_repository(house, &repository, game, error);
    else if (!has_usual_rules(house, game))
        cg_game_set_practice(game, true);
    if (status == CG_OK && repository)
        status = connect_to(game, repository, &outage, error);
    if (status == CG_OK)
        status = cgi_report(error, cg_game_listen(game, deliver_at_games_end, game, NULL));
    if (status == CG_OK) {
        /* Without a repository the history is for undo; a text file has no room for it. */
        cg_game_keep_history(game, cg_scores_get_kind(repository) != CG_SCORES_TEXT);
        if (outage)
            cgi_house_note(house, "scores will wait until they can be stored: %s",
                           cg_error_get_message(outage));
        else if (repository)
            cg_game_store_scores(game, NULL); /* those of a resumed game */
        cgi_settle_at_start(house, game, repository, outage);
        if (repository)
            keep_copy(house, game);
    }
    cg_error_free(outage);
    if (status == CG_OK && scores)
        *scores = repository;
    else
        cg_scores_free(repository);
    return status;
}

cg_status cg_house_leave(cg_house *house, cg_game *game, cg_error **error)
{
    cg_status status = house ? CGI_READY(game) : CG_INVALID_ARGUMENT;
    if (status != CG_OK)
        return cgi_report(error, status);
    cgi_house_forget_notes(house);
    bool stays = cg_game_get_file(game) && !cgi_state_holds(game);
    cg_error *refusal;
    cg_status stored = stays ? cg_game_store_scores(game, &refusal) : cg_game_leave(game, &refusal);
    size_t refused = game->unsaved.count;
    if (refused > 0)
        cgi_state_set_aside(game);
    /* Scores that could not be set aside are still safe if the game's own file holds them. */
    bool has_file = cg_game_get_file(game);
    status = has_file ? cg_game_release_file(game, stays ? error : NULL) : CG_OK;
    bool is_lost = game->unsaved.count > 0 && (!has_file || status != CG_OK);
    if (!stays || status == CG_OK)
        status = is_lost ? cg_error_set(error, stored, cg_error_get_message(refusal))
                         : cgi_report(error, CG_OK);
    if (refused > 0 && !is_lost)
        cgi_house_note(house, "%zu score%s on this machine, to be delivered by the next game: %s",
                       refused, refused == 1 ? " waits" : "s wait", cg_error_get_message(refusal));
    cg_error_free(refusal);
    return status;
}
