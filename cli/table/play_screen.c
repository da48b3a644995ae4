#include "table/play_screen.h"

#include "rules.h"
#include "table/canvas.h"
#include "table/input.h"
#include "table/keys.h"
#include "table/play_view.h"

#include <string.h>

/* The ticker comes to rest, so that a table left alone uses no processor time. */
enum { TICKER_STEPS = 60, TICKER_STEP_MS = 70 };
enum { SHORTEST_DEAL_MS = 450, CARD_MS = 150 };

typedef struct {
    cg_game *game;
    const house_settings *house;
    bool stays_saved; /* quitting does not end the game */
    bool quitting;
    play_view view;
    keypress in_question; /* while the scene is asking */
} play_screen;

/* Whether the key would end a running game. */
static bool needs_asking(const play_screen *screen, int key)
{
    cg_command command = command_of(screen->game, key);
    bool ends = command == CG_COMMAND_RESET || command == CG_COMMAND_EXIT;
    return cg_game_is_running(screen->game) &&
           (key == 'Q' || (ends && cg_game_is_legal(screen->game, command)));
}

static void draw(const play_screen *screen)
{
    int key = screen->in_question.key;
    paragraph words = {""};
    if (key == 'Q')
        append(&words, "Quit, and %s this game?", screen->stays_saved ? "keep" : "end");
    else
        append(&words, "%s, and end this game?", cg_command_label(command_of(screen->game, key)));
    question asked = {words.text, {{'Y', "Yes"}, {'N', "No"}}};
    draw_play_view(&screen->view, screen->view.scene.asking ? &asked : NULL);
}

static void forget(cg_error **error)
{
    cg_error_free(*error);
    *error = NULL;
}

static void run(play_screen *screen, cg_command command)
{
    play_view *view = &screen->view;
    const char *bet = view->field.text;
    forget(&view->scene.out_of_date);
    view->failure_status = cg_game_run(screen->game, command, bet, strlen(bet), &view->failure);
    if (view->failure_status == CG_INVALID_BET) /* the field gives the reason */
        forget(&view->failure);
    if (view->failure)
        return;
    view->field.selected = view->field.selected || command == CG_COMMAND_BET;
    if (command == CG_COMMAND_RESET)
        view->field = (bet_field){0};
    view->ticker_steps = cg_game_get_phase(screen->game) == CG_PHASE_OVER ? TICKER_STEPS : 0;
}

static void perform(play_screen *screen, int key)
{
    if (key == 'Q')
        screen->quitting = true;
    else if (key == 'U' && cg_game_undo(screen->game) == CG_OK)
        screen->view.ticker_steps = 0;
    else
        run(screen, command_of(screen->game, key));
    rules_catch_up(screen->game, screen->house);
    if (!scene_is_dealing(&screen->view.scene))
        scene_look(&screen->view.scene);
}

static bool acts_now(const play_screen *screen, int key)
{
    return key == 'Q' || (key == 'U' && cg_game_can_undo(screen->game)) ||
           cg_game_is_legal(screen->game, command_of(screen->game, key));
}

/* While a bet can be typed, a letter is a command only if it stands alone. One that asks first need
 * not wait to see, since its question gives way to a word. */
static bool is_typing(const play_screen *screen, keypress press)
{
    if (!cg_game_is_legal(screen->game, CG_COMMAND_BET) || !bet_field_takes(press) ||
        !canvas_fits())
        return false;
    return !acts_now(screen, press.key) || bet_field_holds_word(&screen->view.field) ||
           (!needs_asking(screen, press.key) && input_starts_word(press));
}

static void type(play_screen *screen, keypress press)
{
    bet_field_edit(&screen->view.field, press);
    screen->view.scene.refusal = CG_VERDICT_NONE;
}

static void answer(play_screen *screen, keypress press)
{
    keypress asked = screen->in_question;
    screen->view.scene.asking = press.key == asked.key;
    if (press.key == 'Y' || press.key == 'N' || press.key == asked.key ||
        !keypress_is_text(press)) {
        input_drop_repeats_and_enter(press);
        if (press.key == 'Y')
            perform(screen, asked.key);
    } else if (cg_game_is_legal(screen->game, CG_COMMAND_BET)) {
        if (!asked.clicked)
            type(screen, asked);
        type(screen, press);
    } else {
        input_drop_word();
    }
}

/* What follows a stray letter or digit is the rest of its word: "150" must not bet 50. */
static void ignore(const play_screen *screen, keypress press)
{
    bool in_word = keypress_is_letter(press) || (press.key >= '0' && press.key <= '9');
    if (in_word && !acts_now(screen, press.key))
        input_drop_word();
    else
        input_drop_repeats(press);
}

