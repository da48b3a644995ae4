/** @file
 *  @brief Records as CSV. */
#ifndef CARDGAMES_CSV_H
#define CARDGAMES_CSV_H

#include <cardgames/record.h>

CG_BEGIN_DECLS

/** @defgroup csv CSV
 *  @brief Write records for a spreadsheet. Each buffer works as in cg_game_save().
 *  @{ */

/** The first row of a CSV file, with its CRLF: "kind,high_score,winner,time_utc", followed if
 *  `full` by every other field but the history. */
CG_API const char *cg_csv_header(bool full);

/** Writes a record as a row under that header, with its CRLF, in at most 1,024 bytes. No text in it
 *  can become a formula. */
CG_API cg_status cg_record_write_csv(const cg_record *record, bool full, char *buffer, size_t size,
                                     size_t *needed);

/** Writes one line of text as a cell, as those rows hold a name: in quotes if it needs them, and
 *  after an apostrophe if a spreadsheet would take it for a formula, a number or a date. NULL and
 *  "" give an empty cell. It needs at most twice the text's length and 4 bytes. */
CG_API cg_status cg_csv_write_cell(const char *text, char *buffer, size_t size, size_t *needed);

/** @} */

CG_END_DECLS

#endif
