/** @file
 *  @brief Questions about the records of one or more repositories. */
#ifndef CARDGAMES_QUERY_H
#define CARDGAMES_QUERY_H

#include <cardgames/scores.h>

CG_BEGIN_DECLS

/** @defgroup query Queries and leaderboards
 *  @brief Choose repositories and records, then ask for their summary, their best or each in turn.
 *
 *  A query can be asked again and again, and reads afresh each time. One that asks a text file for
 *  a field that it does not keep gives ::CG_UNSUPPORTED, never an empty result. Change a query
 *  only while no other thread uses it.
 *  @{ */

/** Some repositories, and a filter on their records. */
typedef struct cg_query cg_query;

/** Makes a query for every record of `scores`, which may be NULL for none yet. Free it with
 *  cg_query_free(). */
CG_API cg_status cg_query_new(cg_query **query, cg_scores *scores);

/** Frees a query. NULL does nothing. */
CG_API void cg_query_free(cg_query *query);

/** Adds a repository, which the query keeps alive. One that it already has, or the same file under
 *  another name, is read only once. A record that is in two repositories counts twice. */
CG_API cg_status cg_query_add_scores(cg_query *query, cg_scores *scores);

/** Keeps only the records whose ::CG_FIELD_PLAYER or ::CG_FIELD_STATION is `text`, byte for byte,
 *  or whose ::CG_FIELD_ID starts with it (8 to 32 hex digits). NULL lifts that condition. A record
 *  must meet every condition that is set.
 *  @return ::CG_INVALID_ARGUMENT for any other field. */
CG_API cg_status cg_query_match(cg_query *query, cg_field field, const char *text,
                                cg_error **error);

/** Keeps only the records from `since` to `until`, inclusive, and so none whose time is unknown.
 *  Both are seconds, as from cg_record_get_time(), and ::CG_TIME_UNKNOWN leaves that end open. */
CG_API cg_status cg_query_set_period(cg_query *query, int64_t since, int64_t until,
                                     cg_error **error);

/** Like cg_query_set_period(), from text. Each end is NULL, a whole day such as "2026-01-31", or an
 *  ISO 8601 time such as "2026-01-31T18:00:00Z". Without a zone, both are in local time. */
CG_API cg_status cg_query_set_dates(cg_query *query, const char *since, const char *until,
                                    cg_error **error);

/** Whether practice records count in leaderboards and takings; at first they do not. Everything
 *  else always includes them. */
CG_API cg_status cg_query_include_practice(cg_query *query, bool include);

/** Like cg_scores_visit(), for the chosen records of each repository in turn. */
CG_API cg_status cg_query_visit(const cg_query *query, cg_visitor visitor, void *context,
                                cg_error **error);

/** Like cg_scores_summarize(), for the chosen records. */
CG_API cg_status cg_query_summarize(const cg_query *query, cg_summary **summary, cg_error **error);

/** Like cg_query_visit(), but stops in each repository after the records that `summary` counted,
 *  so that a list agrees with its figures while games go on. `summary` must be this query's. */
CG_API cg_status cg_query_revisit(const cg_query *query, const cg_summary *summary,
                                  cg_visitor visitor, void *context, cg_error **error);

/** The best high scores, and the players with the most wins. */
typedef struct cg_leaderboard cg_leaderboard;

/** Finds the best `count` of each. Memory grows with `count` and the number of players, not with
 *  the records. Free the result with cg_leaderboard_free(); on failure it is NULL. */
CG_API cg_status cg_query_rank(const cg_query *query, size_t count, cg_leaderboard **leaderboard,
                               cg_error **error);

/** Frees a leaderboard. NULL does nothing. */
CG_API void cg_leaderboard_free(cg_leaderboard *leaderboard);

/** The high scores, best first and without histories; the older of two equals comes first. A named
 *  player appears once, and nameless scores one by one. The leaderboard owns the list. */
CG_API const cg_records *cg_leaderboard_get_high_scores(const cg_leaderboard *leaderboard);

/** Lists the named Stick or Twist players by wins, then by fewer losses, then by name. `wins` and
 *  `losses` may be NULL.
 *  @return The name, which lives as long as the leaderboard; NULL past the last. */
CG_API const char *cg_leaderboard_player_at(const cg_leaderboard *leaderboard, size_t index,
                                            uint64_t *wins, uint64_t *losses);

/** @} */

CG_END_DECLS

#endif
