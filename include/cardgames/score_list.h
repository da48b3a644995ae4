/** @file
 *  @brief Opening files to import: score text, tables, and other people's lists. */
#ifndef CARDGAMES_SCORE_LIST_H
#define CARDGAMES_SCORE_LIST_H

#include <cardgames/scores.h>

CG_BEGIN_DECLS

/** @defgroup score_list Lists to import
 *  @brief Read a table with a header, lines of a name and a score, or columns that you name.
 *  @{ */

/** How to read a date such as 03/04/2026. */
typedef enum cg_date_order CG_OPEN_ENUM {
    CG_DATE_ORDER_NONE = 0, /**< Some date in the file must settle it, as 29/04/2026 does. */
    CG_DATE_ORDER_DMY = 1,  /**< The day comes first. */
    CG_DATE_ORDER_MDY = 2   /**< The month comes first. */
} cg_date_order;

/** Opens something to import. A database opens as with cg_scores_open(). Any other file becomes a
 *  ::CG_SCORES_LIST, whose lines are judged when it is read. Put it in a query for
 *  cg_scores_import(), and free it with cg_scores_free().
 *  @param[out] scores NULL on failure.
 *  @param path A file, or a server's address.
 *  @param columns What each cell of a line holds, such as "name,score,date", in the titles that a
 *  header may use; `-` skips a cell. It overrides a header. With NULL, the file must explain
 *  itself.
 *  @param order For dates that do not start with the year.
 *  @param[out] error May be NULL.
 *  @return ::CG_IO_ERROR if there is no such file; ::CG_INVALID_ARGUMENT for `columns` with no
 *  score, an unknown title or one title twice. */
CG_API cg_status cg_scores_open_list(cg_scores **scores, const char *path, const char *columns,
                                     cg_date_order order, cg_error **error);

/** cg_scores_open_list() with no columns. */
CG_API cg_status cg_scores_open_for_import(cg_scores **scores, const char *path,
                                           cg_date_order order, cg_error **error);

/** Whether that heading of cg_summary_get_heading() is the title of a column that was ignored, and
 *  not a line that was skipped. False past the last. */
CG_API bool cg_summary_heading_is_column(const cg_summary *summary, size_t index);

/** What the user could supply to get past an error. The library's messages name no option, so a
 *  front end can add the name of its own. */
typedef enum cg_remedy CG_OPEN_ENUM {
    CG_REMEDY_NONE = 0,       /**< The message says it all. */
    CG_REMEDY_COLUMNS = 1,    /**< The list needs its `columns`. */
    CG_REMEDY_DATE_ORDER = 2, /**< The list needs a date `order`. */
    CG_REMEDY_SOURCE = 3,     /**< The file has changed: see cg_scores_set_source(). */
    CG_REMEDY_IMPORT = 4 /**< This is not score text, but may be a list that can be imported. */
} cg_remedy;

/** The error's remedy; ::CG_REMEDY_NONE on NULL. */
CG_API cg_remedy cg_error_get_remedy(const cg_error *error);

/** @} */

CG_END_DECLS

#endif
