/* The inside of a Stick or Twist handle, and the parts of its descriptor. */
#ifndef CGI_STICKTWIST_HANDLE_H
#define CGI_STICKTWIST_HANDLE_H

#include "game/handle.h"
#include "sticktwist/rules.h"

typedef struct {
    cgi_pile pile;
    cgi_position position;
    uint8_t counts[CGI_SIDE_SLOTS];
    uint8_t cards[CGI_SIDE_SLOTS][CG_STICKTWIST_MAX_CARDS];
} cgi_sticktwist_table;

struct cg_sticktwist {
    cg_game any;
    cgi_sticktwist_rules rules;
    cgi_sticktwist_table table;
};

extern const cgi_game_type cgi_sticktwist_type;
extern const cg_option cgi_sticktwist_options[];
extern const char *const cgi_sticktwist_columns[];
extern const cgi_stepper cgi_sticktwist_stepper;

void cgi_sticktwist_say(const cg_game *any, cg_topic topic, cgi_sentences *said);
void cgi_sticktwist_write_table(const cg_game *game, cgi_writer *writer);
void cgi_sticktwist_read_table(cg_game *any, cgi_reader *reader);
cg_status cgi_sticktwist_hint(const cg_game *game, cgi_hint *hint);
cg_status cgi_sticktwist_simulate(const cg_game *game, const cg_simulation *settings,
                                  cg_result **result);

#endif
