/** @file
 *  @brief One handle for any game. */
#ifndef CARDGAMES_ANY_GAME_H
#define CARDGAMES_ANY_GAME_H

#include <cardgames/card.h>
#include <cardgames/game.h>
#include <cardgames/scores.h>

CG_BEGIN_DECLS

/** @defgroup any_game Any game
 *  @brief Play every game through one code path.
 *
 *  A ::cg_highlow or ::cg_sticktwist is the same object seen by its type: convert with
 *  cg_game_as_highlow() and its like, and free it once, by either type.
 *
 *  A command outside its phases gives ::CG_NOT_AVAILABLE. One that draws can also give
 *  ::CG_NO_MORE_CARDS, ::CG_CARD_UNAVAILABLE or ::CG_NO_ENTROPY. A failed command changes nothing.
 *  ::CG_EVENT_GAME_OVER is followed by ::CG_EVENT_SCORE_RECORDED or ::CG_EVENT_SCORE_UNSAVED if the
 *  game has a repository, and a command that changes the phase ends with ::CG_EVENT_PHASE_CHANGED.
 *
 *  Everything but the options can be set between any two commands. A game belongs to one thread at
 *  a time.
 *  @{ */

/** A table of any game. */
typedef struct cg_game cg_game;

/** Lists the games by name, such as "high-or-low"; NULL past the last. */
CG_API const char *cg_game_name_at(size_t index);

/** Lists their titles, such as "High or Low", in the same order; NULL past the last. */
CG_API const char *cg_game_title_at(size_t index);

/** Makes an unseeded game with the default options and no repository.
 *  @return ::CG_INVALID_ARGUMENT if cg_game_name_at() does not list `name`. */
CG_API cg_status cg_game_new(cg_game **game, const char *name);

/** Frees a game. It records nothing: call cg_game_leave() first. NULL does nothing. */
CG_API void cg_game_free(cg_game *game);

/** The game's name; "" on NULL. */
CG_API const char *cg_game_get_name(const cg_game *game);

/** The game's title; "" on NULL. */
CG_API const char *cg_game_get_title(const cg_game *game);

/** Runs a command. `text` and `length` are the bet as typed; other commands ignore them. The
 *  message in `error` is for the player: after ::CG_INVALID_BET it says what to type instead.
 *  @return ::CG_INVALID_ARGUMENT if it is not one of this game's commands. */
CG_API cg_status cg_game_run(cg_game *game, cg_command command, const char *text, size_t length,
                             cg_error **error);

/** Lists the game's commands, legal now or not, in menu order: ::CG_COMMAND_NONE past the last. */
CG_API cg_command cg_game_command_at(const cg_game *game, size_t index);

/** Whether `command` is legal in the present phase; false on NULL. */
CG_API bool cg_game_is_legal(const cg_game *game, cg_command command);

/** The phase; ::CG_PHASE_NONE on NULL. */
CG_API cg_phase cg_game_get_phase(const cg_game *game);

/** Whether a game has started and not yet ended; false on NULL. */
CG_API bool cg_game_is_running(const cg_game *game);

/** Why the game on the table ended; ::CG_REASON_NONE until it does, or on NULL. */
CG_API cg_reason cg_game_get_reason(const cg_game *game);

/** The move that is likelier to win, and the chance after each. It never looks at the card source.
 *  @param game The game.
 *  @param[out] best The likelier move. May be NULL.
 *  @param[out] chances Gets a figure for each of the first `count` commands, in the order of
 *  cg_game_command_at(): the chance, or -1 for a command that is not a move to choose between.
 *  @param count The length of `chances`, which may be NULL if this is 0.
 *  @return ::CG_NOT_AVAILABLE when there is no move to choose. */
CG_API cg_status cg_game_hint(const cg_game *game, cg_command *best, double *chances, size_t count);

/** A word for the move that cg_game_hint() chooses: "Likelier" in a game for money, where the other
 *  move may lose less, and otherwise "Better". "" on NULL. */
CG_API const char *cg_game_get_hint_label(const cg_game *game);

/** How many dollars a guess would add to the balance on average, with the open bet: negative for a
 *  loss. It never looks at the card source.
 *  @return ::CG_NOT_AVAILABLE unless `guess` is legal now and settles a bet. */
