/** @file
 *  @brief Questions about the records of one or more repositories. */
#ifndef CARDGAMES_QUERY_H
#define CARDGAMES_QUERY_H

#include <cardgames/scores.h>

CG_BEGIN_DECLS

/** @defgroup query Queries and leaderboards
 *  @brief Choose repositories and records, then ask for their summary, their best or each in turn.
 *
 *  A query can be asked again and again, and reads afresh each time. Change a query only while no
 *  other thread uses it.
 *  @{ */

/** Some repositories, and a filter on their records. */
typedef struct cg_query cg_query;

/** Makes a query for every record of `scores`, which may be NULL for none yet. Free it with
 *  cg_query_free(). */
CG_API cg_status cg_query_new(cg_query **query, cg_scores *scores);

/** Frees a query. NULL does nothing. */
CG_API void cg_query_free(cg_query *query);

/** Adds a repository, which the query keeps alive. An id that is in several counts once, with its
 *  latest corrections. Memory grows with the ids only if two hold the same kind of record. */
CG_API cg_status cg_query_add_scores(cg_query *query, cg_scores *scores);

/** Keeps only the records whose ::CG_FIELD_PLAYER is `text` by cg_name_is_same(), whose
 *  ::CG_FIELD_STATION or ::CG_FIELD_RULES is exactly `text` ("" for the default rules), or whose
 *  ::CG_FIELD_ID starts with it (8 to 32 hex digits). NULL lifts that condition. A record must meet
 *  every condition that is set.
 *  @return ::CG_INVALID_ARGUMENT for any other field. */
CG_API cg_status cg_query_match(cg_query *query, cg_field field, const char *text,
                                cg_error **error);

/** Keeps the records played under `rules`, as from cg_game_get_rules(), and those that name no
 *  rules, such as imported ones. It ranks them all in one list, as a game's own screens do, and
 *  replaces any condition on ::CG_FIELD_RULES. */
CG_API cg_status cg_query_match_rules_or_none(cg_query *query, const char *rules, cg_error **error);

/** Keeps only the records of one kind, or with ::CG_RECORD_NONE of both. A database ranks high
 *  scores alone much faster than it ranks wins. */
CG_API cg_status cg_query_match_kind(cg_query *query, cg_record_kind kind);

/** Keeps only the records from `since` to `until`, inclusive, and so none whose time is unknown.
 *  Both are seconds, as from cg_record_get_time(), and ::CG_TIME_UNKNOWN leaves that end open. */
CG_API cg_status cg_query_set_period(cg_query *query, int64_t since, int64_t until,
                                     cg_error **error);

/** Like cg_query_set_period(), from text. Each end is NULL, a whole day such as "2026-01-31", or an
 *  ISO 8601 time such as "2026-01-31T18:00:00Z". Without a zone, both are in local time. */
CG_API cg_status cg_query_set_dates(cg_query *query, const char *since, const char *until,
                                    cg_error **error);

/** Whether practice counts in summaries and leaderboards; at first it does not. A visit or an
 *  import always includes it, and void records too. */
CG_API cg_status cg_query_include_practice(cg_query *query, bool include);

/** Like cg_scores_visit(), for the chosen records of each repository in turn. */
CG_API cg_status cg_query_visit(const cg_query *query, cg_visitor visitor, void *context,
                                cg_error **error);

/** Finds the one chosen record whose id starts with `id` (8 to 32 hex digits). Free it with
 *  cg_record_free(); on failure it is NULL.
 *  @return ::CG_NOT_AVAILABLE if there is none, and ::CG_INVALID_ARGUMENT if there are several. */
CG_API cg_status cg_query_find(const cg_query *query, const char *id, cg_record **record,
                               cg_error **error);

/** Like cg_scores_summarize(), for the chosen records. */
CG_API cg_status cg_query_summarize(const cg_query *query, cg_summary **summary, cg_error **error);

/** What a summary's groups are made by. */
typedef enum cg_grouping CG_OPEN_ENUM {
    CG_GROUPING_NONE = 0,    /**< It has no groups. */
    CG_GROUPING_DAY = 1,     /**< The local day, with a key such as "2026-01-31". */
    CG_GROUPING_STATION = 2, /**< The station. */
    CG_GROUPING_PLAYER = 3   /**< The player, with one of their spellings as the key. */
} cg_grouping;

/** "day", "station" or "player"; "" for anything else. */
CG_API const char *cg_grouping_name(cg_grouping grouping);

/** Gives the query's summaries groups. Their memory then grows with the number of groups. */
CG_API cg_status cg_query_group_by(cg_query *query, cg_grouping grouping);

/** Lists a summary's groups in the order of their keys. Each has the same figures as the whole, and
 *  they add up to it. Records with no time, station or player come last, under the key NULL. `key`
 *  may be NULL.
 *  @return The group, which `summary` owns, as it does the key; NULL past the last. */
CG_API const cg_summary *cg_summary_group_at(const cg_summary *summary, size_t index,
                                             const char **key);

/** Like cg_query_visit(), but stops in each repository after the records that `summary` saw,
 *  so that a list agrees with its figures while games go on. `summary` must be this query's. */
CG_API cg_status cg_query_revisit(const cg_query *query, const cg_summary *summary,
                                  cg_visitor visitor, void *context, cg_error **error);

/** The best high scores, and the players with the most wins. */
typedef struct cg_leaderboard cg_leaderboard;

/** Finds the best `count` of each, for each set of rules. The lists follow one another: the default
 *  rules first, then the others by their text. A query for one player gives that player's rows,
 *  with the places that they have among everyone.
 *
 *  Memory grows with `count` and the number of players, not with the records. Free the result with
 *  cg_leaderboard_free(); on failure it is NULL. */
CG_API cg_status cg_query_rank(const cg_query *query, size_t count, cg_leaderboard **leaderboard,
                               cg_error **error);

/** Frees a leaderboard. NULL does nothing. */
CG_API void cg_leaderboard_free(cg_leaderboard *leaderboard);

/** The high scores, best first and without histories; the older of two equals comes first. A named
 *  player appears once for each set of rules, and nameless scores one by one. The leaderboard
 *  owns the list. */
CG_API const cg_records *cg_leaderboard_get_high_scores(const cg_leaderboard *leaderboard);

/** Lists the named Stick or Twist players by wins, then by fewer losses, then by name. `wins` and
 *  `losses` may be NULL.
 *  @return The name, which lives as long as the leaderboard; NULL past the last. */
CG_API const char *cg_leaderboard_player_at(const cg_leaderboard *leaderboard, size_t index,
                                            uint64_t *wins, uint64_t *losses);

/** The place of a high score, or with ::CG_RECORD_WIN of a player, among those of the same rules.
 *  Equals share one, as in 1, 2, 2, 4, and each list starts again at 1. 0 past the last. */
CG_API uint64_t cg_leaderboard_place_at(const cg_leaderboard *leaderboard, cg_record_kind kind,
                                        size_t index);

/** The rules of the list that such a row is in: "" for the defaults, and NULL past the last. They
 *  live as long as the leaderboard. */
CG_API const char *cg_leaderboard_rules_at(const cg_leaderboard *leaderboard, cg_record_kind kind,
                                           size_t index);

/** @} */

CG_END_DECLS

#endif
