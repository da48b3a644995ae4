/* What an event holds. A field that its kind lacks is 0. */
#ifndef CGI_EVENT_FIELDS_H
#define CGI_EVENT_FIELDS_H

#include <cardgames/event.h>

/* What the end of a fair game shows. */
typedef struct {
    const char *key;
    const char *history;
} cgi_revealed;

/* Kept small, since a game builds a dozen of these in the time it takes to draw its cards. */
struct cg_event {
    uint8_t kind;
    uint8_t card;
    uint8_t place;
    uint8_t total;
    uint8_t verdict;
    uint8_t guess;
    uint8_t outcome;
    uint8_t reason;
    uint8_t winner;
    uint8_t phase;
    bool repeat;
    int64_t amount;
    int64_t balance;
    union { /* chosen by the kind */
        int64_t change;
        const uint64_t *wins; /* indexed by side */
        const char *message;
        const cg_record *record;
        const cgi_revealed *revealed;
        const char *commitment;
    };
};

#endif
