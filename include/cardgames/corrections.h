/** @file
 *  @brief Correcting stored records. */
#ifndef CARDGAMES_CORRECTIONS_H
#define CARDGAMES_CORRECTIONS_H

#include <cardgames/scores.h>

CG_BEGIN_DECLS

/** @defgroup corrections Corrections
 *  @brief Give a game to another player, or take it out of every figure.
 *
 *  These work on databases and in memory, all or none, and emit no events. Any other repository
 *  gives ::CG_UNSUPPORTED. The name and the void mark each carry the time of their last correction,
 *  so an import or a query over several repositories keeps the later.
 *  @{ */

/** What to do with a record's void mark. */
typedef enum cg_voiding CG_OPEN_ENUM {
    CG_VOIDING_NONE = 0,   /**< Leave it. */
    CG_VOIDING_VOID = 1,   /**< The record stays, and counts in no figure. */
    CG_VOIDING_RESTORE = 2 /**< It counts again. */
} cg_voiding;

/** Corrects one record.
 *  @param scores The repository.
 *  @param id The first 8 to 32 digits of its id.
 *  @param player Its new name. "" removes the name, and NULL leaves it.
 *  @param voiding What to do with its void mark.
 *  @param[out] corrected The record as it now is, or NULL on failure. Free it with
 *  cg_record_free(). May be NULL.
 *  @param[out] error May be NULL.
 *  @return ::CG_NOT_AVAILABLE if no record has such an id, and ::CG_INVALID_ARGUMENT if several
 *  have, or if there is nothing to correct. */
CG_API cg_status cg_scores_correct(cg_scores *scores, const char *id, const char *player,
                                   cg_voiding voiding, cg_record **corrected, cg_error **error);

/** Gives `new_name` to the records under every spelling of `old_name`. `renamed`, which may be
 *  NULL, gets how many they are; none is no failure. */
CG_API cg_status cg_scores_rename(cg_scores *scores, const char *old_name, const char *new_name,
                                  uint64_t *renamed, cg_error **error);

/** @} */

CG_END_DECLS

#endif
