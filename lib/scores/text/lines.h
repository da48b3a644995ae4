/* Reading a text line by line, in UTF-8 and in constant memory. */
#ifndef CGI_LINES_H
#define CGI_LINES_H

#include "scores/store.h"
#include "scores/text/encoding.h"

#include <cardgames/score_list.h>

enum {
    CGI_LONGEST_LINE = 4096,
    CGI_PIECE_SIZE = 32768, /* what is read at a time */
    CGI_LOOK_AHEAD = 64     /* this much can always be read past the end of a line */
};

/* Text that can be read more than once. */
typedef struct {
    const char *path;
    cgi_text_head head;
    uint64_t start; /* where to begin, if not after the byte order mark */
    uint64_t size;
    int (*read)(const void *source, uint64_t offset, void *buffer, size_t size);
    const void *source;
    const cgi_source_name *name; /* what the ids of its lines come from */
    int code; /* the errno of a read that failed, which ends this reading and every later one */
} cgi_text;

/* How far a reading got. */
typedef struct {
    cg_status status;
    uint64_t records;
} cgi_progress;

/* One pass through a text. Fill in the first group of fields and zero the rest. */
typedef struct {
    cgi_text *text;
    cgi_scan *scan;
    cg_error **error;
    bool passes_bad_lines;

    cg_status status;
    uint64_t records;
    cgi_origin origin; /* zeros until a line needs an id */
    const char *line;  /* with no line end, and no NUL */
    size_t length;
    uint64_t number; /* of that line, from 1; if it is several, of the first */

    /* The text to come. A line that starts before `limit` is there whole, or is too long. */
    const char *next;
    const char *limit;
    uint64_t lines_done;
    uint64_t offset; /* of what has yet to be decoded */
    cgi_converted decoded;
    char buffer[CGI_LONGEST_LINE + 2 + CGI_PIECE_SIZE + CGI_LOOK_AHEAD];
} cgi_reading;

/* Moves `next` to a line with more than spaces and empty cells in it. False at the end, after a
 * failure, and once the scan has had enough. */
bool cgi_lines_remain(cgi_reading *reading);

/* Likewise, and makes that the line. */
bool cgi_next_line(cgi_reading *reading);

const char *cgi_end_of_line(const char *at, const char *reach);

/* How far a quoted cell may take the line. */
const char *cgi_line_reach(const cgi_reading *reading);

/* Makes the line go on to `end`, which is its own end or that of a later line. */
void cgi_line_extend(cgi_reading *reading, const char *end);

/* Offers the line's record, with an id from its position if it has none and one is wanted. */
void cgi_line_accept(cgi_reading *reading, const cg_record *record);

/* The cause follows the quoted line. Always returns false. */
CGI_PRINTF(3) bool cgi_line_reject(cgi_reading *reading, cg_remedy remedy, const char *cause, ...);

void cgi_line_skip_heading(cgi_reading *reading);
void cgi_line_ignore_column(cgi_reading *reading, const char *title, size_t length);

#endif
