/* Ending interrupted games, and delivering the scores that wait. */
#include "core/array.h"
#include "house/state_folder.h"
#include "platform/file.h"

#include <inttypes.h>

/* A repository that some file names. After one refusal nothing waits for it again, or a server that
 * is down would cost a timeout for every game. */
typedef struct {
    cg_scores *scores;
    cg_status status;
    cg_error *refusal;
    uint64_t waiting;
} destination;

typedef struct {
    cg_house *house;
    const cg_game *starting; /* NULL to settle every station */
    const cg_scores *out_of_reach;
    const cg_error *why_out_of_reach;
    bool divert;
    destination *destinations;
    size_t count;
    size_t room;
    uint64_t recorded;
    uint64_t delivered; /* those of them that had ended already */
    cg_status status;   /* of the first failure */
} sweep;

static void fail(sweep *all, cg_status status) { all->status = all->status ? all->status : status; }

static void give_up_on(destination *place, cg_status status, const cg_error *why)
{
    if (place->status != CG_OK)
        return;
    place->status = cg_error_set(&place->refusal, status, cg_error_get_message(why));
    cg_scores_set_timeout(place->scores, 0);
}

/* `named` is NULL for the house's own repository. */
static cg_status find_destination(sweep *all, destination **found, const char *named,
                                  const cg_game *game, cg_error **error)
{
    cg_scores *scores;
    cg_status status = cgi_house_open_destination(all->house, &scores, named, game, error);
    if (status != CG_OK)
        return status;
    const char *path = cg_scores_get_path(scores);
    for (size_t i = 0; i < all->count; i++) {
        if (cgi_is_destination(all->destinations[i].scores, path)) {
            *found = &all->destinations[i];
            cg_scores_free(scores);
            return CG_OK;
        }
    }
    destination *grown =
        cgi_array_grow(all->destinations, &all->room, all->count + 1, sizeof *grown);
    if (!grown) {
        cg_scores_free(scores);
        return cgi_report(error, CG_OUT_OF_MEMORY);
    }
    all->destinations = grown;
    *found = &grown[all->count++];
    **found = (destination){.scores = scores};
    cg_error *why = NULL;
    if (cgi_is_destination(all->out_of_reach, path))
        give_up_on(*found, CG_IO_ERROR, all->why_out_of_reach);
    else if ((status = cg_scores_prepare(scores, &why)) != CG_OK)
        give_up_on(*found, status, why);
    cg_error_free(why);
    return CG_OK;
}

/* Ends the game and stores its scores in `named`. If they are refused, `*refused` is that place. */
static cg_status leave_to(sweep *all, cg_game *game, const char *named, destination **refused,
                          cg_error **error)
{
    destination *place = NULL;
    *refused = NULL;
    cg_status status = find_destination(all, &place, named, game, error);
    if (!place)
        return status;
    status = cg_game_set_scores(game, place->scores);
    if (status != CG_OK)
        return cgi_report(error, status);
    cg_error *why;
    status = cg_game_leave(game, &why);
    if (status != CG_OK) {
        give_up_on(place, status, why);
        *refused = place;
    }
    cg_error_free(why);
    return CG_OK;
}

static cg_status finish(sweep *all, cg_game *game, cgi_state_file file, cg_error **error)
{
    uint64_t open = cgi_count_open(game);
    uint64_t ended = cg_records_get_count(cg_game_get_unsaved(game));
    if (open == 0)
        return cg_game_leave(game, error);
    destination *refused;
    cg_status status =
        leave_to(all, game, cg_game_get_scores_path(game), &refused, all->divert ? NULL : error);
    if (all->divert && (status != CG_OK || refused))
        status = leave_to(all, game, NULL, &refused, error);
    if (status != CG_OK)
        return status;
    const char *player = cg_game_get_player(game);
    if (open > ended)
        cgi_house_note(all->house, "ended an interrupted game of %s%s%s", cg_game_get_title(game),
                       player ? ", played by " : "", player ? player : "");
    if (refused) {
        refused->waiting += open;
        if (file.kind == CGI_STATE_COPY)
            cgi_state_set_aside(game);
        return CG_OK;
    }
    all->recorded += open;
    all->delivered += ended;
    if (file.kind == CGI_STATE_DATABASE) /* a game removes its own file */
        cgi_file_remove(file.path);
    return CG_OK;
}

