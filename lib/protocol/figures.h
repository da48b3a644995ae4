/* What each figure of a table is. */
#ifndef CGI_FIGURES_H
#define CGI_FIGURES_H

#include <cardgames/game.h>
#include <string.h>

typedef struct {
    const char *label;
    bool is_money;
    cg_place place;
} cgi_figure_words;

static inline cgi_figure_words cgi_words_for_figure(const char *name)
{
    if (!name)
        return (cgi_figure_words){0};
    if (strcmp(name, "player_total") == 0)
        return (cgi_figure_words){"Your Total", false, CG_PLACE_PLAYER};
    if (strcmp(name, "computer_total") == 0)
        return (cgi_figure_words){"Computer's Total", false, CG_PLACE_COMPUTER};
    return (cgi_figure_words){strcmp(name, "bet") == 0 ? "Bet" : "Balance", true, CG_PLACE_NONE};
}

#endif
