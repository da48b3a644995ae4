/* The rules that tell a meant key or click from a slip. They see only presses and times, which are
 * in milliseconds. examples/desktop/pace.py has the same rules. */
#ifndef CLI_TABLE_PACE_H
#define CLI_TABLE_PACE_H

#include "keypress.h"

#include <stdint.h>

#define NEVER INT64_MAX

typedef enum {
    ROLE_TYPING,  /* it edits a field or moves the focus, and never waits */
    ROLE_COMMAND, /* it acts once it has stood alone for a moment */
    ROLE_STRAY    /* a letter that is no command */
} key_role;

typedef enum { SLIP_NONE, SLIP_STRAY, SLIP_WORD, SLIP_BURST } slip;

typedef enum {
    WAIT_COMMAND,  /* to see whether `command` stands alone */
    WAIT_TEXT,     /* a letter now would join the last one, or the last digit, in a word */
    WAIT_PAUSE,    /* after a slip, until no key has come for a while */
    WAIT_QUESTION, /* so that a question is read before it is answered */
    WAIT_CLICK,    /* after a click that acted */
    WAIT_COUNT
} wait_kind;

/* Start from all zeros. */
typedef struct {
    int64_t ends[WAIT_COUNT]; /* 0 for a wait that is not running */
    keypress command;
    bool doubled;
    keypress click;
    slip slipped; /* what the last pace_key() found, if it started a pause */
} pace;

/* Each says whether the press acts at once. */
bool pace_key(pace *rules, keypress press, key_role role, int64_t now);
bool pace_click(pace *rules, keypress press, int64_t now);

void pace_ask(pace *rules, int64_t now);

/* Ends the waits that are over, and says whether `command` acts. Call it only when no key is
 * queued, so that a word typed during a slow disk write is not taken for separate commands. */
bool pace_tick(pace *rules, int64_t now);
int64_t pace_next_tick(const pace *rules);

#endif
