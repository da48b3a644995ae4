/** @file
 *  @brief History, undo and replay. */
#ifndef CARDGAMES_HISTORY_H
#define CARDGAMES_HISTORY_H

#include <cardgames/any_game.h>
#include <cardgames/fair.h>

CG_BEGIN_DECLS

/** @defgroup history History, undo and replay
 *  @brief The moves of the game on the table.
 *
 *  A history runs from Begin Game or Start until the table is cleared or an option changes. Every
 *  command in that time is a move, but for Scores. It holds no seed and no future card, so it is
 *  safe to show. Saves, clones and records include it.
 *  @{ */

/** Past this many moves, or if memory runs out, a game goes on with no history. */
#define CG_HISTORY_MAX_MOVES 100000

/** Starts keeping histories, with the next game if the table is not clear; or stops, and forgets.
 *  Without a history, a repository or a file, a command allocates nothing.
 *  @return ::CG_NOT_AVAILABLE for stopping at a fair table. */
CG_API cg_status cg_game_keep_history(cg_game *game, bool keep);

/** Writes the history as text. The buffer works as in cg_game_save().
 *  @return ::CG_NOT_AVAILABLE if the game has none. */
CG_API cg_status cg_game_get_history(const cg_game *game, char *buffer, size_t size,
                                     size_t *needed);

/** Whether there is a move in the history, and the game is neither recorded nor fair; false on
 *  NULL. */
CG_API bool cg_game_can_undo(const cg_game *game);

/** Takes back the last move, and any win that it counted. A seeded or stacked source goes back too,
 *  so the same move deals the same cards. Reset and Play Again clear the table, and the history
 *  with it, so they cannot be undone. Emits ::CG_EVENT_MOVE_UNDONE.
 *  @return ::CG_NOT_AVAILABLE unless cg_game_can_undo(). */
CG_API cg_status cg_game_undo(cg_game *game);

/** Makes a game that stands before the first move of a history. Add listeners, and step through it
 *  with cg_game_replay_move() and back with cg_game_undo(). A different move, or a change of
 *  options or cards, ends the replay, and a clone or a save holds only the moves made so far.
 *  @return ::CG_BAD_FORMAT, with the line, if the text is not a history that the rules allow, or
 *  its proof fails. cg_game_get_proof() says whether there was one to check. */
CG_API cg_status cg_game_new_replay(cg_game **game, const char *text, size_t length,
                                    cg_error **error);

/** Plays the next move of a replay, with the ordinary events. `command`, which may be NULL, gets it
 *  before any listener runs.
 *  @return ::CG_NOT_AVAILABLE after the last, or with a repository: a replay records nothing. */
CG_API cg_status cg_game_replay_move(cg_game *game, cg_command *command);

/** Plays a record's history, and compares what that gives with the record: its score or winner,
 *  rules, balances, amount wagered and, for a fair game, id.
 *  @return ::CG_NOT_AVAILABLE if it has no history. ::CG_BAD_FORMAT if cg_game_new_replay() refuses
 *  that, or if they differ; `error` then names the first figure that does, with both values. */
CG_API cg_status cg_history_check_record(const cg_record *record, cg_error **error);

/** @} */

CG_END_DECLS

#endif
