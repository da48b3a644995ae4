#include "table/screens.h"

#include "table/input.h"
#include "table/play_view.h"

#include <string.h>

/* The ticker comes to rest, so that a table left alone uses no processor time. */
enum { TICKER_STEPS = 60, TICKER_STEP_MS = 70 };
enum { DEAL_MS = 300 };

typedef struct {
    cg_game *game;
    play_session *session;
    bool quitting;
    play_view view;
} play_screen;

/* Gives an answer's key, or Q when it is time to leave. */
static int ask(play_view *view, const question *asked)
{
    char letters[] = {(char)asked->answers[0].key, (char)asked->answers[1].key,
                      asked->offers_quit ? 'Q' : '\0', '\0'};
    int answer = 0;
    input_ask();
    view->scene.asking = true;
    while (!answer) {
        draw_play_view(view, asked);
        keypress press = input_read(letters, TAKES_NOTHING, NEVER);
        if (press.key == PRESSED_LEAVE)
            answer = 'Q';
        else if (press.key == PRESSED_ENTER || press.key == PRESSED_ESCAPE)
            answer = asked->safe_key;
        else if (keypress_is_one_of(press, letters))
            answer = press.key;
        else
            input_unused(press);
    }
    view->scene.asking = false;
    return answer;
}

/* Asks the player to confirm, if a game is running. */
static bool may_end(play_screen *screen, const char *action, const char *fate)
{
    if (!cg_game_is_running(screen->game))
        return true;
    paragraph words = {""};
    append(&words, "%s, and %s?", action, fate);
    question asked = {
        words.text, {{.key = 'Y', .label = "Yes"}, {.key = 'N', .label = "No"}}, .safe_key = 'N'};
    int answer = ask(&screen->view, &asked);
    screen->quitting = answer == 'Q';
    return answer == 'Y';
}

static void run(play_screen *screen, cg_command command)
{
    table_scene *scene = &screen->view.scene;
    bool ends = !scene_button(scene, command).is_move && cg_game_is_legal(screen->game, command);
    if (ends && !may_end(screen, cg_command_label(command), "end this game"))
        return;
    scene->news = (paragraph){""};
    cg_error *error;
    const char *text = scene->field.text;
    cg_status status = cg_game_run(screen->game, command, text, strlen(text), &error);
    if (status != CG_OK && status != CG_INVALID_BET) /* the board explains a refused bet */
        append(status == CG_NOT_AVAILABLE ? &screen->view.note : &scene->news, "%s",
               cg_error_get_message(error));
    cg_error_free(error);
    scene->field.selected = scene->field.selected || cg_command_takes_text(command);
    if (ends)
        scene->field = (text_field){0};
    if (status == CG_OK)
        screen->view.ticker_steps =
            cg_game_get_phase(screen->game) == CG_PHASE_OVER ? TICKER_STEPS : 0;
}

static void quit(play_screen *screen)
{
    const char *fate = "end this game";
    if (flag_value(screen->session->given, "save"))
        fate = "keep this game";
    else if (cg_game_would_forfeit(screen->game))
        fate = "forfeit this hand to the computer";
    if (may_end(screen, "Quit", fate))
        screen->quitting = true;
}

static void take(play_screen *screen, keypress press)
{
    play_view *view = &screen->view;
    cg_command command = scene_command(&view->scene, press.key);
    view->note = (paragraph){""};
    scene_look(&view->scene); /* any key finishes a deal */
    if (press.key == 'Q')
        quit(screen);
    else if (press.key == 'U' && cg_game_undo(screen->game) == CG_OK)
        view->ticker_steps = 0;
    else if (press.key == 'U')
        append(&view->note, "Undo is not available now.");
    else if (press.key == '?' && view->offers_hints)
        view->hints = !view->hints;
    else if (command != CG_COMMAND_NONE)
        run(screen, command);
    else if (scene_takes_text(&view->scene) && field_edit(&view->scene.field, press))
        view->scene.refusal = CG_VERDICT_NONE;
    else
        input_unused(press);
    session_catch_up(screen->session);
    if (!scene_is_dealing(&view->scene))
        scene_look(&view->scene);
}