CG_API cg_status cg_game_expected_change(const cg_game *game, cg_command guess, double *dollars);

/** Lists the places where this game lays cards: ::CG_PLACE_NONE past the last. */
CG_API cg_place cg_game_place_at(const cg_game *game, size_t index);

/** How many cards lie at `place`, face-down ones included; 0 on NULL. */
CG_API size_t cg_game_get_card_count(const cg_game *game, cg_place place);

/** One of them, in the order dealt; ::CG_CARD_NONE if it is face down or past the last. */
CG_API cg_card cg_game_get_card(const cg_game *game, cg_place place, size_t index);

/** Lists the numbers to show beside the cards: "balance" and "bet", or "player_total" and
 *  "computer_total". `value` may be NULL.
 *  @return The figure's name; NULL past the last. */
CG_API const char *cg_game_figure_at(const cg_game *game, size_t index, int64_t *value);

/** Makes ready for the next game from any phase but `exited`: runs Reset or Play Again where one is
 *  legal, after giving up a running hand as cg_game_would_forfeit() says. A clear table stays as it
 *  is. */
CG_API cg_status cg_game_clear_table(cg_game *game);

/** Whether clearing or leaving the table now would lose the hand: ::CG_EVENT_GAME_OVER, with the
 *  computer as winner and ::CG_REASON_FORFEIT. That is so for a running hand of Stick or Twist that
 *  is fair, or is recorded and not practice. Any other is just cleared, and counts for nobody.
 *  False on NULL. */
CG_API bool cg_game_would_forfeit(const cg_game *game);

/** Leaves from any phase: runs Exit, after giving up a hand in which that is not legal. Then it
 *  does what cg_game_store_scores() does, and returns that status. */
CG_API cg_status cg_game_leave(cg_game *game, cg_error **error);

/** Draws from the stream of `seed` from now on. It is the same on every platform and release.
 *  @return ::CG_NOT_AVAILABLE while a fair game is running, as do the next two. */
CG_API cg_status cg_game_set_seed(cg_game *game, uint64_t seed);

/** Draws these cards, which are copied, in this order from now on. */
CG_API cg_status cg_game_set_cards(cg_game *game, const cg_card *cards, size_t count);

/** Draws from the system's secure generator from now on. */
CG_API cg_status cg_game_set_unseeded(cg_game *game);

/** Where the cards come from; ::CG_SOURCE_NONE on NULL. */
CG_API cg_source cg_game_get_source(const cg_game *game);

/** Records each game's result in `scores`, or nowhere if that is NULL. The game keeps the
 *  repository alive, so you may free your own handle to it at once.
 *  @return ::CG_INVALID_ARGUMENT if its file is the one that the game is kept in. */
CG_API cg_status cg_game_set_scores(cg_game *game, cg_scores *scores);

/** The path or address of the game's repository. A resumed game that has not been given one reports
 *  the one that its file names, and keeps any score that it makes meanwhile as unsaved.
 *  @return An absolute path or an address without its password, valid until the repository is next
 *  set; NULL if there is none. */
CG_API const char *cg_game_get_scores_path(const cg_game *game);

/** Names the player in the records of games that end from now on; NULL for nobody. A name is 1 to
 *  64 bytes of UTF-8, with no control character and no space at either end. */
CG_API cg_status cg_game_set_player(cg_game *game, const char *name, cg_error **error);

/** The player's name, valid until it is set again; NULL if there is none. */
CG_API const char *cg_game_get_player(const cg_game *game);

/** Like cg_game_set_player(), for the name of the terminal. */
CG_API cg_status cg_game_set_station(cg_game *game, const char *name, cg_error **error);

/** The terminal's name, valid until it is set again; NULL if there is none. */
CG_API const char *cg_game_get_station(const cg_game *game);

/** Says whether the games at this table are practice, whatever their cards. False does not unmark a
 *  game that is running. */
CG_API cg_status cg_game_set_practice(cg_game *game, bool practice);

/** Whether the game will be recorded as practice: you said so or, at any point in it, the cards
 *  were seeded or stacked or a move was undone. False on NULL. */
CG_API bool cg_game_is_practice(const cg_game *game);

/** The scores that the repository refused, oldest first; NULL on NULL. The game owns the list. It
 *  shows High or Low's high scores, which no other getter does. */
CG_API const cg_records *cg_game_get_unsaved(const cg_game *game);

