/* The list of games: the only file in lib/ that names them all. */
#include "game/type.h"

extern const cgi_game_type cgi_highlow_type;
extern const cgi_game_type cgi_sticktwist_type;

const cgi_game_type *cgi_game_type_at(size_t index)
{
    static const cgi_game_type *const types[] = {&cgi_highlow_type, &cgi_sticktwist_type, NULL};
    const cgi_game_type *const *type = types;
    for (; *type && index > 0; index--)
        type++;
    return *type;
}
