/** @file
 *  @brief Score repositories. */
#ifndef CARDGAMES_SCORES_H
#define CARDGAMES_SCORES_H

#include <cardgames/event.h>
#include <cardgames/game.h>
#include <cardgames/record.h>

CG_BEGIN_DECLS

/** @defgroup scores Score repositories
 *  @brief Where high scores and wins are kept: memory, a text file, a database or your own code.
 *
 *  Threads may share a repository, and processes may share its file. A record that is reported as
 *  stored has reached the disk. Reading and adding can fail with ::CG_IO_ERROR, ::CG_BUSY,
 *  ::CG_BAD_FORMAT and ::CG_UNSUPPORTED.
 *
 *  ::CG_IN_CALLBACK is judged for each thread: a listener may read the repository but not add to
 *  it, and a visitor or a custom repository's function may do neither.
 *  @{ */

/** A score repository. */
typedef struct cg_scores cg_scores;

/** How a repository keeps its records. */
typedef enum cg_scores_kind CG_OPEN_ENUM {
    CG_SCORES_NONE = 0,       /**< There is no repository. */
    CG_SCORES_MEMORY = 1,     /**< In memory, until it is freed. */
    CG_SCORES_TEXT = 2,       /**< In a text file. */
    CG_SCORES_SQLITE = 3,     /**< In an SQLite database. */
    CG_SCORES_CUSTOM = 4,     /**< Through the caller's functions. */
    CG_SCORES_POSTGRESQL = 5, /**< On a PostgreSQL server. */
    CG_SCORES_LIST = 6        /**< In a file from cg_scores_open_list(), which can only be read. */
} cg_scores_kind;

/** Makes an empty repository in memory. Free any repository with cg_scores_free(). */
CG_API cg_status cg_scores_new_memory(cg_scores **scores);

/** Opens a text file or a database. An existing file's kind is told from its content; a missing or
 *  empty one is SQLite if `path` ends in `.sqlite`, `.sqlite3` or `.db`, and otherwise text. A
 *  `path` that starts with `postgresql://` or `postgres://` goes to cg_scores_open_postgresql().
 *
 *  Opening creates nothing, and a missing file has no scores. A relative path is fixed now, so the
 *  working folder may change later.
 *  @return ::CG_BAD_FORMAT for a folder, a special file, binary data or another database. Plain
 *  text is taken for score text: its bad lines fail a read, but never stop a record being added. */
CG_API cg_status cg_scores_open(cg_scores **scores, const char *path, cg_error **error);

/** Like cg_scores_open(), for a text file whatever its name. */
CG_API cg_status cg_scores_open_text(cg_scores **scores, const char *path, cg_error **error);

/** Like cg_scores_open(), for a database whatever its name. `path` is never a URI or `:memory:`.
 *  @return ::CG_UNSUPPORTED in a build without SQLite. */
CG_API cg_status cg_scores_open_sqlite(cg_scores **scores, const char *path, cg_error **error);

/** Opens the scores on a PostgreSQL server. `address` is libpq's URI, such as
 *  `postgresql://user@host/db`, and libpq's environment and password file fill in the rest.
 *
 *  Opening does not connect, so call cg_scores_prepare() to learn that the server is there.
 *  @return ::CG_UNSUPPORTED if libpq, which is loaded now, is not installed. */
CG_API cg_status cg_scores_open_postgresql(cg_scores **scores, const char *address,
                                           cg_error **error);

/** Gives up your handle and removes its listeners. Games that use the repository keep it alive.
 *  NULL does nothing. */
CG_API void cg_scores_free(cg_scores *scores);

/** The kind; ::CG_SCORES_NONE on NULL. */
CG_API cg_scores_kind cg_scores_get_kind(const cg_scores *scores);

/** The file's absolute path, or the server's address without its password; otherwise NULL. It lives
 *  as long as the repository. */
CG_API const char *cg_scores_get_path(const cg_scores *scores);

/** Sets how long someone else may hold the file's lock before a call gives ::CG_BUSY. The default
 *  is 10,000 ms. The wait starts again whenever the file changes, so a queue of writers never
 *  fails. Another thread or a signal handler may call this, to cut short a wait that is under way.
 *  With PostgreSQL it bounds the whole call, connecting included. */
CG_API cg_status cg_scores_set_timeout(cg_scores *scores, uint32_t milliseconds);

/** The timeout in milliseconds; 0 on NULL. */
CG_API uint32_t cg_scores_get_timeout(const cg_scores *scores);

/** Names the repository as a source of records that have no id of their own, such as the lines of
 *  someone else's list. Their ids come from this name and their positions, so give the same name to
 *  a file that has moved, and a new one to a file that was replaced. NULL brings back the default:
 *  the host and the file's absolute path. Call it while no other thread uses the repository. */
CG_API cg_status cg_scores_set_source(cg_scores *scores, const char *name);

/** Creates the file, though not its folder, or brings a database up to date, and checks that it can
 *  be written. Call it before play to learn of trouble early. */
CG_API cg_status cg_scores_prepare(cg_scores *scores, cg_error **error);

/** Stores a high score from 0 to ::CG_BANK_LIMIT. Emits ::CG_EVENT_RECORD_ADDED. */
CG_API cg_status cg_scores_add_high_score(cg_scores *scores, int64_t score, cg_error **error);

