#include "play/session.h"

#include "platform/signals.h"
#include "rules.h"

#include <inttypes.h>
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
    if (flag_value(given, "fair"))
        return cg_game_set_fair(game, error);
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
    const char *station = flag_value(given, "station");
    if (station && cg_game_set_station(game, station, NULL) != CG_OK)
        return refuse_flag(given, "station", error);
    if (cg_game_set_player(game, flag_value(given, "player"), NULL) != CG_OK)
        return refuse_flag(given, "player", error);
    cg_status status = rules_apply(game, given, error);
    return status == CG_OK ? choose_cards(game, given, error) : status;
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
    if (cg_game_get_player(asked) && !cg_name_is_same(player, cg_game_get_player(asked)))
        return set_error(error, CG_INVALID_ARGUMENT, "%s: its game's player is %s, not %s", path,
                         player ? player : "nameless", cg_game_get_player(asked));
    return CG_OK;
}

void session_catch_up(play_session *session)
{
    if (session->is_behind && !cg_game_is_running(session->game))
        session->is_behind = cg_game_set_rules(session->game, session->next_rules.text, NULL);
}

void session_resume(play_session *session, cg_game *found)
{
    session->next_rules = rules_text(session->game);
    session->is_behind = !same(session->next_rules.text, rules_text(found).text);
    cg_game_free(session->game);
    session->game = found;
    session->resumed = true;
}

/* A save does not say whether its rules came from flags or from the settings. Assume flags if it is
 * practice, or if no rules are set now and its repository is not the one in the settings. */
static bool has_own_rules(const cg_game *saved, const play_session *session)
{
    if (cg_game_is_practice(saved))
        return true;
    const char *path = cg_game_get_scores_path(saved);
    if (!path || rules_text(session->game).text[0])
        return false;
    cg_scores *usual;
    cg_house_open_scores(session->given->house, &usual, cg_game_get_name(saved), false, NULL);
    bool is_elsewhere = !same(path, cg_scores_get_path(usual));
    cg_scores_free(usual);
    return is_elsewhere || flag_value(session->given, "scores");
}

/* An exited game's save only holds an unsaved score. Storing the score frees the file for reuse. */
static cg_status clear_away(cg_game *exited, cg_house *house, cg_error **error)
{
    cg_status status = cg_house_start(house, exited, NULL, error);
    if (status == CG_OK)
        status = cg_house_leave(house, exited, error);
    if (status == CG_OK && cg_records_get_count(cg_game_get_unsaved(exited)) > 0)
        status = cg_error_set(error, CG_INVALID_ARGUMENT,
                              "a score waits in this save; give --scores PATH again");
    cg_game_free(exited);
    return status;
}

/* Goes on with the game in the file, or else keeps the session's own there. */
static cg_status use_save(play_session *session, const char *path, cg_error **error)
{
    cg_game *saved;
    cg_status status = cg_game_resume(&saved, path, error);
    if (status == CG_NOT_AVAILABLE || cg_game_get_phase(saved) == CG_PHASE_EXITED) {
        cg_error_free(*error);
        status = saved ? clear_away(saved, session->given->house, error) : CG_OK;
        return status == CG_OK ? cg_game_keep_in_file(session->game, path, error) : status;
    }
    if (status == CG_OK)
        status = check_save(saved, session->game, session->given, error);
    if (status == CG_OK && flag_value(session->given, "fair") && !cg_game_get_commitment(saved))
        status = set_error(error, CG_INVALID_ARGUMENT,
                           "%s: its game has no fair deal; leave out --fair to resume it", path);
    if (status == CG_OK && cg_game_get_station(session->game))
        status = cg_game_set_station(saved, cg_game_get_station(session->game), error);
    if (status != CG_OK) {
        cg_game_free(saved);
        return status;
    }
    bool keeps_its_rules = has_own_rules(saved, session);
    session_resume(session, saved);
    session->is_behind = session->is_behind && !keeps_its_rules;
    session_catch_up(session);
    return CG_OK;
}

cg_status session_open(play_session *session, const game_view *view, const arguments *given,
                       cg_error **error)
{
    *session = (play_session){.given = given};
    cg_status status = cg_house_new_game(given->house, &session->game, view->name, error);
    if (status == CG_OK)
        status = set_up(session->game, given, error);
    if (status == CG_OK && flag_value(given, "save"))
        status = use_save(session, flag_value(given, "save"), error);
    if (status == CG_OK)
        return CG_OK;
    cg_game_free(session->game);
    return *error ? status : cg_error_set(error, status, NULL);
}

cg_status session_start(play_session *session, cg_error **error)
{
    cg_status status =
        cg_house_start(session->given->house, session->game, &session->scores, error);
    session->in_play = status == CG_OK;
    signals_hurry_on_leaving(session->scores);
    return status;
}

const char *session_caveat(const play_session *session)
{
    if (!cg_game_is_practice(session->game))
        return NULL;
    if (session->scores)
        return "this is a practice game, so its score is kept but does not count";
    cg_source source = cg_game_get_source(session->game);
    if (source == CG_SOURCE_UNSEEDED || source == CG_SOURCE_FAIR)
        return "these are not the usual rules, so this is practice and no score is kept; give "
               "--scores PATH for a real game";
    return "this is a practice game, so no score is kept; give --scores PATH to keep them";
}

cg_status session_leave(play_session *session, cg_error **error)
{
    session->in_play = false;
    cg_status status = cg_house_leave(session->given->house, session->game, error);
    session->has_failed = status != CG_OK;
    return status;
}

static void note_lost(const cg_record *record)
{
    int64_t value = cg_record_get_value(record);
    const char *player = cg_record_get_text(record, CG_FIELD_PLAYER);
    const char *comma = player ? ", for " : "";
    if (cg_record_get_kind(record) == CG_RECORD_WIN)
        note("not saved: winner: %s%s%s", cg_side_name((cg_side)value), comma,
             player ? player : "");
    else
        note("not saved: high score %" PRId64 "%s%s", value, comma, player ? player : "");
}

int session_close(play_session *session)
{
    if (session->in_play) {
        cg_error *error;
        cg_status status = session_leave(session, &error);
        note_house(session->given->house);
        if (status != CG_OK)
            report_failure(status, error);
    } else if (!session->resumed && !session->scores) {
        cg_game_leave(session->game, NULL); /* so a start that failed leaves no new save behind */
    }
    const cg_records *unsaved = cg_game_get_unsaved(session->game);
    for (size_t i = 0; session->has_failed && i < cg_records_get_count(unsaved); i++)
        note_lost(cg_records_get(unsaved, i));
    signals_hurry_on_leaving(NULL);
    cg_game_free(session->game);
    cg_scores_free(session->scores);
    return session->has_failed ? EXIT_FAILED : EXIT_DONE;
}
