/* The rules of Stick or Twist: a pure machine that takes one card or one move at a time. */
#ifndef CGI_STICKTWIST_RULES_H
#define CGI_STICKTWIST_RULES_H

#include "core/card.h"
#include "platform/compiler.h"

#include <cardgames/sticktwist.h>

enum { CGI_LEAST_VALUE = 2, CGI_FACE_VALUE = 10, CGI_ACE_VALUE = 11 };

/* What the computer does once the player has stuck. */
enum { CGI_DRAWS_ONCE, CGI_DRAWS_TO_17, CGI_DRAWS_UNTIL_LEVEL, CGI_DRAWING_RULES };

typedef struct {
    int64_t computer_cards;
    int64_t computer_draws;
} cgi_sticktwist_rules;

/* What happens next. */
typedef enum {
    CGI_STEP_PLAYER_FIRST,
    CGI_STEP_COMPUTER_FIRST,
    CGI_STEP_PLAYER_SECOND,
    CGI_STEP_COMPUTER_SECOND,
    CGI_STEP_PLAYER_TWISTS,
    CGI_STEP_COMPUTER_ANSWERS,
    CGI_STEP_COMPUTER_LAST,
    CGI_STEP_DECIDE,
    CGI_STEP_DONE
} cgi_step;

/* All that the rules need to know. A game starts from all zeros. */
typedef struct {
    cgi_step step;
    int player;
    int computer;
    cg_side winner;
    cg_reason reason;
} cgi_position;

static inline bool cgi_sticktwist_allows(cg_phase phase, cg_command command)
{
    switch (command) {
    case CG_COMMAND_START:
    case CG_COMMAND_SCORES:
        return phase == CG_PHASE_OPENING;
    case CG_COMMAND_STICK:
    case CG_COMMAND_TWIST:
        return phase == CG_PHASE_PLAYING;
    case CG_COMMAND_PLAY_AGAIN:
        return phase == CG_PHASE_OVER;
    case CG_COMMAND_EXIT:
        return phase == CG_PHASE_OPENING || phase == CG_PHASE_OVER;
    default:
        return false;
    }
}

static inline bool cgi_sticktwist_is_running(cg_phase phase) { return phase == CG_PHASE_PLAYING; }

#define CGI_SUIT_VALUES                                                                            \
    2, 3, 4, 5, 6, 7, 8, 9, 10, CGI_FACE_VALUE, CGI_FACE_VALUE, CGI_FACE_VALUE, CGI_ACE_VALUE

static inline int cgi_card_value(cg_card card)
{
    static const uint8_t values[CG_CARD_COUNT] = {CGI_SUIT_VALUES, CGI_SUIT_VALUES, CGI_SUIT_VALUES,
                                                  CGI_SUIT_VALUES};
    return values[card];
}

static inline bool cgi_is_bust(int total) { return total > CG_STICKTWIST_TARGET; }

/* The computer answers a twist whenever it is not ahead, even if the player is bust. */
static inline bool cgi_computer_answers(cgi_position at) { return at.computer <= at.player; }

static inline cgi_position cgi_then(cgi_position at, cgi_step step)
{
    at.step = step;
    return at;
}

static inline cgi_position cgi_won_by(cgi_position at, cg_side winner, cg_reason reason)
{
    at.winner = winner;
    at.reason = reason;
    return cgi_then(at, CGI_STEP_DONE);
}

/* The player has left in mid-hand. */
static inline cgi_position cgi_forfeit(cgi_position at)
{
    return cgi_won_by(at, CG_SIDE_COMPUTER, CG_REASON_FORFEIT);
}

/* After the deal and after each twist. */
static inline cgi_position cgi_check(cgi_position at)
{
    if (cgi_is_bust(at.player))
        return cgi_won_by(at, CG_SIDE_COMPUTER, CG_REASON_BUST);
    if (at.computer == CG_STICKTWIST_TARGET)
        return cgi_won_by(at, CG_SIDE_COMPUTER, CG_REASON_TWENTY_ONE);
    if (at.player == CG_STICKTWIST_TARGET)
        return cgi_won_by(at, CG_SIDE_PLAYER, CG_REASON_TWENTY_ONE);
    if (cgi_is_bust(at.computer))
        return cgi_won_by(at, CG_SIDE_PLAYER, CG_REASON_BUST);
    return cgi_then(at, CGI_STEP_DECIDE);
}