static void command(play_screen *screen, keypress press)
{
    bool is_arrow = press.key == PRESSED_UP || press.key == PRESSED_DOWN;
    bool is_known =
        acts_now(screen, press.key) || command_of(screen->game, press.key) != CG_COMMAND_NONE;
    if (!is_known || (is_arrow && input_is_burst(press))) {
        ignore(screen, press);
        return;
    }
    input_drop_repeats(press);
    screen->in_question = press;
    screen->view.scene.asking = needs_asking(screen, press.key);
    if (!screen->view.scene.asking)
        perform(screen, press.key);
}

/* Where no bet can be typed, "hundred" must still not guess Higher. */
static bool is_stray_word(const play_screen *screen, keypress press)
{
    return !cg_game_is_legal(screen->game, CG_COMMAND_BET) && !needs_asking(screen, press.key) &&
           acts_now(screen, press.key) && input_starts_quick_word(press);
}

static void take(play_screen *screen, keypress press)
{
    play_view *view = &screen->view;
    forget(&view->failure);
    if (scene_is_dealing(&view->scene)) {
        scene_look(&view->scene);
        ignore(screen, press);
    } else if (view->scene.asking) {
        answer(screen, press);
    } else if (press.key == '?' && view->offers_hints) {
        view->hints = !view->hints;
    } else if (is_typing(screen, press)) {
        type(screen, press);
    } else if (is_stray_word(screen, press)) {
        input_drop_word();
    } else {
        command(screen, press);
    }
}

static int timeout_of(const play_view *view)
{
    if (!scene_is_dealing(&view->scene))
        return view->ticker_steps > 0 ? TICKER_STEP_MS : -1;
    int share = SHORTEST_DEAL_MS / view->scene.dealt_count;
    return share > CARD_MS ? share : CARD_MS;
}

static void play(play_screen *screen)
{
    play_view *view = &screen->view;
    while (!screen->quitting && cg_game_get_phase(screen->game) != CG_PHASE_EXITED) {
        draw(screen);
        keypress press = input_read(timeout_of(view));
        if (press.key == PRESSED_LEAVE)
            screen->quitting = true;
        else if (press.key == PRESSED_TIMEOUT && scene_is_dealing(&view->scene))
            scene_deal_one(&view->scene);
        else if (press.key == PRESSED_TIMEOUT)
            view->ticker_steps--;
        else if (press.key != PRESSED_NOTHING)
            take(screen, press);
    }
}

/* Gives R, X or Q. The key that ends the game is not E, which lies next to R. */
static int ask_about_lost(const cg_game *lost)
{
    /* Where Exit is not legal, leaving abandons the hand. */
    bool scores = cg_game_is_legal(lost, CG_COMMAND_EXIT);
    question asked = {"This game was interrupted.",
                      {{'R', "Resume"}, {'X', scores ? "End it and record its score" : "End it"}}};
    play_view view = {0};
    scene_open(&view.scene, lost);
    view.scene.asking = true;
    for (;;) {
        draw_play_view(&view, &asked);
        keypress press = input_read(-1);
        int key = press.key == PRESSED_ENTER ? 'R' : press.key == PRESSED_LEAVE ? 'Q' : press.key;
        if (key == 'R' || key == 'X' || key == 'Q') {
            input_drop_repeats_and_enter(press);
            return key;
        }
        if (keypress_is_text(press))
            input_drop_word();
    }
}

/* Resumes or ends each game whose program died, until one is resumed or the player quits. */
static cg_status settle_lost(play_session *session, play_screen *screen)
{
    while (!screen->quitting && session_find_lost(session)) {
        int key = ask_about_lost(session->lost);
        screen->quitting = key == 'Q';
        if (key == 'R')
            return session_resume_lost(session);
        cg_error *cause;
        if (key == 'X' && session_end_lost(session, &cause) != CG_OK) {
            forget(&screen->view.failure);
            screen->view.failure_status =
                set_error(&screen->view.failure, CG_IO_ERROR,
                          "That score waits for the next start: %s", cg_error_get_message(cause));
            cg_error_free(cause);
        }
    }
    return CG_OK;
}

cg_status run_play_screen(play_session *session)
{
    play_screen screen = {
        .house = &session->given->house,
        .stays_saved = flag_value(session->given, "save") != NULL,
        .view = {.practice = !session->scores, .offers_hints = !session->given->house.no_hints}};
    table_scene *scene = &screen.view.scene;
    cg_status status = settle_lost(session, &screen);
    screen.game = session->game;
    scene_open(scene, screen.game);
    cg_token token;
    if (status == CG_OK)
        status = cg_game_listen(screen.game, scene_hear, scene, &token);
    if (status == CG_OK) {
        if (!screen.quitting)
            session_keep_copy(session, &scene->out_of_date);
        play(&screen);
        cg_game_unlisten(screen.game, token);
    }
    scene_close(scene);
    cg_error_free(screen.view.failure);
    return status;
}
