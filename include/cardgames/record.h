/** @file
 *  @brief Score records, and lists of them. */
#ifndef CARDGAMES_RECORD_H
#define CARDGAMES_RECORD_H

#include <cardgames/status.h>

CG_BEGIN_DECLS

/** @defgroup record Records
 *  @brief One stored result, and lists of them.
 *  @{ */

/** What a record holds. */
typedef enum cg_record_kind CG_OPEN_ENUM {
    CG_RECORD_NONE = 0,       /**< There is no record. */
    CG_RECORD_HIGH_SCORE = 1, /**< The value is in dollars, from 0 to ::CG_BANK_LIMIT. */
    CG_RECORD_WIN = 2         /**< The value is ::CG_SIDE_PLAYER or ::CG_SIDE_COMPUTER. */
} cg_record_kind;

#define CG_TIME_UNKNOWN 0 /**< The time of a record that has none. */

/** What a record may have besides its kind and value. A text file keeps all but the history.
 *
 *  A name is 1 to 64 bytes of UTF-8, with no control character and no space at either end. */
typedef enum cg_field CG_OPEN_ENUM {
    CG_FIELD_NONE = 0,             /**< There is no field. */
    CG_FIELD_TIME = 1,             /**< A number: see cg_record_get_time(). */
    CG_FIELD_PLAYER = 2,           /**< Text: a name. */
    CG_FIELD_ID = 3,               /**< Text: 32 hex digits in lower case. Each is stored once. */
    CG_FIELD_STATION = 4,          /**< Text: the terminal's name. */
    CG_FIELD_RULES = 5,            /**< Text: the options that are not defaults, in 255 bytes. */
    CG_FIELD_STARTING_BALANCE = 6, /**< A number of dollars. 0 removes both balances. */
    CG_FIELD_FINAL_BALANCE = 7,    /**< A number of dollars. Set the starting balance first. */
    CG_FIELD_PRACTICE = 8,         /**< A number: 1 for a practice game, and otherwise 0. */
    CG_FIELD_HISTORY = 9,          /**< Text: the game's moves, in at most 4 MiB. */
    CG_FIELD_WAGERED = 10, /**< Dollars: all its settled bets, if any. It needs the balances. */
    CG_FIELD_VOID = 11,    /**< A number: 1 if it counts in no figure, and otherwise 0. */
    CG_FIELD_PLAYER_CORRECTED = 12, /**< A time: when the player was last corrected. */
    CG_FIELD_VOID_CORRECTED = 13    /**< A time: when it was last made void, or restored. */
} cg_field;

/** The field's name, such as "starting_balance"; "" for anything else. */
CG_API const char *cg_field_name(cg_field field);

/** Whether two names are one player's: they differ at most in letter case and in the kind of space.
 *  NULL, for no name, is the same only as NULL. */
CG_API bool cg_name_is_same(const char *name, const char *other);

/** Writes a name, or any other text of a record, to be shown to people: direction overrides, line
 *  separators and control characters become `\xNN`. A name needs at most 257 bytes. The buffer
 *  works as in cg_game_save(). */
CG_API cg_status cg_escape_text(const char *name, char *buffer, size_t size, size_t *needed);

/** A High or Low high score or a Stick or Twist win. Only one from cg_record_new() is yours to
 *  change and free; any other is borrowed. */
typedef struct cg_record cg_record;

/** "high_score" or "win"; "" for anything else. */
CG_API const char *cg_record_kind_name(cg_record_kind kind);

/** The kind; ::CG_RECORD_NONE on NULL. */
CG_API cg_record_kind cg_record_get_kind(const cg_record *record);

/** The score, or the winner's ::cg_side; 0 on NULL. */
CG_API int64_t cg_record_get_value(const cg_record *record);

/** Seconds since 1970 began, in UTC; ::CG_TIME_UNKNOWN if it has none, or on NULL. */
CG_API int64_t cg_record_get_time(const cg_record *record);

/** Whether the record has `field`; false on NULL. */
CG_API bool cg_record_has(const cg_record *record, cg_field field);

/** A text field, valid while the record is unchanged; NULL if it has none, or on NULL. */
CG_API const char *cg_record_get_text(const cg_record *record, cg_field field);

/** A number field; 0 if it has none, or on NULL. */
CG_API int64_t cg_record_get_number(const cg_record *record, cg_field field);

/** Makes a record with no other fields. Free it with cg_record_free(). */
CG_API cg_status cg_record_new(cg_record **record, cg_record_kind kind, int64_t value,
                               cg_error **error);

/** Frees a record from cg_record_new(). NULL does nothing. */
CG_API void cg_record_free(cg_record *record);

/** Sets a text field to a copy of `text`. NULL removes it, as "" does the rules or the history. */
CG_API cg_status cg_record_set_text(cg_record *record, cg_field field, const char *text,
                                    cg_error **error);

/** Sets a number field. */
CG_API cg_status cg_record_set_number(cg_record *record, cg_field field, int64_t number,
                                      cg_error **error);

/** A list of records: a batch for cg_scores_add_all(), a game's unsaved scores or a leaderboard's
 *  high scores. */
typedef struct cg_records cg_records;

/** Makes an empty list. Free it with cg_records_free(). */
CG_API cg_status cg_records_new(cg_records **records);

/** Frees a list. NULL does nothing. */
CG_API void cg_records_free(cg_records *records);

/** Adds a record with no other fields to the end of the list. `time` is no later than the year
 *  9999; a record with ::CG_TIME_UNKNOWN gets the time at which it is added. */
CG_API cg_status cg_records_append(cg_records *records, cg_record_kind kind, int64_t value,
                                   int64_t time);

/** Adds a copy of a record, with all its fields, to the end of the list. */
CG_API cg_status cg_records_add(cg_records *records, const cg_record *record);

/** How many records the list holds; 0 on NULL. */
CG_API size_t cg_records_get_count(const cg_records *records);

/** The record at `index`, valid until the list changes; NULL past the end. */
CG_API const cg_record *cg_records_get(const cg_records *records, size_t index);

/** @} */

CG_END_DECLS

#endif