/* After a stick and the computer's last card. */
static inline cgi_position cgi_showdown(cgi_position at)
{
    if (cgi_is_bust(at.computer))
        return cgi_won_by(at, CG_SIDE_PLAYER, CG_REASON_BUST);
    return cgi_won_by(at, at.computer >= at.player ? CG_SIDE_COMPUTER : CG_SIDE_PLAYER,
                      CG_REASON_SHOWDOWN);
}

/* After a stick, and after each card that follows it, but for the one card of `once`. */
static inline cgi_position cgi_draw_on_or_stand(const cgi_sticktwist_rules *rules, cgi_position at)
{
    int goal = rules->computer_draws == CGI_DRAWS_TO_17 ? 17 : at.player;
    return at.computer < goal ? cgi_then(at, CGI_STEP_COMPUTER_LAST) : cgi_showdown(at);
}

/* Who gets the next card; CG_SIDE_NONE if the player must move or the game is over. */
static inline cg_side cgi_side_to_draw(cgi_position at)
{
    static const uint8_t sides[CGI_STEP_DONE + 1] = {
        [CGI_STEP_PLAYER_FIRST] = CG_SIDE_PLAYER,    [CGI_STEP_COMPUTER_FIRST] = CG_SIDE_COMPUTER,
        [CGI_STEP_PLAYER_SECOND] = CG_SIDE_PLAYER,   [CGI_STEP_COMPUTER_SECOND] = CG_SIDE_COMPUTER,
        [CGI_STEP_PLAYER_TWISTS] = CG_SIDE_PLAYER,   [CGI_STEP_COMPUTER_ANSWERS] = CG_SIDE_COMPUTER,
        [CGI_STEP_COMPUTER_LAST] = CG_SIDE_COMPUTER,
    };
    return (cg_side)sides[at.step];
}

static inline int cgi_total_of(cgi_position at, cg_side side)
{
    return side == CG_SIDE_PLAYER ? at.player : at.computer;
}

/* A stick can end the game with no card drawn. */
static inline cgi_position cgi_after_move(const cgi_sticktwist_rules *rules, cgi_position at,
                                          cg_command move)
{
    if (move == CG_COMMAND_TWIST)
        return cgi_then(at, CGI_STEP_PLAYER_TWISTS);
    return rules->computer_draws == CGI_DRAWS_ONCE ? cgi_then(at, CGI_STEP_COMPUTER_LAST)
                                                   : cgi_draw_on_or_stand(rules, at);
}

CGI_ALWAYS_INLINE cgi_position cgi_after_card(const cgi_sticktwist_rules *rules, cgi_position at,
                                              int value)
{
    if (cgi_side_to_draw(at) == CG_SIDE_PLAYER)
        at.player += value;
    else
        at.computer += value;
    switch (at.step) {
    case CGI_STEP_PLAYER_FIRST:
        return cgi_then(at, CGI_STEP_COMPUTER_FIRST);
    case CGI_STEP_COMPUTER_FIRST:
        return cgi_then(at, CGI_STEP_PLAYER_SECOND);
    case CGI_STEP_PLAYER_SECOND:
        return rules->computer_cards == 2 ? cgi_then(at, CGI_STEP_COMPUTER_SECOND) : cgi_check(at);
    case CGI_STEP_PLAYER_TWISTS:
        return cgi_computer_answers(at) ? cgi_then(at, CGI_STEP_COMPUTER_ANSWERS) : cgi_check(at);
    case CGI_STEP_COMPUTER_LAST:
        return rules->computer_draws == CGI_DRAWS_ONCE ? cgi_showdown(at)
                                                       : cgi_draw_on_or_stand(rules, at);
    default:
        return cgi_check(at);
    }
}

#endif
