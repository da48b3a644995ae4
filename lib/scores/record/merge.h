/* What becomes of two records with one id: the first result stands, the later corrections win, and
 * a missing history is filled in. */
#ifndef CGI_MERGE_H
#define CGI_MERGE_H

#include "scores/record/ids.h"
#include "scores/record/table.h"

/* Each returns whether it changed `record`, which then borrows text from `other`. */
bool cgi_take_corrections(cg_record *record, const cg_record *other);
bool cgi_take_history(cg_record *record, const cg_record *other);

bool cgi_has_same_result(const cg_record *record, const cg_record *other);

/* Whether one of them is a line of a file, and that line used to say something else. */
bool cgi_is_edited_line(const cg_record *record, const cg_record *other);
cg_status cgi_refuse_edited_file(const char *path, cg_error **error);

/* As little of a record as merging needs. A cgi_table of them is an index of ids. */
typedef struct {
    cgi_id id;
    bool id_is_of_line;
    bool has_history;
    bool is_shown; /* a query has passed it on, and will pass on no other copy */
    cg_record_kind kind;
    size_t source; /* which repository had it first */
    int64_t value;
    int64_t final_balance;
    cg_record *gains; /* its latest corrections, and a history from elsewhere; NULL for neither */
} cgi_known;

/* Notes a record, or merges it with the one that has its id. */
cg_status cgi_index_add(cgi_table *index, const cg_record *record, size_t source);

/* Enough of the record for the functions above. Its history only shows whether it has one. */
cg_record cgi_known_record(const cgi_known *known);

void cgi_index_release(cgi_table *index);

#endif
