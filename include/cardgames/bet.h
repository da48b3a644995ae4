/** @file
 *  @brief The bet validator. */
#ifndef CARDGAMES_BET_H
#define CARDGAMES_BET_H

#include <cardgames/listener.h>
#include <cardgames/status.h>

CG_BEGIN_DECLS

/** @defgroup bet Bet validator
 *  @brief Judges a bet against a balance, as High or Low does.
 *
 *  A validator belongs to one thread at a time.
 *  @{ */

#define CG_BET_STEP 10                   /**< Every bet is a multiple of this many dollars. */
#define CG_BANK_LIMIT 9000000000000000LL /**< The greatest balance; exact in a `double`. */

/** What the validator thinks of a bet. The first fault that applies, in the order shown, is given.
 */
typedef enum cg_verdict CG_OPEN_ENUM {
    CG_VERDICT_NONE = 0,          /**< No bet was judged. */
    CG_VERDICT_EMPTY = 1,         /**< No text. */
    CG_VERDICT_WHITESPACE = 2,    /**< A space, tab or line end comes first or last. */
    CG_VERDICT_NOT_INTEGER = 3,   /**< Not an optional sign followed by ASCII digits. */
    CG_VERDICT_NOT_POSITIVE = 4,  /**< Zero or less. */
    CG_VERDICT_OVER_BALANCE = 5,  /**< Above the balance, however many digits it has. */
    CG_VERDICT_NOT_MULTIPLE = 6,  /**< Not a multiple of ::CG_BET_STEP. */
    CG_VERDICT_OVER_LIMIT = 8,    /**< Above the table's maximum bet. */
    CG_VERDICT_UNDER_MINIMUM = 9, /**< Below the table's minimum bet. */
    CG_VERDICT_VALID = 7          /**< The bet can be placed. */
} cg_verdict;

/** Such as "not_multiple"; "" for ::CG_VERDICT_NONE or an unknown value. */
CG_API const char *cg_verdict_name(cg_verdict verdict);

/** A few words for a small space, such as "Too high"; "" likewise. */
CG_API const char *cg_verdict_label(cg_verdict verdict);

/** A sentence that tells the player what to type instead; "" likewise. It knows no table's limits:
 *  cg_game_say() and cg_bet_validator_say() do. */
CG_API const char *cg_verdict_message(cg_verdict verdict);

/** A bet validator. */
typedef struct cg_bet_validator cg_bet_validator;

/** Makes a validator. Free it with cg_bet_validator_free(). */
CG_API cg_status cg_bet_validator_new(cg_bet_validator **validator);

/** Frees a validator. NULL does nothing. */
CG_API void cg_bet_validator_free(cg_bet_validator *validator);

/** Sets the table's limits: positive multiples of ::CG_BET_STEP up to ::CG_BANK_LIMIT, with
 *  `max_bet` no less than `min_bet`, or 0 for no maximum. They start as 10 and none. */
CG_API cg_status cg_bet_validator_set_limits(cg_bet_validator *validator, int64_t min_bet,
                                             int64_t max_bet);

/** Writes a verdict's sentence under those limits, in under 128 bytes. The buffer works as in
 *  cg_game_save(). */
CG_API cg_status cg_bet_validator_say(const cg_bet_validator *validator, cg_verdict verdict,
                                      char *buffer, size_t size, size_t *needed);

/** Judges a number against a `balance` from 0 to ::CG_BANK_LIMIT. Emits ::CG_EVENT_BET_CHECKED.
 *  `verdict` may be NULL.
 *  @return ::CG_OK for a valid bet and ::CG_INVALID_BET for any other. */
CG_API cg_status cg_bet_validator_check(cg_bet_validator *validator, int64_t amount,
                                        int64_t balance, cg_verdict *verdict);

/** Like cg_bet_validator_check(), for `length` bytes of text as typed. `amount`, which may be NULL,
 *  gets the value of a valid bet and otherwise 0. */
CG_API cg_status cg_bet_validator_check_text(cg_bet_validator *validator, const char *text,
                                             size_t length, int64_t balance, cg_verdict *verdict,
                                             int64_t *amount);

/** Adds a listener. `token` may be NULL. See @ref event. */
CG_API cg_status cg_bet_validator_listen(cg_bet_validator *validator, cg_listener listener,
                                         void *context, cg_token *token);

/** Removes a listener. An unknown token gives ::CG_INVALID_ARGUMENT. */
CG_API cg_status cg_bet_validator_unlisten(cg_bet_validator *validator, cg_token token);

/** @} */

CG_END_DECLS

/* Last, because events need ::cg_verdict. */
#include <cardgames/event.h>

#endif
