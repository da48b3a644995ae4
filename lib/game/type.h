/* What a game is. Each game's folder fills in one of these, and lib/game does the rest. */
#ifndef CGI_TYPE_H
#define CGI_TYPE_H

#include "core/bet_rules.h"
#include "core/event_fields.h"
#include "core/reader.h"
#include "core/wording.h"

#include <cardgames/cardgames.h>

enum { CGI_MOST_CARDS = 8 }; /* at one place, or dealt by one command */

/* Room for any game's rules, which are a struct of int64_t, and for any game's table. */
typedef struct {
    int64_t room[12];
} cgi_rules;

typedef struct {
    int64_t room[8];
} cgi_table;

struct cg_option {
    const char *name;
    const char *label;
    const char *saved_name; /* where saves spell it otherwise */
    const char *help;
    const char *allowed;
    const char *replaced;
    const char *suggestions[4]; /* the default first */
    size_t offset;              /* of its int64_t in the rules */
    struct {
        const char *text;
        int64_t value;
    } words[4];
    int64_t least; /* numbers run from here to `most` by `step`; there are none if that is 0 */
    int64_t most;
    int64_t step;
    bool is_percent;      /* kept in hundredths */
    bool is_always_saved; /* others are saved unless they are the default */
};

/* What one command did. */
typedef struct {
    size_t count;
    cg_event events[CGI_MOST_CARDS + 6];
} cgi_turn;

/* How a game ended, as its record has it. */
typedef struct {
    int64_t value;         /* the high score or the winner, so never 0 */
    int64_t final_balance; /* these two are for a game with stakes */
    int64_t wagered;
} cgi_ending;

/* Adds an event, for the caller to fill in. */
static inline cg_event *cgi_emit(cgi_turn *turn, cg_event_kind kind)
{
    cg_event *event = &turn->events[turn->count++];
    *event = (cg_event){.kind = (uint8_t)kind};
    return event;
}

static inline cg_event *cgi_emit_card(cgi_turn *turn, cg_place place, cg_card card)
{
    cg_event *event = cgi_emit(turn, CG_EVENT_CARD_DEALT);
    event->place = (uint8_t)place;
    event->card = (uint8_t)card;
    return event;
}

/* Where the turn's event of this kind is; the turn's length if it has none. */
static inline size_t cgi_find_event(const cgi_turn *turn, cg_event_kind kind)
{
    size_t at = 0;
    while (at < turn->count && turn->events[at].kind != kind)
        at++;
    return at;
}

typedef struct {
    cg_place place;
    size_t count;
    cg_card cards[CGI_MOST_CARDS];
} cgi_laid_cards;

/* What can be seen of a table. */
typedef struct {
    cgi_laid_cards places[4];
    struct {
        const char *name;
        int64_t value;
        const char *label;
        bool is_money;
        cg_place place; /* the hand whose total it is */
    } figures[4];
    cg_reason reason;
} cgi_view;

typedef struct {
    cg_command best;
    cg_command moves[2];
    double chances[2];
} cgi_hint;

/* How a game that is played for money counts it. */
typedef struct {
    int64_t starting_balance;
    int64_t step; /* every balance is a multiple of this */
    cgi_bet_limits limits;
} cgi_stakes;

typedef struct cgi_stepper cgi_stepper; /* see analysis/stepper.h */

typedef struct {
    const char *name;
    const char *title;

    /* The handle is a struct that starts with a cg_game, and holds the rules and the table. */
    size_t size;
    size_t rules_offset;
    size_t rules_size;
    size_t table_offset;
    size_t table_size;

    const cg_option *options;   /* ends with a NULL name */
    const cg_command *commands; /* ends with CG_COMMAND_NONE */
    cg_phase first_phase;       /* in which the table is clear */

    bool (*allows)(cg_phase phase, cg_command command);
    bool (*is_running)(cg_phase phase);
    void (*clear_table)(cg_game *game);
    /* Makes a legal move, sets the phase, and emits all but the score's and the phase's events. On
     * failure it changes nothing. The end of a game sets the handle's `ending`. A game that allows
     * no Exit while it runs must also take CG_COMMAND_FORFEIT then. */
    cg_status (*play)(cg_game *game, cg_command command, cgi_offer offer, cgi_turn *turn);
    void (*view)(const cg_game *game, cgi_view *view);
    void (*say)(const cg_game *game, cg_topic topic, cgi_sentences *said);
    void (*write_table)(const cg_game *game, cgi_writer *writer);
    void (*read_table)(cg_game *game, cgi_reader *reader);

    /* The rest may be NULL. */
    bool (*options_agree)(const cgi_rules *rules);
    cgi_stakes (*stakes)(const cgi_rules *rules); /* a game without them records winners */
    cg_status (*expected_change)(const cg_game *game, cg_command guess, double *dollars);
    cg_status (*hint)(const cg_game *game, cgi_hint *hint);
    cg_status (*simulate)(const cg_game *game, const cg_simulation *settings, cg_result **result);
    const char *const *columns; /* of each simulated game's row; it ends with NULL */
    const cgi_stepper *stepper;
} cgi_game_type;

/* Fills in the five sizes from a handle's struct. It does not compile if they outgrow their room.
 */
#define CGI_HANDLE_LAYOUT(handle)                                                                  \
    .size = sizeof(handle), .rules_offset = offsetof(handle, rules),                               \
    .rules_size = CGI_SIZE_WITHIN(((handle *)0)->rules, cgi_rules),                                \
    .table_offset = offsetof(handle, table),                                                       \
    .table_size = CGI_SIZE_WITHIN(((handle *)0)->table, cgi_table)
#define CGI_SIZE_WITHIN(member, room)                                                              \
    sizeof(char[sizeof(member) <= sizeof(room) ? (int)sizeof(member) : -1])

/* NULL past the last. */
const cgi_game_type *cgi_game_type_at(size_t index);

cg_command cgi_command_at(const cgi_game_type *type, size_t index);

/* The game whose name comes next, which stays unread; NULL after a fault. `wanted` is the one game
 * to accept, or NULL for any. */
const cgi_game_type *cgi_peek_game_name(cgi_reader *reader, const cgi_game_type *wanted);

#endif
