/** @file
 *  @brief A deal that the player can check. */
#ifndef CARDGAMES_FAIR_H
#define CARDGAMES_FAIR_H

#include <cardgames/any_game.h>

CG_BEGIN_DECLS

/** @defgroup fair A fair deal
 *  @brief Commit to the cards before play, and prove it afterwards.
 *
 *  Whenever a fair table is cleared, or an option changes, it draws a secret key and shows a
 *  commitment to it. The player may then give a phrase. The key and the phrase fix the cards, and
 *  the end of the game reveals the key. Fair games are real play, always keep their history, and
 *  cannot be undone. The manual's page on the fair deal has the method.
 *
 *  A save, and a clone with the same source, hold the key. Keep them secret, and play on only one
 *  copy: each would deal from the same key. Strings are valid until the game next changes.
 *  @{ */

/** Deals fair games from now on. At a table that does so already, it changes nothing.
 *  @return ::CG_NOT_AVAILABLE while a game is running; ::CG_UNSUPPORTED in a build without
 *  libsodium; ::CG_NO_ENTROPY, which clearing a fair table or changing its options can give too. */
CG_API cg_status cg_game_set_fair(cg_game *game, cg_error **error);

/** Sets the player's phrase for the next game, under the rules for a name; NULL or "" for none.
 *  Each new commitment makes it "" again.
 *  @return ::CG_NOT_AVAILABLE unless the table is fair and clear. */
CG_API cg_status cg_game_set_phrase(cg_game *game, const char *phrase, cg_error **error);

/** The SHA-256 of the key, as 64 hex digits; NULL unless the table is fair, or replays a fair game.
 *  The first 32 are the id of the game's record. */
CG_API const char *cg_game_get_commitment(const cg_game *game);

/** The phrase, which may be ""; NULL when the commitment is. */
CG_API const char *cg_game_get_phrase(const cg_game *game);

/** The key, as 64 hex digits; NULL unless an ended fair game is on the table, or is being replayed.
 */
CG_API const char *cg_game_get_key(const cg_game *game);

/** What cg_game_new_replay() found of a history's proof. One that fails makes no replay. */
typedef enum cg_proof CG_OPEN_ENUM {
    CG_PROOF_NONE = 0,       /**< This is not a replay of a fair game. */
    CG_PROOF_UNREVEALED = 1, /**< The history holds no key, so nothing could be checked. */
    CG_PROOF_UNCHECKED = 2,  /**< This build has no hash to check it with. */
    CG_PROOF_CHECKED = 3     /**< The key fits the commitment, and deals every card. */
} cg_proof;

/** That finding; ::CG_PROOF_NONE on NULL. */
CG_API cg_proof cg_game_get_proof(const cg_game *game);

/** A sentence that tells it to people; "" for ::CG_PROOF_NONE or an unknown value. */
CG_API const char *cg_proof_message(cg_proof proof);

/** The player's check: whether `length` bytes of `history` are a whole fair game, dealt under the
 *  `commitment` that the player noted before play and the `phrase` that they gave (NULL for none).
 *  The player should also see that its rules and moves are the ones that they played.
 *  @return ::CG_BAD_FORMAT if not, and `error` says why; ::CG_UNSUPPORTED in a build without
 *  libsodium; ::CG_INVALID_ARGUMENT if `commitment` is not 64 hex digits, in either case. */
CG_API cg_status cg_history_verify(const char *history, size_t length, const char *commitment,
                                   const char *phrase, cg_error **error);

#define CG_HASH_SIZE 32 /**< The bytes in a key, and in each hash of it. */

/** The same check in any build, for a caller that has a SHA-256 of its own. `hashes` holds `count`
 *  hashes, end to end: the SHA-256 of the key's bytes, and then the key's HMAC of `PHRASE:0`,
 *  `PHRASE:1` and so on. Take the key and the phrase from a replay of the history, and give one
 *  HMAC for each card and one to spare; if it has no key, give no hashes.
 *  @return As cg_history_verify(), or ::CG_INVALID_ARGUMENT if there are too few. */
CG_API cg_status cg_history_verify_hashed(const char *history, size_t length,
                                          const char *commitment, const char *phrase,
                                          const uint8_t *hashes, size_t count, cg_error **error);

/** @} */

CG_END_DECLS

#endif
