/** @file
 *  @brief Importing records from other repositories. */
#ifndef CARDGAMES_TRANSFER_H
#define CARDGAMES_TRANSFER_H

#include <cardgames/csv.h>
#include <cardgames/query.h>
#include <cardgames/score_list.h>

CG_BEGIN_DECLS

/** @defgroup transfer Import
 *  @brief Merge, convert and back up repositories.
 *  @{ */

/** What an import did. */
typedef struct cg_import cg_import;

/** Adds the records that `sources` chooses, all or none, and emits no events. An unknown time stays
 *  unknown. A record whose id is there already gains later corrections, and a history if it lacks
 *  one. Into a database, memory does not grow with the records, unless the query is for one player
 *  in several sources. Otherwise it grows with their ids.
 *  @param scores The destination.
 *  @param sources What to add. It is read twice: to check it, and to store it.
 *  @param[out] report May be NULL. Free it with cg_import_free(); on failure it is NULL.
 *  @param[out] error May be NULL.
 *  @return ::CG_INVALID_ARGUMENT if one of the sources is the destination, and ::CG_BAD_FORMAT if
 *  a file without ids has been edited or replaced since it was imported: see
 *  cg_scores_set_source(). */
CG_API cg_status cg_scores_import(cg_scores *scores, const cg_query *sources, cg_import **report,
                                  cg_error **error);

/** Gives the report or the refusal that cg_scores_import() would, but only reads `scores`. */
CG_API cg_status cg_scores_preview_import(cg_scores *scores, const cg_query *sources,
                                          cg_import **report, cg_error **error);

/** Frees a report. NULL does nothing. */
CG_API void cg_import_free(cg_import *report);

/** How many records were `added`, and how many were `already_there`. `without_id` is how many of
 *  the added ones went to a custom repository with no `has_id`, and so could not be checked for
 *  repeats. Any of the three may be NULL. */
CG_API cg_status cg_import_get_counts(const cg_import *report, uint64_t *added,
                                      uint64_t *already_there, uint64_t *without_id);

/** Of the records that were already there, counts those that took a later correction, those that
 *  gained a history, and those with a correction `not_taken`, since a text file or a custom
 *  repository cannot change a record. Any of the three may be NULL. */
CG_API cg_status cg_import_get_merge_counts(const cg_import *report, uint64_t *corrected,
                                            uint64_t *histories, uint64_t *not_taken);

/** The first ten records that were added, without their histories. The report owns the list. */
CG_API const cg_records *cg_import_get_first_records(const cg_import *report);

/** Lists the fields that some record had and the destination cannot keep: ::CG_FIELD_NONE past the
 *  last. */
CG_API cg_field cg_import_dropped_at(const cg_import *report, size_t index);

/** The summary of all that was read, with the headings that were skipped. Like the counts, it has a
 *  record once for each source that holds it. The report owns it. */
CG_API const cg_summary *cg_import_get_summary(const cg_import *report);

/** @} */

CG_END_DECLS

#endif
