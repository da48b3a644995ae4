/** @file
 *  @brief The words that both games share: commands, phases, sides and results. */
#ifndef CARDGAMES_GAME_H
#define CARDGAMES_GAME_H

#include <cardgames/status.h>

CG_BEGIN_DECLS

/** @defgroup game Commands, phases and results
 *  @brief The words that both games share.
 *
 *  A `_name` is the stable word of the JSON protocol, such as "play_again". A `_label` is for a
 *  button or a title, such as "Play Again". Both are static strings, and "" for a `NONE` or unknown
 *  value.
 *  @{ */

/** A command of either game. */
typedef enum cg_command CG_OPEN_ENUM {
    CG_COMMAND_NONE = 0,        /**< Not a command. */
    CG_COMMAND_BEGIN = 1,       /**< cg_highlow_begin() */
    CG_COMMAND_BET = 2,         /**< cg_highlow_bet() */
    CG_COMMAND_HIGHER = 3,      /**< cg_highlow_higher() */
    CG_COMMAND_LOWER = 4,       /**< cg_highlow_lower() */
    CG_COMMAND_NEXT = 5,        /**< cg_highlow_next() */
    CG_COMMAND_RESET = 6,       /**< cg_highlow_reset() */
    CG_COMMAND_START = 7,       /**< cg_sticktwist_start() */
    CG_COMMAND_SCORES = 8,      /**< cg_sticktwist_scores() */
    CG_COMMAND_STICK = 9,       /**< cg_sticktwist_stick() */
    CG_COMMAND_TWIST = 10,      /**< cg_sticktwist_twist() */
    CG_COMMAND_PLAY_AGAIN = 11, /**< cg_sticktwist_play_again() */
    CG_COMMAND_EXIT = 12,       /**< cg_highlow_exit(), cg_sticktwist_exit() */
    CG_COMMAND_FORFEIT = 13     /**< Only a move in a history: see cg_game_would_forfeit(). */
} cg_command;

/** A phase of either game. */
typedef enum cg_phase CG_OPEN_ENUM {
    CG_PHASE_NONE = 0,     /**< There is no game. */
    CG_PHASE_IDLE = 1,     /**< High or Low: both cards are face down. */
    CG_PHASE_BETTING = 2,  /**< High or Low: the left card is up, and a bet is due. */
    CG_PHASE_GUESSING = 3, /**< High or Low: the bet is placed, and a guess is due. */
    CG_PHASE_REVEALED = 4, /**< High or Low: both cards are up, and the bet is settled. */
    CG_PHASE_OPENING = 5,  /**< Stick or Twist: nothing is dealt. */
    CG_PHASE_PLAYING = 6,  /**< Stick or Twist: the player is to move. */
    CG_PHASE_OVER = 7,     /**< The game has ended, and another can follow. */
    CG_PHASE_EXITED = 8    /**< The player has left. No command is legal. */
} cg_phase;

/** A side in Stick or Twist. */
typedef enum cg_side CG_OPEN_ENUM {
    CG_SIDE_NONE = 0,    /**< Nobody. */
    CG_SIDE_PLAYER = 1,  /**< The player. */
    CG_SIDE_COMPUTER = 2 /**< The computer. */
} cg_side;

/** Where a card is dealt to. A hand's place has the same number as its ::cg_side. */
typedef enum cg_place CG_OPEN_ENUM {
    CG_PLACE_NONE = 0,     /**< Nowhere. */
    CG_PLACE_PLAYER = 1,   /**< The player's hand. */
    CG_PLACE_COMPUTER = 2, /**< The computer's hand. */
    CG_PLACE_LEFT = 3,     /**< High or Low's left card. */
    CG_PLACE_RIGHT = 4     /**< High or Low's right card. */
} cg_place;

/** How a bet was settled. */
typedef enum cg_outcome CG_OPEN_ENUM {
    CG_OUTCOME_NONE = 0, /**< No bet was settled. */
    CG_OUTCOME_WON = 1,  /**< The guess was right. */
    CG_OUTCOME_LOST = 2, /**< The guess was wrong, or a tie lost. */
    CG_OUTCOME_PUSH = 3  /**< A tie left the balance alone. */
} cg_outcome;

/** Why a game ended. */
typedef enum cg_reason CG_OPEN_ENUM {
    CG_REASON_NONE = 0,       /**< It has not. */
    CG_REASON_BROKE = 1,      /**< High or Low: the balance is below the minimum bet. */
    CG_REASON_BANK_LIMIT = 2, /**< High or Low: the balance is ::CG_BANK_LIMIT. */
    CG_REASON_RESET = 3,      /**< High or Low: the player chose Reset. */
    CG_REASON_EXIT = 4,       /**< High or Low: the player chose Exit. */
    CG_REASON_BUST = 5,       /**< Stick or Twist: the loser is over 21. */
    CG_REASON_TWENTY_ONE = 6, /**< Stick or Twist: the winner has 21. */
    CG_REASON_SHOWDOWN = 7,   /**< Stick or Twist: the player stuck, and the totals decided. */
    CG_REASON_FORFEIT = 8     /**< Stick or Twist: the player left the hand unfinished. */
} cg_reason;

/** Reads a command's name or label, in any letter case, with `-`, `_` or a space between words and
 *  nothing around it.
 *  @return ::CG_INVALID_ARGUMENT, and ::CG_COMMAND_NONE in `command`, for any other text. */
CG_API cg_status cg_command_parse(cg_command *command, const char *text, size_t length);

/** Such as "next". */
CG_API const char *cg_command_name(cg_command command);

/** Such as "Next Card". */
CG_API const char *cg_command_label(cg_command command);

/** A sentence that says what the command does, for help screens. */
CG_API const char *cg_command_help(cg_command command);

/** Such as "over". */
CG_API const char *cg_phase_name(cg_phase phase);

/** Such as "Game Over". */
CG_API const char *cg_phase_label(cg_phase phase);

/** "player" or "computer". */
CG_API const char *cg_side_name(cg_side side);

/** "player", "computer", "left" or "right". */
CG_API const char *cg_place_name(cg_place place);

/** "won", "lost" or "push". */
CG_API const char *cg_outcome_name(cg_outcome outcome);

/** Such as "twenty_one". */
CG_API const char *cg_reason_name(cg_reason reason);

/** @} */

CG_END_DECLS

#endif
