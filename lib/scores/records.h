/* The inside of a record and of a list of them. */
#ifndef CGI_RECORDS_H
#define CGI_RECORDS_H

#include <cardgames/record.h>

#define CGI_LATEST_TIME INT64_C(253402300799) /* the last second of the year 9999 */

enum {
    CGI_LONGEST_NAME = 64,
    CGI_ID_DIGITS = 32,
    CGI_LONGEST_RULES = 255,
    CGI_LONGEST_HISTORY = 4 << 20
};

#define CGI_LAST_FIELD CG_FIELD_HISTORY

/* Zero stands for "none" in every field, so one can be filled in on the stack with borrowed text.
 */
struct cg_record {
    cg_record_kind kind;
    bool practice;
    bool repeat; /* in a list that is being stored: its id was already there */
    int64_t value;
    int64_t time;
    int64_t starting_balance; /* with 0 here, the record has neither balance */
    int64_t final_balance;
    const char *player;
    const char *id; /* in lower case */
    const char *station;
    const char *rules;
    const char *history;
    char *storage; /* the block that holds its text, if it owns that */
};

/* A zeroed list is empty. It owns its records' text. */
struct cg_records {
    cg_record *items;
    size_t count;
    size_t capacity;
    char *spare; /* for the text of a score that comes when memory has run out */
};

/* A set of fields. */
typedef unsigned cgi_fields;
#define CGI_FIELD(field) (1U << (field))
#define CGI_ALL_FIELDS (CGI_FIELD(CGI_LAST_FIELD + 1) - CGI_FIELD(CG_FIELD_TIME))
#define CGI_TAKINGS_FIELDS                                                                         \
    (CGI_FIELD(CG_FIELD_STARTING_BALANCE) | CGI_FIELD(CG_FIELD_FINAL_BALANCE) |                    \
     CGI_FIELD(CG_FIELD_PRACTICE))

static inline bool cgi_record_has_text(const cg_record *record)
{
    return record->player || record->id || record->station || record->rules || record->history;
}

/* For a cgi_lookup over an array of records. */
static inline const char *cgi_id_of(const void *records, size_t position)
{
    return ((const cg_record *)records)[position].id;
}

/* What is wrong with `length` bytes as a name, such as "is empty"; NULL if nothing is. */
const char *cgi_name_fault(const char *text, size_t length);

/* Whether `text` can be that text field. NULL can. The error says what is wrong. */
cg_status cgi_field_check(cg_field field, const char *text, cg_error **error);

cg_status cgi_record_check_numbers(const cg_record *record, cg_error **error);
bool cgi_record_is_valid(const cg_record *record);

/* CG_TIME_UNKNOWN if the clock is set to a time that no record can have. */
int64_t cgi_record_time_now(void);

/* Copies a record with its text, which `copy->storage` then owns. Empty text becomes NULL. */
cg_status cgi_record_copy(cg_record *copy, const cg_record *record);

/* Likewise, into a block that is large enough. */
cg_record cgi_record_copy_into(char *storage, cg_record record);

/* Makes room for `more` records, though not for their text. */
cg_status cgi_records_reserve(cg_records *records, size_t more);

/* Adds a copy of a record that is known to be valid. */
cg_status cgi_records_add(cg_records *records, const cg_record *record);

/* After the first has succeeded, one call of the second cannot fail: if memory is short it leaves
 * out the history. Reserving again allocates nothing, and storing or moving records keeps it. */
cg_status cgi_records_reserve_score(cg_records *records);
void cgi_records_add_score(cg_records *records, const cg_record *record);

/* Moves all of `from` to the end of `records`, or none. */
cg_status cgi_records_move(cg_records *records, cg_records *from);

/* Takes out the first `count`, into `taken` or, if that is NULL, for good. */
void cgi_records_take_first(cg_records *records, size_t count, cg_record *taken);

/* Frees all but the first `count`. */
void cgi_records_truncate(cg_records *records, size_t count);
void cgi_records_release(cg_records *records);

#endif
