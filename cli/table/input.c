#include "table/input.h"

#include "table/canvas.h"

#include <stdlib.h>

enum { BURST_MS = 100, QUICK_WORD_MS = 250, DOUBLE_MS = 350, WORD_MS = 500 };

typedef enum { DROP_NOTHING, DROP_REPEATS, DROP_REPEATS_AND_ENTER, DROP_WORD } drop_rule;

/* Only time spent waiting counts, so that keys which queue up behind a slow disk stay dropped. */
static struct {
    drop_rule rule;
    keypress last;
    int left_ms;
} guard;

static keypress read_ahead = {.key = PRESSED_NOTHING};

static keypress next(int timeout_ms)
{
    keypress press = read_ahead;
    read_ahead.key = PRESSED_NOTHING;
    return press.key == PRESSED_NOTHING ? keypress_read(timeout_ms) : press;
}

static keypress peek(int timeout_ms)
{
    keypress press;
    do
        press = next(timeout_ms);
    while (press.key == PRESSED_NOTHING);
    if (press.key != PRESSED_TIMEOUT)
        read_ahead = press;
    return press;
}

/* A second click is a repeat whichever button has come to lie under it. */
static bool repeats(keypress press, keypress earlier)
{
    if (press.clicked && earlier.clicked)
        return abs(press.row - earlier.row) <= 1 && abs(press.column - earlier.column) <= 2;
    return press.clicked == earlier.clicked && press.key == earlier.key;
}

bool input_is_burst(keypress press) { return !press.clicked && repeats(peek(BURST_MS), press); }

static bool another_letter_follows(keypress press, int timeout_ms)
{
    keypress after = peek(timeout_ms);
    return keypress_is_letter(after) && !repeats(after, press);
}

bool input_starts_word(keypress press) { return another_letter_follows(press, WORD_MS); }

bool input_starts_quick_word(keypress press)
{
    return keypress_is_letter(press) && another_letter_follows(press, QUICK_WORD_MS);
}

static void start_guard(drop_rule rule, keypress press)
{
    guard.rule = rule;
    guard.last = press;
    guard.left_ms = rule == DROP_WORD ? WORD_MS : DOUBLE_MS;
}

void input_drop_repeats(keypress press) { start_guard(DROP_REPEATS, press); }

void input_drop_repeats_and_enter(keypress press) { start_guard(DROP_REPEATS_AND_ENTER, press); }

void input_drop_word(void) { start_guard(DROP_WORD, (keypress){.key = PRESSED_NOTHING}); }

static bool is_dropped(keypress press)
{
    bool soon = guard.left_ms > 0;
    if (soon && press.key == PRESSED_ENTER && guard.rule >= DROP_REPEATS_AND_ENTER) {
        input_drop_repeats(press);
        return true;
    }
    /* A held key may wait longer than the guard before it starts to repeat. */
    bool dropped = guard.rule == DROP_WORD
                       ? soon && keypress_is_text(press)
                       : guard.rule != DROP_NOTHING && repeats(press, guard.last) &&
                             (soon || input_is_burst(press));
    if (dropped)
        start_guard(guard.rule, guard.last);
    else
        guard.rule = DROP_NOTHING;
    return dropped;
}

keypress input_read(int timeout_ms)
{
    for (;;) {
        int left_ms = guard.rule == DROP_NOTHING ? 0 : guard.left_ms;
        bool guard_ends_first = left_ms > 0 && (timeout_ms < 0 || left_ms < timeout_ms);
        int wait_ms = guard_ends_first ? left_ms : timeout_ms;
        keypress press = next(wait_ms);
        if (press.key == PRESSED_TIMEOUT) {
            guard.left_ms = left_ms > wait_ms ? left_ms - wait_ms : 0;
            if (!guard_ends_first)
                return press;
            timeout_ms -= timeout_ms > 0 ? wait_ms : 0;
        } else if (press.key == PRESSED_NOTHING || press.key == PRESSED_LEAVE) {
            return press;
        } else if (!is_dropped(press)) {
            /* Nobody should bet on a table that they cannot see, but they may quit it. */
            if (!canvas_fits() && press.key != 'Q' && press.key != 'Y')
                press.key = PRESSED_OTHER;
            return press;
        }
    }
}
