#include "table/input.h"

#include <time.h>

static const char *const notes[] = {
    [SLIP_NONE] = "",
    [SLIP_STRAY] = "That key does nothing here. Tab and Enter reach every button.",
    [SLIP_WORD] = "A word makes no move. Pause, then press one key at a time.",
    [SLIP_BURST] = "Keys that are held or run together make no move. Pause, then press one."};

static pace rules;
static slip noted;

int64_t input_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool has_letter(const char *text)
{
    for (; *text; text++) {
        int lower = (unsigned char)*text | 0x20;
        if ((lower >= 'a' && lower <= 'z') || lower >= 0x80)
            return true;
    }
    return false;
}

static int focus_step(keypress press, typing takes)
{
    int key = press.key;
    if (takes == TAKES_ARROWS && (key == PRESSED_UP || key == PRESSED_DOWN))
        return key == PRESSED_DOWN ? 1 : -1;
    return key == PRESSED_TAB ? 1 : key == PRESSED_BACK_TAB ? -1 : 0;
}

static key_role role_of(keypress press, const char *letters, typing takes)
{
    if (focus_step(press, takes))
        return ROLE_TYPING;
    if (keypress_is_one_of(press, letters))
        return ROLE_COMMAND;
    if (takes != TAKES_NAME && has_letter(press.text))
        return ROLE_STRAY;
    bool edits = keypress_is_text(press) || press.key == PRESSED_BACKSPACE ||
                 (press.key == PRESSED_ESCAPE && takes == TAKES_BET);
    return edits && takes >= TAKES_BET ? ROLE_TYPING : ROLE_COMMAND;
}

static keypress deliver(keypress press, typing takes)
{
    noted = SLIP_NONE;
    if (focus_step(press, takes)) {
        buttons_move_focus(focus_step(press, takes));
        return (keypress){.key = PRESSED_TAB};
    }
    if (press.key == PRESSED_ENTER && !press.clicked && buttons_focused_key())
        press.key = buttons_focused_key();
    buttons_clear_focus();

    /* Nobody should bet unseen: while the board does not fit, only Quit, Yes and No work. */
    if (!canvas_fits() && press.key != 'Q' && press.key != 'Y')
        return (keypress){.key = press.key == 'N' ? PRESSED_ESCAPE : PRESSED_NOTHING};
    return press;
}

keypress input_read(const char *letters, typing takes, int64_t wake_at)
{
    int64_t until = pace_next_tick(&rules) < wake_at ? pace_next_tick(&rules) : wake_at;
    int64_t left = until - input_now();
    buttons_draw_focus();
    keypress press = keypress_read(until == NEVER ? -1 : left > 0 ? (int)left : 0);
    if (press.key == PRESSED_NOTHING || press.key == PRESSED_LEAVE)
        return press;
    if (press.key == PRESSED_TIMEOUT) {
        if (pace_tick(&rules, until))
            return deliver(rules.command, takes);
        return (keypress){.key = until == wake_at ? PRESSED_TIMEOUT : PRESSED_NOTHING};
    }
    if (press.clicked)
        return pace_click(&rules, press, input_now()) ? deliver(press, takes)
                                                      : (keypress){.key = PRESSED_NOTHING};
    if (pace_key(&rules, press, role_of(press, letters, takes), input_now()))
        return deliver(press, takes);
    if (rules.slipped)
        noted = rules.slipped;
    bool word = rules.slipped == SLIP_WORD || rules.slipped == SLIP_STRAY;
    return (keypress){.key = word ? PRESSED_WORD : PRESSED_NOTHING};
}

void input_ask(void) { pace_ask(&rules, input_now()); }

dimming input_dimming(void)
{
    if (rules.ends[WAIT_PAUSE] || rules.ends[WAIT_QUESTION])
        return DIM_ALL;
    return rules.ends[WAIT_CLICK] ? DIM_MOVES : DIM_NOTHING;
}

const char *input_note(void) { return notes[noted]; }

void input_unused(keypress press)
{
    if (press.key >= 0 && press.key != PRESSED_TAB)
        noted = SLIP_STRAY;
}
