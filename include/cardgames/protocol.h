/** @file
 *  @brief The JSON protocol, and the labels that a front end for any game needs. */
#ifndef CARDGAMES_PROTOCOL_H
#define CARDGAMES_PROTOCOL_H

#include <cardgames/event.h>
#include <cardgames/option.h>

CG_BEGIN_DECLS

/** @defgroup protocol The JSON protocol
 *  @brief A game's state, events, hints and labels as JSON text.
 *
 *  Each function writes one object on one line, in UTF-8 and with no spaces between its parts. The
 *  manual's page on the protocol lists the keys. Later releases may add more. Each buffer works as
 *  in cg_game_save().
 *  @{ */

/** Writes all that the player may see of the table, in under 1,024 bytes. */
CG_API cg_status cg_game_state_json(const cg_game *game, char *buffer, size_t size, size_t *needed);

/** Writes an event of a game, a deck or a validator; of a repository's, only the kind. Its size has
 *  no limit, since the end of a fair game carries the history. */
CG_API cg_status cg_event_json(const cg_event *event, char *buffer, size_t size, size_t *needed);

/** Writes what cg_game_hint() says, in under 256 bytes.
 *  @return ::CG_NOT_AVAILABLE when there is no move to choose. */
CG_API cg_status cg_game_hint_json(const cg_game *game, char *buffer, size_t size, size_t *needed);

/** Writes the game's title and leaderboard, and the labels of its commands, places, figures and
 *  options, in under 4,096 bytes. They are the same for every table of that game. */
CG_API cg_status cg_game_labels_json(const cg_game *game, char *buffer, size_t size,
                                     size_t *needed);

/** @} */

/** @defgroup labels Labels
 *  @brief What to call things on a screen. Each label is a static string.
 *  @{ */

/** Such as "Computer" or "Left Card"; "" for ::CG_PLACE_NONE or an unknown value. */
CG_API const char *cg_place_label(cg_place place);

/** Such as "Maximum Bet"; "" on NULL. */
CG_API const char *cg_option_get_label(const cg_option *option);

/** Lists the labels of the figures of cg_game_figure_at(), such as "Balance". `is_money`, which may
 *  be NULL, gets whether to show the figure with cg_format_dollars().
 *  @return NULL past the last. */
CG_API const char *cg_game_figure_label_at(const cg_game *game, size_t index, bool *is_money);

/** Whether cg_game_run() reads text for this command, so that its button needs a field. */
CG_API bool cg_command_takes_text(cg_command command);

/** The kind of record that the game leaves, and so which leaderboard is its own;
 *  ::CG_RECORD_NONE on NULL. */
CG_API cg_record_kind cg_game_get_record_kind(const cg_game *game);

/** @} */

CG_END_DECLS

#endif