/* Another station's game is left for its player to resume. Scores that name no repository would go
 * to this start's, so they must at least come from the same station and the same kind of play. */
static bool is_ours(const sweep *all, const cg_game *game)
{
    if (!all->starting || (cgi_count_open(game) == 0 && !cg_game_is_running(game)))
        return true;
    bool is_here = cgi_same_text(cg_game_get_station(game), cg_game_get_station(all->starting));
    if (cg_game_get_scores_path(game))
        return is_here || !cg_game_is_running(game);
    return is_here && cg_game_is_practice(game) == cg_game_is_practice(all->starting);
}

/* Reads the file before locking it, so as not to block another station that is resuming it. */
static bool settle_file(cgi_state_file file, void *context)
{
    sweep *all = context;
    cg_game *game;
    cg_error *why;
    cg_status status = cgi_state_load(&game, file, false, &why);
    if (status == CG_OK && is_ours(all, game)) {
        cg_game_free(game);
        status = cgi_state_load(&game, file, true, &why);
    }
    bool is_in_other_hands = status == CG_BUSY || status == CG_NOT_AVAILABLE;
    if (status == CG_OK && is_ours(all, game))
        status = finish(all, game, file, &why);
    if (status != CG_OK && !is_in_other_hands) {
        cgi_house_note(all->house, "cannot settle %s: %s", file.path, cg_error_get_message(why));
        fail(all, status);
    }
    cg_error_free(why);
    cg_game_free(game);
    return true;
}

static void settle_all(sweep *all)
{
    cg_error *why;
    cg_status status = cgi_state_visit(CGI_STATE_ANY, settle_file, all, &why);
    if (status != CG_OK)
        cgi_house_note(all->house, "%s", cg_error_get_message(why));
    fail(all, status);
    cg_error_free(why);
    if (all->delivered > 0)
        cgi_house_note(all->house, "delivered %" PRIu64 " waiting score%s", all->delivered,
                       all->delivered == 1 ? "" : "s");
    for (size_t i = 0; i < all->count; i++) {
        destination *place = &all->destinations[i];
        if (place->waiting > 0) {
            cgi_house_note(all->house, "%" PRIu64 " score%s: %s", place->waiting,
                           place->waiting == 1 ? " still waits" : "s still wait",
                           cg_error_get_message(place->refusal));
            fail(all, place->status);
        }
        cg_error_free(place->refusal);
        cg_scores_free(place->scores);
    }
    free(all->destinations);
}

void cgi_settle_at_start(cg_house *house, const cg_game *starting, cg_scores *scores,
                         const cg_error *refusal)
{
    settle_all(&(sweep){house, starting, refusal ? scores : NULL, .why_out_of_reach = refusal});
}

cg_status cg_house_settle(cg_house *house, bool divert, uint64_t *recorded, cg_error **error)
{
    if (!house)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cgi_house_forget_notes(house);
    sweep all = {house, .divert = divert};
    settle_all(&all);
    if (recorded)
        *recorded = all.recorded;
    if (all.status != CG_OK)
        return cg_error_set(error, all.status, "Some games could not be settled.");
    return cgi_report(error, CG_OK);
}

static bool deliver_file(cgi_state_file file, void *scores)
{
    cg_game *game;
    bool is_taking = true;
    if (cgi_state_load(&game, file, true, NULL) == CG_OK &&
        cgi_is_destination(scores, cg_game_get_scores_path(game)))
        is_taking = cg_game_set_scores(game, scores) == CG_OK && cg_game_leave(game, NULL) == CG_OK;
    cg_game_free(game);
    return is_taking;
}

void cgi_deliver_waiting(cg_scores *scores)
{
    cgi_state_visit(CGI_STATE_WAITING, deliver_file, scores, NULL);
}