/** Tries the unsaved scores again, in any phase. It emits no game event.
 *  @return ::CG_OK if none remain. Otherwise the repository's status, or ::CG_NOT_AVAILABLE if the
 *  game has no repository. */
CG_API cg_status cg_game_store_scores(cg_game *game, cg_error **error);

/** While `hold` is true, a game that ends only adds its record to the unsaved ones, with no event
 *  for the score, and cg_game_store_scores() stores it. So a server can commit the save first, and
 *  drop a game that lost a race. Saves and clones do not keep this setting. */
CG_API cg_status cg_game_hold_scores(cg_game *game, bool hold);

/** Moves the unsaved scores of `other`, a table of the same game, to the end of this one's. */
CG_API cg_status cg_game_take_unsaved(cg_game *game, cg_game *other);

/** Adds a listener. `token` may be NULL. See @ref event. */
CG_API cg_status cg_game_listen(cg_game *game, cg_listener listener, void *context,
                                cg_token *token);

/** Removes a listener. An unknown token gives ::CG_INVALID_ARGUMENT. */
CG_API cg_status cg_game_unlisten(cg_game *game, cg_token token);

/** Makes a game with the same options, table, history and names, and no listeners, repository,
 *  unsaved scores, id or file. */
CG_API cg_status cg_game_clone(cg_game **clone, const cg_game *game, cg_clone_mode mode);

/** Writes all but the listeners and the repository as text. A save is not signed, shows the high
 *  score, and gives away a seeded, stacked or fair future: keep it where players cannot reach it.
 *  It holds the id of a running real game, so only the first copy to end is recorded.
 *  @param game The game.
 *  @param[out] buffer Gets the text and a NUL, or "" if that does not fit. NULL if `size` is 0.
 *  @param size The size of `buffer`.
 *  @param[out] needed Gets the size that the text needs, NUL included. May be NULL.
 *  @return ::CG_BUFFER_TOO_SMALL if `size` is less than that. */
CG_API cg_status cg_game_save(const cg_game *game, char *buffer, size_t size, size_t *needed);

/** Makes whichever game `length` bytes of a save hold, with or without the NUL.
 *  @return ::CG_BAD_FORMAT for anything else, an impossible position included. */
CG_API cg_status cg_game_load(cg_game **game, const char *text, size_t length, cg_error **error);

/** Keeps the game in a file, so that it outlives its program. Each change is written durably and
 *  atomically; a command does so before its events are delivered and before its score is stored,
 *  at a cost that does not grow with the game. If that fails the command stands, and emits
 *  ::CG_EVENT_SAVE_FAILED. Exit removes the file as soon as all scores are stored, and undoing
 *  Exit does not bring it back. Freeing the game leaves it. While the game is kept there,
 *  `PATH.lock` keeps other programs out. A link stands for the file that it leads to.
 *  @return ::CG_BUSY if another game is kept there; ::CG_NOT_AVAILABLE if the file is not empty or
 *  this game already has one; ::CG_INVALID_ARGUMENT if it is the repository's file, or a server's
 *  address. */
CG_API cg_status cg_game_keep_in_file(cg_game *game, const char *path, cg_error **error);

/** Loads the game that cg_game_keep_in_file() left, and goes on keeping it there. Give it its
 *  repository again, which cg_game_get_scores_path() names, and call cg_game_store_scores(), since
 *  its last score may be waiting; it may even be in `exited`.
 *  @return ::CG_NOT_AVAILABLE if the file is missing or empty, ::CG_BUSY if its program is still
 *  running, and ::CG_BAD_FORMAT if it holds something else, which is left untouched. */
CG_API cg_status cg_game_resume(cg_game **game, const char *path, cg_error **error);

/** The absolute path of the file that the game is kept in; NULL if there is none. */
CG_API const char *cg_game_get_file(const cg_game *game);

/** Lets go of the game's file without ending the game, so that cg_game_resume() can take it up. The
 *  handle is no longer kept. It does nothing for a game that has no file.
 *  @return ::CG_IO_ERROR if the file is out of date and still cannot be written. The game then
 *  keeps it, so you may try again; freeing the game always lets go. */
CG_API cg_status cg_game_release_file(cg_game *game, cg_error **error);

/** @} */

CG_END_DECLS

#endif
