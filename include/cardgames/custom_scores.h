/** @file
 *  @brief Repositories made of the caller's own functions. */
#ifndef CARDGAMES_CUSTOM_SCORES_H
#define CARDGAMES_CUSTOM_SCORES_H

#include <cardgames/scores.h>

CG_BEGIN_DECLS

/** @defgroup custom Custom repositories
 *  @brief Keep scores wherever you like.
 *  @{ */

/** Takes the records of one visit. It is valid during that visit. */
typedef struct cg_sink cg_sink;

/** Passes on one record. `time` may be ::CG_TIME_UNKNOWN. A record out of range fails the visit
 *  with ::CG_BAD_FORMAT.
 *  @return true for more; false when the visit should stop and return ::CG_OK. */
CG_API bool cg_sink_put(cg_sink *sink, cg_record_kind kind, int64_t value, int64_t time);

/** Like cg_sink_put(), for a record with any fields. It is only borrowed. One with no id is given
 *  one, from its position, its time and its value. */
CG_API bool cg_sink_put_record(cg_sink *sink, const cg_record *record);

/** A repository's functions. Only `add` and `visit` are required; leave the others NULL.
 *
 *  The library calls them one at a time, from whichever thread uses the repository. To give a
 *  message with a failure, return cg_error_set(). The table only ever grows at its end. */
typedef struct cg_scores_backend {
    /** Stores one record. After a failure it must not be stored: the library will try it again. */
    cg_status (*add)(void *context, const cg_record *record, cg_error **error);
    /** Puts each record in `sink`, oldest first, until that returns false. */
    cg_status (*visit)(void *context, cg_sink *sink, cg_error **error);
    /** Releases the context when the last reference to the repository goes. */
    void (*destroy)(void *context);
    /** Stores all of the records, or none. Without it, `add` is called for each. An import is
     *  gathered in memory, and comes as one batch. */
    cg_status (*add_all)(void *context, const cg_records *records, cg_error **error);
    /** Does the work of cg_scores_prepare(). */
    cg_status (*prepare)(void *context, cg_error **error);
    /** Says in `found` whether a record with this id is stored. With it, the library offers no id
     *  twice. Without it, `add` may get a record that it already has, and should return ::CG_OK. */
    cg_status (*has_id)(void *context, const char *id, bool *found, cg_error **error);
} cg_scores_backend;

/** Makes a repository from `backend`, which is copied. Pass `sizeof(cg_scores_backend)` as `size`.
 *  If this fails, `destroy` is not called and `context` is still yours. */
CG_API cg_status cg_scores_new_custom(cg_scores **scores, const cg_scores_backend *backend,
                                      size_t size, void *context);

/** @} */

CG_END_DECLS

#endif