/* A deal is timed from its key or its last frame, so that a slow disk or terminal does not keep
 * the moves dimmed for longer. */
static int64_t next_frame(const play_view *view, int64_t since)
{
    if (scene_is_dealing(&view->scene))
        return since + DEAL_MS / view->scene.dealt_count;
    return view->ticker_steps > 0 ? input_now() + TICKER_STEP_MS : NEVER;
}

static void play(play_screen *screen)
{
    play_view *view = &screen->view;
    paragraph letters = {"QU?"};
    cg_command command;
    for (size_t i = 0; (command = cg_game_command_at(screen->game, i)) != CG_COMMAND_NONE; i++)
        append(&letters, "%c", scene_button(&view->scene, command).key);
    int64_t frame_at = NEVER;
    while (!screen->quitting && cg_game_get_phase(screen->game) != CG_PHASE_EXITED) {
        draw_play_view(view, NULL);
        typing takes = scene_takes_text(&view->scene) ? TAKES_BET : TAKES_NOTHING;
        keypress press = input_read(letters.text, takes, frame_at);
        if (press.key == PRESSED_NOTHING)
            continue;
        int64_t since = press.key == PRESSED_TIMEOUT ? frame_at : input_now();
        if (press.key == PRESSED_LEAVE)
            screen->quitting = true;
        else if (press.key != PRESSED_TIMEOUT)
            take(screen, press);
        else if (scene_is_dealing(&view->scene))
            scene_deal_one(&view->scene);
        else
            view->ticker_steps--;
        frame_at = next_frame(view, since);
    }
}

/* False if the player quits instead, which leaves the game for the next start. */
static bool offer_interrupted(play_session *session)
{
    cg_game *found;
    cg_house_find_interrupted(session->given->house, &found, session->game);
    if (!found)
        return true;
    const char *ending = "End it and record its score";
    if (!cg_game_is_legal(found, CG_COMMAND_EXIT))
        ending = cg_game_would_forfeit(found) ? "Forfeit it" : "End it";
    /* The key that ends the game is not E, which lies next to R. */
    question asked = {"This game was interrupted.",
                      {{.key = 'R', .label = "Resume"}, {.key = 'X', .label = ending}},
                      .safe_key = 'R',
                      .offers_quit = true};
    play_view view = {.scene.game = found, .recorded = true};
    scene_look(&view.scene);
    int answer = ask(&view, &asked);
    if (answer == 'R')
        session_resume(session, found);
    else
        cg_game_free(found); /* starting the new game ends and records the interrupted one */
    return answer != 'Q';
}

static void add_notes(paragraph *news, const cg_house *house)
{
    for (size_t i = 0; cg_house_note_at(house, i); i++)
        append(news, "%s%s", news->text[0] ? "; " : "", cg_house_note_at(house, i));
}

play_end run_play_screen(play_session *session)
{
    play_end end = {.quitting = !session->resumed && !offer_interrupted(session)};
    if (end.quitting || (end.status = session_start(session, &end.error)) != CG_OK)
        return end;
    const cg_house *house = session->given->house;
    play_screen screen = {.game = session->game,
                          .session = session,
                          .view = {.scene.game = session->game,
                                   .recorded = session->scores,
                                   .offers_hints = cg_house_offers_hints(house)}};
    table_scene *scene = &screen.view.scene;
    add_notes(&scene->news, house);
    scene_look(scene);
    cg_token token;
    end.status = cg_game_listen(screen.game, scene_hear, scene, &token);
    if (end.status != CG_OK)
        return end;
    play(&screen);
    end.quitting = screen.quitting;
    if (end.quitting) /* the screen showed this news, so it need not be printed too */
        scene->news = (paragraph){""};
    end.status = session_leave(session, &end.error);
    cg_game_unlisten(screen.game, token);
    end.news = scene->news;
    add_notes(&end.news, house);
    return end;
}
