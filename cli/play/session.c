#include "play/session.h"

#include "platform/signals.h"
#include "play/unsaved.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

static cg_status stack_cards(cg_game *game, const char *list, cg_error **error)
{
    cg_card *cards = calloc(strlen(list), sizeof *cards);
    cg_status status = cards ? CG_OK : CG_OUT_OF_MEMORY;
    size_t count = 0;
    for (bool more = true; more && status == CG_OK; count++) {
        list += strspn(list, " ");
        int length = (int)strcspn(list, ",");
        figure name;
        snprintf(name.text, sizeof name.text, "%.*s", length, list);
        if (cg_card_parse(&cards[count], name.text) != CG_OK)
            status = set_error(error, CG_INVALID_ARGUMENT,
                               "--cards has \"%s\", which is not a card; write a rank (2 to 10, J, "
                               "Q, K or A) and a suit (C, D, H or S), such as 7S,10H,AD",
                               name.text);
        more = list[length] == ',';
        list += length + more;
    }
    if (status == CG_OK)
        status = cg_game_set_cards(game, cards, count);
    free(cards);
    return status;
}

static cg_status choose_cards(cg_game *game, const arguments *given, cg_error **error)
{
    uint64_t seed;
    if (flag_value(given, "cards"))
        return stack_cards(game, flag_value(given, "cards"), error);
    if (!flag_value(given, "seed"))
        return CG_OK;
    if (!parse_number(flag_value(given, "seed"), UINT64_MAX, &seed))
        return refuse_flag(given, "seed", error);
    return cg_game_set_seed(game, seed);
}

/* The game that the command line and the settings describe. */
static cg_status set_up(cg_game *game, const arguments *given, cg_error **error)
{
    const setting *at_home = settings_find(&given->house, "general", "station");
    const char *station = flag_value(given, "station");
    cg_status status = rules_apply(game, given, error);
    if (status == CG_OK)
        status = choose_cards(game, given, error);
    if (status != CG_OK)
        return status;
    if (cg_game_set_player(game, flag_value(given, "player"), NULL) != CG_OK)
        return refuse_flag(given, "player", error);
    if (cg_game_set_station(game, station || !at_home ? station : at_home->value, NULL) != CG_OK)
        return refuse_flag(given, "station", error);
    return cg_game_set_practice(game, flag_value(given, "seed") || flag_value(given, "cards") ||
                                          !rules_are_usual(game, &given->house));
}

/* What the command line leaves unsaid, the save decides. */
static cg_status check_save(const cg_game *saved, const cg_game *asked, const arguments *given,
                            cg_error **error)
{
    const char *path = flag_value(given, "save");
    const char *player = cg_game_get_player(saved);
    if (!same(cg_game_get_name(saved), cg_game_get_name(asked)))
        return set_error(error, CG_INVALID_ARGUMENT, "%s: it holds a game of %s", path,
                         cg_game_get_name(saved));
    if (rules_are_flagged(asked, given) && !same(rules_of(saved).text, rules_of(asked).text))
        return set_error(
            error, CG_INVALID_ARGUMENT,
            "%s: its game is under %s, not %s; leave out the rule options to resume it", path,
            rules_of(saved).text, rules_of(asked).text);
    if (cg_game_get_player(asked) && !same(player, cg_game_get_player(asked)))
        return set_error(error, CG_INVALID_ARGUMENT, "%s: its game's player is %s, not %s", path,
                         player ? player : "nameless", cg_game_get_player(asked));
    return CG_OK;
}

static cg_status open_scores(play_session *session, const game_view *view, cg_error **error)
{
    const arguments *given = session->given;
    signals_hurry_on_leaving(NULL);
    cg_scores_free(session->scores);
    session->scores = NULL;
    if (cg_game_is_practice(session->game) && !flag_value(given, "scores"))
        return CG_OK;
    const char *path = scores_named(given);
    cg_status status = path ? cg_scores_open(&session->scores, path, error)
                            : view_open_scores(view, &session->scores, true, error);
    signals_hurry_on_leaving(session->scores);
    return status == CG_OK ? cg_scores_prepare(session->scores, error) : status;
}

cg_status session_equip(const play_session *session, cg_game *game)
{
    /* Without a repository the history is for undo; a text file has no room for it. */
    cg_status status =
        cg_game_keep_history(game, cg_scores_get_kind(session->scores) != CG_SCORES_TEXT);
    return status == CG_OK ? cg_game_set_scores(game, session->scores) : status;
}

static cg_status attach_scores(play_session *session, const game_view *view, cg_error **error)
{
    cg_status status = open_scores(session, view, error);
    return status == CG_OK ? session_equip(session, session->game) : status;
}

/* Sets `resumed` if the file holds a game to go on with. */
static cg_status resume(play_session *session, const game_view *view, const char *path,
                        cg_error **error)
{
    cg_game *asked = session->game, *saved;
    cg_status status = cg_game_resume(&saved, path, error);
    if (status == CG_NOT_AVAILABLE) {
        cg_error_free(*error);
        *error = NULL;
        return CG_OK;
    }
    if (status != CG_OK)
        return status;
    /* Its player has left, so whoever comes next need only let its last score be stored. */
    bool exited = cg_game_get_phase(saved) == CG_PHASE_EXITED;
    session->game = saved;
    status = exited ? CG_OK : check_save(saved, asked, session->given, error);
    if (status == CG_OK && cg_game_get_station(asked))
        status = cg_game_set_station(saved, cg_game_get_station(asked), error);
    if (status == CG_OK)
        status = attach_scores(session, view, error);
    if (status == CG_OK && !session->scores && cg_records_get_count(cg_game_get_unsaved(saved)) > 0)
        status = set_error(error, CG_INVALID_ARGUMENT,
                           "%s: a practice score waits in it; give --scores PATH again", path);
    if (status == CG_OK && exited)
        status = cg_game_store_scores(saved, error);
    else if (status == CG_OK)
        cg_game_store_scores(saved, NULL); /* if it fails, the game goes on and tries again */
    session->resumed = !exited;
    session->game = exited ? asked : saved;
    cg_game_free(exited ? saved : asked);
    return status;
}

static void release(play_session *session)
{
    signals_hurry_on_leaving(NULL);
    cg_game_free(session->lost);
    cg_game_free(session->game);
    cg_scores_free(session->scores);
    *session = (play_session){0};
}

cg_status session_open(play_session *session, const game_view *view, const arguments *given,
                       cg_error **error)
{
    *session = (play_session){.given = given};
    const char *save = flag_value(given, "save");
    cg_status status = cg_game_new(&session->game, view->name);
    if (status == CG_OK)
        status = set_up(session->game, given, error);
    if (status == CG_OK && save)
        status = resume(session, view, save, error);
    if (status == CG_OK && !session->resumed)
        status = attach_scores(session, view, error);
    if (status == CG_OK && save && !session->resumed)
        status = cg_game_keep_in_file(session->game, save, error);
    if (status == CG_OK)
        rules_catch_up(session->game, &given->house);
    else
        release(session);
    return status != CG_OK && !*error ? cg_error_set(error, status, NULL) : status;
}

int session_close(play_session *session)
{
    cg_error *error;
    cg_status status = flag_value(session->given, "save")
                           ? cg_game_store_scores(session->game, &error)
                           : cg_game_leave(session->game, &error);
    if (status != CG_OK) {
        report_failure(status, error);
        set_unsaved_aside(session->game, session->scores);
    }
    release(session);
    return status == CG_OK ? EXIT_DONE : EXIT_FAILED;
}
