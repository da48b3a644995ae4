/** @file
 *  @brief A house: its settings, its repositories, and a copy of every game that it records. */
#ifndef CARDGAMES_HOUSE_H
#define CARDGAMES_HOUSE_H

#include <cardgames/any_game.h>

CG_BEGIN_DECLS

/** @defgroup house The house
 *  @brief Give a front end the same house as the `cardgames` program, so that no game goes missing.
 *
 *      cg_house_new_game(house, &game, "high-or-low", &error);
 *      cg_game_set_player(game, "Ada", &error);
 *      cg_house_start(house, game, NULL, &error);
 *      ... play ...
 *      cg_house_leave(house, game, &error);
 *      cg_game_free(game);
 *
 *  A recorded game has a **copy** in the user's state folder, which says where its scores go. A
 *  game is **interrupted** if its copy has outlived its program. A score **waits** in that folder
 *  while its repository refuses it.
 *
 *  Threads may share a house in the calls that take it as `const`. Games and repositories may
 *  outlive it.
 *  @{ */

/** A house. */
typedef struct cg_house cg_house;

/** Writes the path of the user's own settings file, which need not exist. The buffer works as in
 *  cg_game_save().
 *  @return ::CG_NOT_AVAILABLE if the user has no home folder. */
CG_API cg_status cg_house_default_settings_path(char *buffer, size_t size, size_t *needed);

/** Makes a house with no settings. It reads and creates nothing.
 *  @param[out] house Free it with cg_house_free().
 *  @param settings_path The file that you will take settings from, or NULL. Errors name it, and a
 *  relative `scores` setting starts from its folder. */
CG_API cg_status cg_house_new(cg_house **house, const char *settings_path);

/** Frees a house. NULL does nothing. */
CG_API void cg_house_free(cg_house *house);

/** Takes one setting, as an INI parser gives it; the manual lists them. Spaces of any kind
 *  around the three texts are dropped. Call cg_house_check() after the last.
 *  @param house The house.
 *  @param section "general" or a game's name.
 *  @param key Such as "max-bet". With NULL, only the section's name is checked.
 *  @param value Its value.
 *  @param line Its line in the file, for errors; 0 if none.
 *  @param[out] error May be NULL.
 *  @return ::CG_BAD_FORMAT for an unknown name, a key that is set already, or a bad value. */
CG_API cg_status cg_house_set(cg_house *house, const char *section, const char *key,
                              const char *value, uint64_t line, cg_error **error);

/** Judges each game's settings together, since one rule can limit another.
 *  @return ::CG_BAD_FORMAT, with the line. */
CG_API cg_status cg_house_check(const cg_house *house, cg_error **error);

/** Sends all scores to this file or address, whatever the settings say, as `--scores` does. Only
 *  then are practice and games under unusual rules recorded. */
CG_API cg_status cg_house_set_scores_path(cg_house *house, const char *path, cg_error **error);

/** The path or address from cg_house_set_scores_path(), or else from the settings; NULL if there is
 *  none. An address keeps its password, so never print it. */
CG_API const char *cg_house_get_scores_path(const cg_house *house);

/** Names this terminal, whatever the settings say. See cg_game_set_station(). */
CG_API cg_status cg_house_set_station(cg_house *house, const char *name, cg_error **error);

/** Whether players may have hints; false on NULL. */
CG_API bool cg_house_offers_hints(const cg_house *house);

/** Whether players' menus may offer the scores and the admin's form; false on NULL. */
CG_API bool cg_house_offers_admin(const cg_house *house);

/** Opens the repository where a game's scores go: the one named, or else the game's default file.
 *  @param house The house.
 *  @param[out] scores Free it with cg_scores_free().
 *  @param game_name As cg_game_name_at() lists it.
 *  @param prepare Whether to make the default folder and call cg_scores_prepare(). Otherwise
 *  nothing is created.
 *  @param[out] error May be NULL. */
CG_API cg_status cg_house_open_scores(const cg_house *house, cg_scores **scores,
                                      const char *game_name, bool prepare, cg_error **error);

/** Like cg_game_new(), with the house's rules and station. Nothing is opened yet, so you may still
 *  choose its player, cards, rules or a file of its own. */
CG_API cg_status cg_house_new_game(const cg_house *house, cg_game **game, const char *name,
                                   cg_error **error);

/** Finds an interrupted game that the player could resume. Call it before cg_house_start(), which
 *  would end it. `like` is the new game that you would otherwise start. `found` matches it in kind
 *  of game, station, practice mark, repository and, if `like` has one, player.
 *
 *  To resume, start `found` and free `like`; between games, cg_game_set_rules() can bring it up to
 *  date. Otherwise free `found`.
 *  @return ::CG_NOT_AVAILABLE, and NULL in `found`, if there is none. */
CG_API cg_status cg_house_find_interrupted(const cg_house *house, cg_game **found,
                                           const cg_game *like);

/** Starts play at a new or resumed game.
 *
 *  It gives the game its repository, starts its history, and keeps a copy of it unless it has a
 *  file of its own. A resumed game uses the repository that its file names. Unless you called
 *  cg_house_set_scores_path(), a practice game gets no repository, and a new game whose rules
 *  differ from the settings is marked as practice. Afterwards the game counts unless
 *  cg_game_is_practice().
 *
 *  It also ends and records this station's interrupted games, each under its own player and in its
 *  own repository, and delivers waiting scores, now and whenever this game stores one.
 *
 *  A server that is down, a locked file, a resumed game's repository that has gone, or a copy that
 *  cannot be kept is only a note.
 *  @param house The house.
 *  @param game The game.
 *  @param[out] scores May be NULL. Gets the game's repository, or NULL if it has none. Free it.
 *  @param[out] error May be NULL.
 *  @return The status of a score file that cannot be used; ::CG_INVALID_ARGUMENT if the game's
 *  scores go elsewhere than cg_house_set_scores_path() said. */
CG_API cg_status cg_house_start(cg_house *house, cg_game *game, cg_scores **scores,
                                cg_error **error);

/** Leaves a game that was started, as cg_game_leave() does. One that you keep in a file of your own
 *  is not ended, but stays there. Scores that the repository refuses are moved to the state folder
 *  to wait, with a note. Afterwards the game is only fit to be read and freed; no listener may free
 *  it meanwhile.
 *  @return A failure only if something would be lost: your file is out of date, or the scores in
 *  cg_game_get_unsaved() could be kept nowhere. */
CG_API cg_status cg_house_leave(cg_house *house, cg_game *game, cg_error **error);

/** Ends the interrupted games of every station on this machine, and delivers all waiting scores.
 *  @param house The house. Its address supplies the password for scores that go to that server.
 *  @param divert Whether scores that their own repository refuses go to the house's instead.
 *  @param[out] recorded May be NULL. Gets the number of games that were recorded or delivered.
 *  @param[out] error May be NULL.
 *  @return The first failure, if any game is left. The notes have them all. */
CG_API cg_status cg_house_settle(cg_house *house, bool divert, uint64_t *recorded,
                                 cg_error **error);

/** Counts the games in the state folder that are in no repository yet: being played, interrupted or
 *  waiting. It disturbs none of them. */
CG_API cg_status cg_house_count_open_games(const cg_house *house, uint64_t *count,
                                           cg_error **error);

/** Lists what the last start, leave or settle has to tell the user, a line each and safe to print;
 *  NULL past the last. They live until the next such call. */
CG_API const char *cg_house_note_at(const cg_house *house, size_t index);

/** @} */

CG_END_DECLS

#endif
