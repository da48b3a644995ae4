#include "table/pace.h"

#include <stdlib.h>

static const int lengths[WAIT_COUNT] = {[WAIT_COMMAND] = 150,
                                        [WAIT_TEXT] = 150,
                                        [WAIT_PAUSE] = 500,
                                        [WAIT_QUESTION] = 500,
                                        [WAIT_CLICK] = 300};

static void start(pace *rules, wait_kind wait, int64_t now)
{
    rules->ends[wait] = now + lengths[wait];
}

/* Many people follow a letter with Enter, so that too is only a doubled key. */
static slip judge(const pace *rules, keypress press, key_role role)
{
    bool waiting = rules->ends[WAIT_COMMAND];
    bool doubles = waiting && (press.key == rules->command.key || press.key == PRESSED_ENTER);
    if (doubles)
        return rules->doubled ? SLIP_BURST : SLIP_NONE;
    bool joins_text = rules->ends[WAIT_TEXT] && keypress_is_text(press);
    if (joins_text && (waiting || role != ROLE_TYPING))
        return SLIP_WORD;
    if (role == ROLE_STRAY)
        return SLIP_STRAY;
    return waiting ? SLIP_BURST : SLIP_NONE;
}

bool pace_key(pace *rules, keypress press, key_role role, int64_t now)
{
    bool ignored = rules->ends[WAIT_PAUSE] || (rules->ends[WAIT_QUESTION] && role != ROLE_STRAY);
    rules->slipped = ignored ? SLIP_NONE : judge(rules, press, role);
    rules->ends[WAIT_CLICK] = 0;
    if (keypress_is_text(press))
        start(rules, WAIT_TEXT, now);
    if (rules->slipped || rules->ends[WAIT_PAUSE]) {
        rules->ends[WAIT_COMMAND] = 0;
        start(rules, WAIT_PAUSE, now);
        return false;
    }
    if (ignored || role == ROLE_TYPING)
        return !ignored;
    rules->doubled = rules->ends[WAIT_COMMAND];
    if (!rules->doubled)
        rules->command = press;
    start(rules, WAIT_COMMAND, now);
    return false;
}

/* A second click is dropped whichever button has come to lie under it. */
bool pace_click(pace *rules, keypress press, int64_t now)
{
    bool same_spot =
        abs(press.row - rules->click.row) <= 1 && abs(press.column - rules->click.column) <= 2;
    if (rules->ends[WAIT_PAUSE] || rules->ends[WAIT_QUESTION] ||
        (rules->ends[WAIT_CLICK] && same_spot))
        return false;
    rules->click = press;
    rules->ends[WAIT_COMMAND] = 0;
    start(rules, WAIT_CLICK, now);
    return true;
}

void pace_ask(pace *rules, int64_t now) { start(rules, WAIT_QUESTION, now); }

bool pace_tick(pace *rules, int64_t now)
{
    bool waiting = rules->ends[WAIT_COMMAND];
    for (int wait = 0; wait < WAIT_COUNT; wait++) {
        if (rules->ends[wait] <= now)
            rules->ends[wait] = 0;
    }
    return waiting && !rules->ends[WAIT_COMMAND];
}

int64_t pace_next_tick(const pace *rules)
{
    int64_t next = NEVER;
    for (int wait = 0; wait < WAIT_COUNT; wait++) {
        if (rules->ends[wait] && rules->ends[wait] < next)
            next = rules->ends[wait];
    }
    return next;
}
