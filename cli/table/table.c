#include "table/table.h"

#include "platform/signals.h"
#include "table/screens.h"
#include "table/terminal.h"

bool table_is_available(void) { return terminal_is_capable(); }

/* Gives the terminal back first, so that the words stay on the screen. */
static int report(const arguments *given, const play_end *end)
{
    terminal_release();
    if (end->news.text[0])
        note("%s", end->news.text);
    return end->status == CG_OK ? EXIT_DONE : report_refusal(given, end->status, end->error);
}

int table_play(play_session *session)
{
    if (!terminal_open())
        return EXIT_FAILED;
    play_end end = run_play_screen(session);
    int status = report(session->given, &end);
    terminal_close();
    return status;
}

enum { BACK_TO_MENU = -1 };

/* Returns the exit status, or BACK_TO_MENU with anything to tell in `news`. */
static int play_from_menu(const game_view *view, const arguments *given, const char *player,
                          paragraph *news)
{
    play_session session;
    play_end end = {0};
    if (session_open(&session, view, given, &end.error) == CG_OK) {
        if (cg_game_set_player(session.game, player[0] ? player : NULL, &end.error) == CG_OK)
            end = run_play_screen(&session);
        if (end.quitting || session.has_failed) {
            report(given, &end);
            return session_close(&session);
        }
        session_close(&session);
    }
    append(news, "%s%s", end.news.text, cg_error_get_message(end.error));
    cg_error_free(end.error);
    return BACK_TO_MENU;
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
