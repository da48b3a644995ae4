/* The inside of a record, and what each of its fields may hold. */
#ifndef CGI_RECORD_H
#define CGI_RECORD_H

#include <cardgames/record.h>

#define CGI_LATEST_TIME INT64_C(253402300799) /* the last second of the year 9999 */

enum {
    CGI_LONGEST_NAME = 64,
    CGI_ID_DIGITS = 32,
    CGI_LONGEST_RULES = 255,
    CGI_LONGEST_HISTORY = 4 << 20
};

#define CGI_LAST_FIELD CG_FIELD_VOID_CORRECTED

/* Where a text file ended when an id was made, so that only later lines need be searched for that
 * id. With zeros, or in another file than the one that gave it, every line is searched. */
typedef struct {
    uint64_t offset;
    uint64_t check; /* tells the store whether this is still the same file */
} cgi_bookmark;

/* Zero stands for "none" in every field, so one can be made on the stack with borrowed text. */
struct cg_record {
    cg_record_kind kind;
    bool practice;
    bool is_void;
    bool id_is_of_line; /* its id comes from its position in a file: see cgi_give_line_id() */
    bool repeat;        /* set as it is stored: its id was already there */
    int64_t value;
    int64_t time;
    int64_t starting_balance; /* with 0 here, the record has neither balance, nor `wagered` */
    int64_t final_balance;
    int64_t wagered;
    int64_t player_corrected;
    int64_t void_corrected;
    const char *player;
    const char *id; /* in lower case */
    const char *station;
    const char *rules;
    const char *history;
    cgi_bookmark bookmark;
    char *storage; /* the block that holds its text, if it owns that */
};

/* A set of fields. */
typedef unsigned cgi_fields;
#define CGI_FIELD(field) (1U << (field))
#define CGI_ALL_FIELDS (CGI_FIELD(CGI_LAST_FIELD + 1) - CGI_FIELD(CG_FIELD_TIME))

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

/* Makes a record that owns its text a copy of `changed`, which may borrow that text. */
cg_status cgi_record_replace(cg_record *record, const cg_record *changed);

#endif
