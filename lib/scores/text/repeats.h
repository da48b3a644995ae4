/* Keeping each id once in a text file, without reading all of it at every add. */
#ifndef CGI_REPEATS_H
#define CGI_REPEATS_H

#include "scores/record/table.h"
#include "scores/text/lines.h"

/* Where the file ends now. */
cgi_bookmark cgi_text_bookmark(cgi_call call);

typedef struct {
    cgi_id id;
    bool is_stored; /* or else it is only being looked for */
} cgi_known_id;

/* What one write knows of the file's ids. */
typedef struct {
    cgi_table table; /* of cgi_known_id; release it when done */
    bool has_searched;
} cgi_known_ids;

/* Sets `repeat` in each record, and takes the others as added. If these are the `only` records of
 * the write, it searches for their ids alone, from their bookmarks; otherwise it learns every id in
 * the file, once. It sets no error: it can run out of memory, or set the text's `code`. */
cg_status cgi_find_repeats(cgi_known_ids *ids, cgi_text *text, cg_record *records, size_t count,
                           bool only);

#endif
