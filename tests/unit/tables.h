/* Games set up from card names, and their events and state as text to compare. */
#ifndef TESTS_TABLES_H
#define TESTS_TABLES_H

#include "suite.h"

typedef struct {
    cg_card cards[CG_CARD_COUNT];
    size_t count;
} card_list;

/* From names with spaces between them. */
card_list cards_of(const char *names);
cg_highlow *stacked_highlow(const char *names);
cg_sticktwist *stacked_sticktwist(const char *names);

typedef struct {
    char text[4096];
} text_of;

/* A listener that adds each event, with every field that it has, to a text_of. */
void log_event(const cg_event *event, void *log);

/* Checks the log and empties it. */
#define assert_heard(log, expected)                                                                \
    do {                                                                                           \
        ck_assert_str_eq((log).text, expected);                                                    \
        (log).text[0] = 0;                                                                         \
    } while (0)

/* `options` is names and values with spaces between them, and `cards` is NULL for no stack. */
cg_game *new_game(const char *name, const char *options, const char *cards);
cg_game *loaded_game(const char *text);

/* Runs commands and bets, such as "begin 100 higher", which must all succeed. */
void play_moves(cg_game *game, const char *moves);

text_of said(const cg_game *game, cg_topic topic);
text_of history_of(const cg_game *game);
text_of saved_game(const cg_game *game);
text_of saved_highlow(const cg_highlow *game);
text_of saved_sticktwist(const cg_sticktwist *game);
text_of saved_deck(const cg_deck *deck);

/* `text` with the first `old`, which must be there, replaced. */
text_of edited(const char *text, const char *old, const char *replacement);

/* A file in tests/samples. */
text_of sample(const char *name);

/* A stored save as it is written today, for one that lacks no line. */
text_of in_newest_version(text_of save);

/* Checks how the message starts, and frees the error. */
void assert_error_starts(cg_error *error, const char *start);

#define assert_text(call, expected)                                                                \
    do {                                                                                           \
        text_of found = call;                                                                      \
        ck_assert_str_eq(found.text, expected);                                                    \
    } while (0)

cg_simulation *settings_for(uint64_t games, uint64_t seed);

#endif
