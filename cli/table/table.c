#include "table/table.h"

#include "platform/signals.h"
#include "table/menu_screen.h"
#include "table/play_screen.h"
#include "table/scores_screen.h"
#include "table/terminal.h"

bool table_is_available(void) { return terminal_is_capable(); }

int table_play(play_session *session)
{
    if (!terminal_open())
        return EXIT_FAILED;
    cg_status status = run_play_screen(session);
    terminal_close();
    return status == CG_OK ? EXIT_DONE : report_failure(status, NULL);
}

enum { BACK_TO_MENU = -1 };

/* Returns BACK_TO_MENU, with `problem` set if the game could not start, or the exit status. */
static int play_from_menu(const game_view *view, const arguments *given, const name_field *player,
                          cg_error **problem)
{
    play_session session;
    if (session_open(&session, view, given, problem) != CG_OK)
        return BACK_TO_MENU;
    cg_status status = name_field_apply(player, session.game, NULL);
    if (status == CG_OK)
        status = run_play_screen(&session);
    if (status != CG_OK)
        cg_error_set(problem, status, NULL);
    bool leaving = status == CG_OK && cg_game_get_phase(session.game) != CG_PHASE_EXITED;

    /* Closing prints the scores that it cannot store, and they must stay on the screen. */
    if (leaving || cg_records_get_count(cg_game_get_unsaved(session.game)) > 0)
        terminal_release();
    int closed = session_close(&session);
    return leaving || closed != EXIT_DONE ? closed : BACK_TO_MENU;
}

int table_menu(const arguments *given)
{
    signals_catch();
    if (!terminal_open())
        return EXIT_FAILED;
    name_field player = {""};
    if (flag_value(given, "player"))
        snprintf(player.text, sizeof player.text, "%s", flag_value(given, "player"));
    menu_item chosen = 0;
    cg_error *problem = NULL;
    int next = BACK_TO_MENU;
    while (next == BACK_TO_MENU) {
        chosen =
            run_menu_screen(chosen, !given->house.no_admin, &player, cg_error_get_message(problem));
        cg_error_free(problem);
        problem = NULL;
        if (chosen == MENU_QUIT)
            next = EXIT_DONE;
        else if (chosen == MENU_SCORES)
            next = run_scores_screen(given) ? BACK_TO_MENU : EXIT_DONE;
        else
            next = play_from_menu(views[chosen], given, &player, &problem);
    }
    cg_error_free(problem);
    terminal_close();
    return next;
}
