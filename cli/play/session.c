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
    if (flag_value(given, "cards"))
        return stack_cards(game, flag_value(given, "cards"), error);
    if (!flag_value(given, "seed"))
        return CG_OK;
    if (!parse_number(flag_value(given, "seed"), UINT64_MAX, &seed))
        return refuse_flag(given, "seed", error);
    return cg_game_set_seed(game, seed);
}

static cg_status open_scores(play_session *session, const game_view *view, const arguments *given,
                             cg_error **error)
{
    const char *path = flag_value(given, "scores");
    bool practice =
        flag_value(given, "seed") || flag_value(given, "cards") || rules_of(session->game).text[0];
    if (practice && !path)
        return cg_game_keep_history(session->game, true);
    cg_status status = path ? cg_scores_open(&session->scores, path, error)
                            : view_open_scores(view, &session->scores, true, error);
    signals_hurry_on_leaving(session->scores);
    if (status == CG_OK)
        status = cg_scores_prepare(session->scores, error);
    return status == CG_OK ? cg_game_set_scores(session->game, session->scores) : status;
}

static void release(play_session *session)
{
    signals_hurry_on_leaving(NULL);
    cg_game_free(session->game);
    cg_scores_free(session->scores);
    *session = (play_session){0};
}

cg_status session_open(play_session *session, const game_view *view, const arguments *given,
                       cg_error **error)
{
    *session = (play_session){0};
    cg_status status = cg_game_new(&session->game, view->name);
    if (status == CG_OK)
        status = rules_apply(session->game, given, error);
    if (status == CG_OK)
        status = choose_cards(session->game, given, error);
    if (status == CG_OK)
        status = open_scores(session, view, given, error);
    if (status != CG_OK)
        release(session);
    return status == CG_OUT_OF_MEMORY && !*error ? cg_error_set(error, status, NULL) : status;
}

/* Each is printed as the line that a text score file would have, so it can be added by hand. */
static void print_unsaved(const cg_records *unsaved)
{
    for (size_t i = 0; i < cg_records_get_count(unsaved); i++) {
        const cg_record *record = cg_records_get(unsaved, i);
        int64_t value = cg_record_get_value(record);
        if (cg_record_get_kind(record) == CG_RECORD_WIN)
            note("not saved: winner: %s", cg_side_name((cg_side)value));
        else
            note("not saved: high score %" PRId64, value);
    }
}

int session_close(play_session *session)
{
    cg_error *error;
    cg_status status = cg_game_leave(session->game, &error);
    if (status != CG_OK) {
        report_failure(status, error);
        print_unsaved(cg_game_get_unsaved(session->game));
    }
    release(session);
    return status == CG_OK ? EXIT_DONE : EXIT_FAILED;
}
