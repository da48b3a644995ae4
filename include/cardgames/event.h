/** @file
 *  @brief Events and their fields. */
#ifndef CARDGAMES_EVENT_H
#define CARDGAMES_EVENT_H

#include <cardgames/bet.h>
#include <cardgames/card.h>
#include <cardgames/game.h>
#include <cardgames/listener.h>
#include <cardgames/record.h>

CG_BEGIN_DECLS

/** @defgroup event Events
 *  @brief What handles tell their listeners.
 *
 *  A command validates, takes effect as a whole, and only then delivers its events. Each event goes
 *  to every listener, in the order in which they were added, before the next one is sent.
 *
 *  A listener may query the handle, add or remove listeners, or free the handle, which takes effect
 *  when delivery ends. A listener that is added hears nothing until the next command; one that is
 *  removed hears nothing more. A command or a setter on that handle fails with ::CG_IN_CALLBACK.
 *
 *  A getter returns 0, "", NULL or its type's `NONE` value when the event is NULL or has no such
 *  field.
 *  @{ */

/** What happened. Ignore kinds that you don't know. */
typedef enum cg_event_kind CG_OPEN_ENUM {
    CG_EVENT_NONE = 0,           /**< There is no event. */
    CG_EVENT_GAME_STARTED = 1,   /**< In High or Low: balance. */
    CG_EVENT_CARD_DEALT = 2,     /**< Place and card; in Stick or Twist also total. */
    CG_EVENT_CARD_MOVED = 3,     /**< The right card became the left one: card. */
    CG_EVENT_BET_PLACED = 4,     /**< Amount. */
    CG_EVENT_BET_REJECTED = 5,   /**< Verdict. */
    CG_EVENT_BET_SETTLED = 6,    /**< Guess, amount, outcome, change and balance. */
    CG_EVENT_GAME_OVER = 7,      /**< Reason; in Stick or Twist also winner. An open bet is void. */
    CG_EVENT_SCORE_RECORDED = 8, /**< The game's record, and any unsaved before it, are stored. */
    CG_EVENT_SCORE_UNSAVED = 9,  /**< The game keeps a score that was refused: message. */
    CG_EVENT_WINS_REPORTED = 10, /**< Wins. */
    CG_EVENT_TABLE_CLEARED = 11, /**< In High or Low: balance. */
    CG_EVENT_PHASE_CHANGED = 12, /**< Phase. Always a command's last event. */
    CG_EVENT_DECK_SHUFFLED = 13, /**< From a deck. */
    CG_EVENT_CARD_DRAWN = 14,    /**< From a deck: card. */
    CG_EVENT_BET_CHECKED = 15,   /**< From a validator: verdict, balance and, if valid, amount. */
    CG_EVENT_RECORD_ADDED = 16,  /**< From a repository: record. */
    CG_EVENT_MOVE_UNDONE = 17,   /**< Draw the table afresh, from the getters. */
    CG_EVENT_SAVE_FAILED = 18    /**< The game's file could not be brought up to date: message. */
} cg_event_kind;

/** Such as "card_dealt"; "" for ::CG_EVENT_NONE or an unknown value. */
CG_API const char *cg_event_kind_name(cg_event_kind kind);

/** What happened. */
CG_API cg_event_kind cg_event_get_kind(const cg_event *event);

/** The card dealt, moved or drawn. */
CG_API cg_card cg_event_get_card(const cg_event *event);

/** Where the card was dealt to. */
CG_API cg_place cg_event_get_place(const cg_event *event);

/** That hand's total with this card. */
CG_API int cg_event_get_total(const cg_event *event);

/** The bet, in dollars. */
CG_API int64_t cg_event_get_amount(const cg_event *event);

/** The balance afterwards. */
CG_API int64_t cg_event_get_balance(const cg_event *event);

/** How far the balance really moved: negative for a loss, and cut short at the bank limit. */
CG_API int64_t cg_event_get_change(const cg_event *event);

/** The validator's verdict. */
CG_API cg_verdict cg_event_get_verdict(const cg_event *event);

/** ::CG_COMMAND_HIGHER or ::CG_COMMAND_LOWER. */
CG_API cg_command cg_event_get_guess(const cg_event *event);

/** How the bet was settled. */
CG_API cg_outcome cg_event_get_outcome(const cg_event *event);

/** Why the game ended. */
CG_API cg_reason cg_event_get_reason(const cg_event *event);

/** Who won. */
CG_API cg_side cg_event_get_winner(const cg_event *event);

/** How many games `side` has won. */
CG_API uint64_t cg_event_get_wins(const cg_event *event, cg_side side);

/** The new phase. */
CG_API cg_phase cg_event_get_phase(const cg_event *event);

/** What went wrong, as cg_error_get_message() words it. It lives as long as the event. */
CG_API const char *cg_event_get_message(const cg_event *event);

/** The record that was stored. It lives as long as the event. */
CG_API const cg_record *cg_event_get_record(const cg_event *event);

/** For ::CG_EVENT_SCORE_RECORDED: whether the repository had this game already, from another copy
 *  of its save. That first result stands, and this one was not added. */
CG_API bool cg_event_is_repeat(const cg_event *event);

/** For ::CG_EVENT_GAME_OVER in a fair game: its key, in hex; otherwise NULL. It lives as long as
 *  the event. */
CG_API const char *cg_event_get_key(const cg_event *event);

/** Likewise the finished history, which holds the whole proof. */
CG_API const char *cg_event_get_history(const cg_event *event);

/** For ::CG_EVENT_TABLE_CLEARED at a fair table: the next game's commitment; otherwise NULL. It
 *  lives as long as the event. */
CG_API const char *cg_event_get_commitment(const cg_event *event);

/** @} */

CG_END_DECLS

#endif
