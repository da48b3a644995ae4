/* Play line by line, in words or in JSON. */
#ifndef CLI_PLAY_DIALOGUE_H
#define CLI_PLAY_DIALOGUE_H

#include "format.h"
#include "play/request.h"
#include "play/session.h"

enum { MOST_COMMANDS = 16 };

typedef struct {
    cg_command best;
    size_t count;
    cg_command moves[MOST_COMMANDS];
    double chances[MOST_COMMANDS];
} hint;

cg_status hint_get(hint *found, const cg_game *game);

/* Such as "Chance of winning: higher 58.3%, lower 41.7%". */
paragraph hint_chances(const hint *odds, const char *(*name_of)(cg_command));

/* What came of one line, besides its events. */
typedef struct {
    const char *error; /* NULL on success */
    const char *message;
    bool hint;
    bool help;
} reply;

typedef struct {
    cg_game *game;
    play_session *session;   /* NULL in a replay */
    const cg_record *record; /* the record being replayed, if any */
    cg_command replayed;     /* a replay's move, until it has been told */
    struct {
        char *text;
        size_t length;
    } events; /* in JSON, those since the last reply */
} dialogue;

typedef struct {
    void (*greet)(dialogue *talk);
    cg_listener hear; /* its context is the dialogue */
    void (*answer)(dialogue *talk, const reply *reply);
    void (*prompt)(void); /* after a blank line; may be NULL */
} dialogue_style;

extern const dialogue_style in_words;
extern const dialogue_style in_json;

/* Whether this table takes such a line. */
bool dialogue_offers(const dialogue *talk, request_kind kind);

/* Answers standard input until it is time to leave, and returns the exit status. */
int dialogue_run(dialogue talk, const dialogue_style *style);

#endif