/** Stores a win. Emits ::CG_EVENT_RECORD_ADDED. */
CG_API cg_status cg_scores_add_win(cg_scores *scores, cg_side winner, cg_error **error);

/** Stores a copy of a record, with a new id and the present time if it lacks them, and emits
 *  ::CG_EVENT_RECORD_ADDED. If its id is there already, the first record stands: this and
 *  cg_scores_add_all() count it as stored, and neither add nor emit anything for it. */
CG_API cg_status cg_scores_add(cg_scores *scores, const cg_record *record, cg_error **error);

/** Stores a whole list in one durable step, and emits ::CG_EVENT_RECORD_ADDED for each record.
 *
 *  Records leave the list as they are stored, and those that stay keep the ids and times that they
 *  were given, so calling again after a failure stores each once. A failure stores none of them,
 *  except in a custom repository that has no `add_all`. */
CG_API cg_status cg_scores_add_all(cg_scores *scores, cg_records *records, cg_error **error);

/** Is shown one record, valid during the call. Returns true for more, or false to stop. */
typedef bool (*cg_visitor)(const cg_record *record, void *context);

/** Shows `visitor` the records that were there when the call began, oldest first. A slow visitor
 *  does not hold up the writers of a file. Records before a bad line are shown before it fails. */
CG_API cg_status cg_scores_visit(cg_scores *scores, cg_visitor visitor, void *context,
                                 cg_error **error);

/** Adds a listener, which runs on the thread that added the record, with no lock held. Change
 *  listeners only while no other thread uses the repository. `token` may be NULL. See @ref
 *  event. */
CG_API cg_status cg_scores_listen(cg_scores *scores, cg_listener listener, void *context,
                                  cg_token *token);

/** Removes a listener. An unknown token gives ::CG_INVALID_ARGUMENT. */
CG_API cg_status cg_scores_unlisten(cg_scores *scores, cg_token token);

/** A repository's figures at one moment. Void records count in none of them, and nor does practice
 *  unless a query includes it or cg_summary_is_of_practice() says so. */
typedef struct cg_summary cg_summary;

/** Reads every record, in constant memory. Free the result with cg_summary_free(). On failure it is
 *  NULL, never partial. */
CG_API cg_status cg_scores_summarize(cg_scores *scores, cg_summary **summary, cg_error **error);

/** Frees a summary. NULL does nothing. */
CG_API void cg_summary_free(cg_summary *summary);

/** How many high scores there are; 0 on NULL. */
CG_API uint64_t cg_summary_get_high_score_count(const cg_summary *summary);

/** The highest, average and lowest high score. Any of the three may be NULL.
 *  @return ::CG_NOT_AVAILABLE if there are no high scores. */
CG_API cg_status cg_summary_get_high_scores(const cg_summary *summary, int64_t *highest,
                                            double *average, int64_t *lowest);

/** How many games `side` has won; 0 on NULL. */
CG_API uint64_t cg_summary_get_wins(const cg_summary *summary, cg_side side);

/** The house's takings: how many `games` have balances, and the `total` of their starting less
 *  their final balances. Either may be NULL.
 *  @return ::CG_BUFFER_TOO_SMALL if the total does not fit in 64 bits. */
CG_API cg_status cg_summary_get_takings(const cg_summary *summary, uint64_t *games, int64_t *total);

/** How many `games` have ::CG_FIELD_WAGERED, and its `total`. Either may be NULL.
 *  @return ::CG_BUFFER_TOO_SMALL if the total does not fit in 64 bits. */
CG_API cg_status cg_summary_get_wagered(const cg_summary *summary, uint64_t *games, int64_t *total);

/** The house's real edge: its takings from those same games over what was wagered in them, so 0.03
 *  is 3%. It is negative if the house lost.
 *  @return ::CG_NOT_AVAILABLE if there are no such games. */
CG_API cg_status cg_summary_get_edge(const cg_summary *summary, double *edge);

/** How many practice games the figures leave out; 0 on NULL. */
CG_API uint64_t cg_summary_get_practice_left_out(const cg_summary *summary);

/** Whether the figures for `kind` come from practice games, as they do when the repositories hold
 *  no real game of that kind, even outside the filter. Takings and leaderboards never fall back on
 *  practice. False on NULL. */
CG_API bool cg_summary_is_of_practice(const cg_summary *summary, cg_record_kind kind);

/** Whether this summary's scores and wins include `record`: false if it is void, or is practice
 *  that was left out. Use it to filter the records of cg_query_revisit(). False on NULL. */
CG_API bool cg_summary_includes(const cg_summary *summary, const cg_record *record);

/** A heading that was skipped in a text file, safe to print; NULL when `index` is past the last.
 *  `line`, which may be NULL, gets its line number. The text lives as long as the summary. */
CG_API const char *cg_summary_get_heading(const cg_summary *summary, size_t index, uint64_t *line);

/** The path of that heading's file, as it was given; NULL when `index` is past the last. */
CG_API const char *cg_summary_get_heading_path(const cg_summary *summary, size_t index);

/** @} */

CG_END_DECLS

#endif
