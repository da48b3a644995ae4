/* Rules as text, and as numbers, by way of each game's table of options. */
#ifndef CGI_OPTIONS_H
#define CGI_OPTIONS_H

#include "game/type.h"

typedef enum {
    CGI_AS_IN_SAVES,     /* a line each, by its saved name, for some even at the default */
    CGI_AS_IN_HISTORIES, /* a line for each that is not the default */
    CGI_AS_IN_RECORDS    /* the same on one line, as name=value */
} cgi_rules_form;

cgi_rules cgi_default_rules(const cgi_game_type *type);

void cgi_write_rules(const cgi_game_type *type, const cgi_rules *rules, cgi_rules_form form,
                     cgi_writer *writer);
cgi_rules cgi_read_rules(const cgi_game_type *type, cgi_rules_form form, cgi_reader *reader);

/* For the typed setters. `offset` is that of the value in the rules. */
cg_status cgi_game_set_rule(cg_game *game, size_t offset, int64_t value);

#endif
