/* A list of records. */
#ifndef CGI_RECORD_LIST_H
#define CGI_RECORD_LIST_H

#include "scores/record/record.h"

/* A zeroed list is empty. It owns its records' text. */
struct cg_records {
    cg_record *items;
    size_t count;
    size_t capacity;
    char *spare; /* for the text of a score that comes when memory has run out */
};

/* Makes room for `more` records, though not for their text. */
cg_status cgi_records_reserve(cg_records *records, size_t more);

/* After the first has succeeded, one call of the second cannot fail: if memory is short it leaves
 * out the history. Reserving again allocates nothing, and storing or moving records keeps it. */
cg_status cgi_records_reserve_score(cg_records *records);
void cgi_records_add_score(cg_records *records, const cg_record *record);

/* Moves all of `from` to the end of `records`, or none. */
cg_status cgi_records_move(cg_records *records, cg_records *from);

/* Takes out the first `count`, into `taken` or, if that is NULL, for good. */
void cgi_records_take_first(cg_records *records, size_t count, cg_record *taken);

/* Frees those of the first `count` that have `repeat` set, and returns how many of them are left.
 */
size_t cgi_records_drop_repeats(cg_records *records, size_t count);

/* Frees all but the first `count`. */
void cgi_records_truncate(cg_records *records, size_t count);
void cgi_records_release(cg_records *records);

#endif
