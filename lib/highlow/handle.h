/* The inside of a High or Low handle, and the parts of its descriptor. */
#ifndef CGI_HIGHLOW_HANDLE_H
#define CGI_HIGHLOW_HANDLE_H

#include "game/handle.h"
#include "highlow/rules.h"

/* The guess that turned up the right card; zeros if there is none. */
typedef struct {
    cg_command guess;
    cg_outcome outcome;
    int64_t change;
} cgi_highlow_round;

typedef struct {
    cgi_purse purse;
    int64_t bet;
    int64_t wagered; /* the sum of its settled bets */
    cg_card left;
    cg_card right;
    cgi_highlow_round round;
    cg_reason reason;
    bool wagered_is_unknown; /* the game is from an old save that has no history */
} cgi_highlow_table;

struct cg_highlow {
    cg_game any;
    cgi_highlow_rules rules;
    cgi_highlow_table table;
};

extern const cgi_game_type cgi_highlow_type;
extern const cg_option cgi_highlow_options[];
extern const char *const cgi_highlow_columns[];
extern const cgi_stepper cgi_highlow_stepper;

bool cgi_highlow_options_agree(const cgi_rules *any);
cgi_stakes cgi_highlow_stakes(const cgi_rules *any);
void cgi_highlow_say(const cg_game *any, cg_topic topic, cgi_sentences *said);
void cgi_highlow_write_table(const cg_game *any, cgi_writer *writer);
void cgi_highlow_read_table(cg_game *any, cgi_reader *reader);
cg_status cgi_highlow_expected_change(const cg_game *table, cg_command guess, double *dollars);
cg_status cgi_highlow_hint(const cg_game *game, cgi_hint *hint);
cg_status cgi_highlow_simulate(const cg_game *game, const cg_simulation *settings,
                               cg_result **result);

#endif
