/** @file
 *  @brief A game's options, as data. */
#ifndef CARDGAMES_OPTION_H
#define CARDGAMES_OPTION_H

#include <cardgames/any_game.h>

CG_BEGIN_DECLS

/** @defgroup option Options
 *  @brief List, read and set any game's rules by name, as text.
 *
 *  One option can limit another, as the starting balance does the minimum bet, so set several
 *  together, with cg_game_set_rules().
 *  @{ */

/** One option of a game. It and its strings are static; its getters give "" on NULL. */
typedef struct cg_option cg_option;

/** Lists the game's options; NULL past the last. */
CG_API const cg_option *cg_game_option_at(const cg_game *game, size_t index);

/** Such as "max-bet", which is also the program's flag. */
CG_API const char *cg_option_get_name(const cg_option *option);

/** A few words on what it sets, such as "the greatest bet". */
CG_API const char *cg_option_get_help(const cg_option *option);

/** The value that a new game has, such as "none". */
CG_API const char *cg_option_get_default(const cg_option *option);

/** The allowed values in words, such as "1 or 4". */
CG_API const char *cg_option_get_allowed(const cg_option *option);

/** Lists values to offer in a menu, the default first: all of a short list, or a few typical
 *  numbers. NULL past the last. */
CG_API const char *cg_option_suggestion_at(const cg_option *option, size_t index);

/** The name of the option that this one takes the place of, or "". Only one of the two is in force:
 *  choosing either puts the other back to its default. */
CG_API const char *cg_option_get_replaces(const cg_option *option);

/** Sets an option between games. Names and words are read in any letter case, with `_` for `-`. If
 *  the table is clear it changes at once, with no event.
 *  @return ::CG_INVALID_ARGUMENT for an unknown name or a bad value, and `error` then says what is
 *  allowed; ::CG_NOT_AVAILABLE while a game is running. */
CG_API cg_status cg_game_set_option(cg_game *game, const char *name, const char *value,
                                    cg_error **error);

/** Writes an option's value, which takes at most 24 bytes. The buffer works as in cg_game_save().
 *  @return ::CG_INVALID_ARGUMENT for an unknown name. */
CG_API cg_status cg_game_get_option(const cg_game *game, const char *name, char *buffer,
                                    size_t size, size_t *needed);

/** Writes the options that differ from the defaults, as a record holds them: "suits=4 max-bet=200",
 *  or "". Two tables of one game have the same rules exactly when these are equal. It takes at most
 *  256 bytes, and the buffer works as in cg_game_save(). */
CG_API cg_status cg_game_get_rules(const cg_game *game, char *buffer, size_t size, size_t *needed);

/** Sets every option, or none: the inverse of cg_game_get_rules(). `rules` is `name=value` pairs in
 *  any order, with spaces between, and an option that it leaves out gets its default. A later pair
 *  overrides an earlier one for the same option, or for the one that it replaces: so to change a
 *  few and keep the rest, add them to the end of what cg_game_get_rules() gives.
 *  @return As cg_game_set_option(). */
CG_API cg_status cg_game_set_rules(cg_game *game, const char *rules, cg_error **error);

/** @} */

CG_END_DECLS

#endif
