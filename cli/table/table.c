#include "table/table.h"

#include "platform/signals.h"
#include "table/screens.h"
#include "table/terminal.h"

bool table_is_available(void) { return terminal_is_capable(); }

int table_play(play_session *session)
{
    if (!terminal_open())
        return EXIT_FAILED;
    cg_error *error = NULL;
    cg_status status = run_play_screen(session, &error);
    terminal_close();
    return status == CG_OK ? EXIT_DONE : report_refusal(session->given, status, error);
}

enum { BACK_TO_MENU = -1 };

static int back_to_menu(paragraph *news, cg_error *error)
{
    append(news, "%s", cg_error_get_message(error));
    cg_error_free(error);
    return BACK_TO_MENU;
}

/* Returns the exit status, or BACK_TO_MENU with anything to tell in `news`. */
static int play_from_menu(const game_view *view, const arguments *given, const char *player,
                          paragraph *news)
{
    play_session session;
    cg_error *error = NULL;
    if (session_open(&session, view, given, &error) != CG_OK)
        return back_to_menu(news, error);
    if (cg_game_set_player(session.game, player[0] ? player : NULL, &error) != CG_OK ||
        run_play_screen(&session, &error) != CG_OK) {
        session_close(&session);
        return back_to_menu(news, error);
    }
    bool exited = cg_game_get_phase(session.game) == CG_PHASE_EXITED;
    if (exited && session_leave(&session, &error) == CG_OK) {
        *news = notes_of(given->house);
        session_close(&session);
        return BACK_TO_MENU;
    }
    /* Closing prints the scores that it cannot store, and they must stay on the screen. */
    terminal_release();
    if (exited)
        report_failure(CG_IO_ERROR, error);
    return session_close(&session);
}

int table_menu(const arguments *given)
{
    signals_catch();
    if (!terminal_open())
        return EXIT_FAILED;
    text_field player = {0};
    if (flag_value(given, "player"))
        snprintf(player.text, sizeof player.text, "%s", flag_value(given, "player"));
    menu_item chosen = 0;
    paragraph news = {""};
    int next = BACK_TO_MENU;
    while (next == BACK_TO_MENU) {
        chosen = run_menu_screen(chosen, cg_house_offers_admin(given->house), &player, news.text);
        news = (paragraph){""};
        if (chosen == MENU_QUIT)
            next = EXIT_DONE;
        else if (chosen == MENU_SCORES)
            next = run_scores_screen(given) ? BACK_TO_MENU : EXIT_DONE;
        else
            next = play_from_menu(views[chosen], given, player.text, &news);
    }
    terminal_close();
    return next;
}
