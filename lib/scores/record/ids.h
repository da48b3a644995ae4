/* Ids for records that have none. Stored ids depend on these results, so they must never change. */
#ifndef CGI_IDS_H
#define CGI_IDS_H

#include "scores/record/record.h"

typedef struct {
    char text[CGI_ID_DIGITS + 1];
} cgi_id;

/* What a repository is called as the source of records. */
typedef struct {
    char *chosen;     /* by cg_scores_set_source(); NULL for none */
    const char *path; /* a file's path or a server's address; NULL for neither */
    bool is_file;
} cgi_source_name;

/* What a series of ids is made from. */
typedef struct {
    uint64_t words[2];
} cgi_origin;

/* The digest of that name. It costs a few system calls, so ask once in a call, when first needed.
 */
cgi_origin cgi_origin_of(const cgi_source_name *source);

/* The id of the `ordinal`th record from that origin. */
cgi_id cgi_id_in_series(cgi_origin origin, uint64_t ordinal);

/* Each of these points `record->id` at the new id, in `room`.
 *
 * For a line of text. `ordinal` counts all the file's records from 1, those with ids too, whatever
 * the filter, but not its comments, headings or blank lines. */
void cgi_give_line_id(cg_record *record, cgi_origin origin, uint64_t ordinal, cgi_id *room);

/* For the row with that number. The record needs its kind, its value and its time. */
void cgi_give_row_id(cg_record *record, cgi_origin origin, int64_t number, cgi_id *room);

#endif
