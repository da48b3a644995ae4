/* Stick or Twist's options, in the order of saves. */
#include "sticktwist/handle.h"

const cg_option cgi_sticktwist_options[] = {
    {.name = "computer-cards",
     .label = "Computer's Cards",
     .help = "the computer's opening cards",
     .allowed = "1 or 2",
     .suggestions = {"2", "1"},
     .offset = offsetof(cgi_sticktwist_rules, computer_cards),
     .least = 1,
     .most = 2,
     .step = 1,
     .is_always_saved = true},
    {.name = "computer-draws",
     .label = "Computer Draws",
     .help = "how the computer draws after a stick",
     .allowed = "once, to-17 or until-level",
     .suggestions = {"once", "to-17", "until-level"},
     .offset = offsetof(cgi_sticktwist_rules, computer_draws),
     .words = {{"once", CGI_DRAWS_ONCE},
               {"to-17", CGI_DRAWS_TO_17},
               {"until-level", CGI_DRAWS_UNTIL_LEVEL}}},
    {0},
};
