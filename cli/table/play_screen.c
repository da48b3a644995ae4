#include "table/play_screen.h"

#include "play/dialogue.h"
#include "table/boards.h"
#include "table/canvas.h"
#include "table/keys.h"
#include "table/terminal.h"

#include <stdio.h>
#include <string.h>

enum { PROMPT_ROW = 17, NOTE_ROW = 18 };

/* The ticker comes to rest, so that a table left alone uses no processor time. */
enum { TICKER_STEPS = 60, TICKER_STEP_MS = 70 };

static const text_box footer = {21, 1, 3, BOARD_WIDTH - 2, true};

typedef struct {
    cg_game *game;
    bool practice;
    table_scene scene;
    bet_field field;
    bool offers_hints;
    bool hints;
    int ticker_steps;
    cg_command refused; /* this and the failure are shown until the next key */
    cg_error *failure;
} play_screen;

static void draw_note(const play_screen *screen)
{
    hint odds;
    if (screen->refused != CG_COMMAND_NONE)
        canvas_centre(NOTE_ROW, STYLE_WARNING, "%s is not available now.",
                      cg_command_label(screen->refused));
    else if (screen->hints && hint_get(&odds, screen->game) == CG_OK)
        canvas_centre(NOTE_ROW, STYLE_GOLD, "%s. Best: %s.",
                      hint_chances(&odds, cg_command_label).text, cg_command_label(odds.best));
    else if (screen->hints)
        canvas_centre(NOTE_ROW, STYLE_QUIET, "A hint appears here when there is a move to make.");
}

static void draw_footer(const play_screen *screen)
{
    if (screen->failure) {
        canvas_paragraph(footer, STYLE_WARNING, cg_error_get_message(screen->failure));
    } else if (screen->scene.unsaved) {
        canvas_centre(footer.row - 1, STYLE_WARNING,
                      "The score is not saved yet, and will be tried again.");
        canvas_paragraph(footer, STYLE_FELT, cg_error_get_message(screen->scene.unsaved));
    } else {
        canvas_paragraph(footer, STYLE_QUIET, said(screen->game, CG_TOPIC_RULES).text);
    }
}

static void draw(const play_screen *screen)
{
    const cg_game *game = screen->game;
    char title[BOARD_WIDTH];
    snprintf(title, sizeof title, "%s%s", cg_game_get_title(game),
             screen->practice ? " (practice: no score is kept)" : "");
    paragraph keys = {""};
    append(&keys, "%s%sQ Quit", cg_game_can_undo(game) ? "U Undo   " : "",
           !screen->offers_hints ? ""
           : screen->hints       ? "? Hide hints   "
                                 : "? Hints   ");
    if (!canvas_begin(title, keys.text))
        return;

    if (cg_game_as_highlow(game))
        draw_highlow_board(game, &screen->scene, &screen->field);
    else if (cg_game_as_sticktwist(game))
        draw_sticktwist_board(game, &screen->scene);
    else
        draw_any_board(game, &screen->scene, &screen->field);
    if (cg_game_get_phase(game) == CG_PHASE_OVER) {
        canvas_ticker(PROMPT_ROW, cg_game_get_prompt(game), screen->ticker_steps);
    } else {
        canvas_band(PROMPT_ROW, STYLE_BAR);
        canvas_centre(PROMPT_ROW, STYLE_BAR, "%s", cg_game_get_prompt(game));
    }
    draw_note(screen);
    draw_footer(screen);
}

static void run(play_screen *screen, cg_command command)
{
    if (!cg_game_is_legal(screen->game, command)) {
        screen->refused = command;
        return;
    }
    const char *bet = screen->field.text;
    cg_status status = cg_game_run(screen->game, command, bet, strlen(bet), &screen->failure);
    if (status == CG_INVALID_BET) { /* the field gives the reason */
        cg_error_free(screen->failure);
        screen->failure = NULL;
    }
    screen->field.selected = screen->field.selected || command == CG_COMMAND_BET;
    screen->ticker_steps = cg_game_get_phase(screen->game) == CG_PHASE_OVER ? TICKER_STEPS : 0;
}

static void press(play_screen *screen, int key)
{
    cg_error_free(screen->failure);
    screen->failure = NULL;
    screen->refused = CG_COMMAND_NONE;

    cg_command command = command_of(screen->game, key);
    if (key == '?' && screen->offers_hints)
        screen->hints = !screen->hints;
    else if (key == 'U' && cg_game_undo(screen->game) == CG_OK)
        screen->ticker_steps = 0;
    else if (command != CG_COMMAND_NONE)
        run(screen, command);
    else if (cg_game_is_legal(screen->game, CG_COMMAND_BET) && bet_field_edit(&screen->field, key))
        screen->scene.refusal = CG_VERDICT_NONE;
}

cg_status run_play_screen(const play_session *session)
{
    cg_game *game = session->game;
    play_screen screen = {.game = game,
                          .practice = !session->scores,
                          .offers_hints = !session->given->house.no_hints,
                          .scene = scene_new(game)};
    cg_token token;
    cg_status status = cg_game_listen(game, scene_hear, &screen.scene, &token);
    if (status != CG_OK)
        return status;

    while (cg_game_get_phase(game) != CG_PHASE_EXITED) {
        draw(&screen);
        int key = terminal_read_key(screen.ticker_steps > 0 ? TICKER_STEP_MS : -1);
        if (key == PRESSED_QUIT)
            break;
        if (key == PRESSED_TIMEOUT)
            screen.ticker_steps--;
        else if (key != PRESSED_NOTHING)
            press(&screen, key);
    }
    cg_game_unlisten(game, token);
    scene_free(&screen.scene);
    cg_error_free(screen.failure);
    return CG_OK;
}
