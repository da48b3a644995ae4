/* Scores as text. store.c does the I/O, and the parts below do none. See docs/scores.md. */
#ifndef CGI_TEXT_H
#define CGI_TEXT_H

#include "scores/store.h"

#include <cardgames/transfer.h>

enum {
    CGI_LONGEST_LINE = 4096,
    CGI_TEXT_JUDGED_SIZE = 512, /* these bytes alone decide whether a file is text */
    CGI_TEXT_HEAD_SIZE = 8200,  /* enough for the longest line and its end, in any encoding */
    CGI_MOST_HEADINGS = 5
};

/* ---- lines.c: from bytes to lines of UTF-8, and back ---- */

typedef enum { CGI_BYTES, CGI_UTF16_LITTLE, CGI_UTF16_BIG } cgi_encoding;

/* What the start of a file says about the rest. */
typedef struct {
    cgi_encoding encoding;
    size_t mark_size;     /* of the byte order mark */
    size_t unit_size;     /* 1 or 2 */
    const char *line_end; /* the first that the file uses, or LF */
    const char *other;    /* what the file is instead, if it is not text */
} cgi_text_head;

cgi_text_head cgi_text_head_of(const char *bytes, size_t size);

/* Text that can be read more than once. */
typedef struct {
    const char *path;
    cgi_text_head head;
    uint64_t size;
    size_t longest_read; /* 0 for as long as is useful */
    int (*read)(const void *source, uint64_t offset, void *buffer, size_t size);
    const void *source;
    int code; /* the errno of a read that failed, which ends this reading and every later one */
} cgi_text;

/* One pass through a text. Fill in the first group of fields and zero the rest. */
typedef struct cgi_reading {
    cgi_text *text;
    cg_sink *sink;
    cg_error **error;
    void (*take_line)(struct cgi_reading *reading);
    bool takes_plain_digits; /* such a line is a score, and need not go to take_line() */

    cg_status status;
    bool done; /* take_line() wants no more */
    uint64_t records;
    size_t headings;
    uint64_t lines_done;
    bool damaged; /* the line had broken UTF-16, which U+FFFD stands for */
    size_t length;
    char line[CGI_LONGEST_LINE];
} cgi_reading;

cg_status cgi_read_lines(cgi_reading *reading);

/* What take_line() can do with its line. A `cause` follows the quoted line. */
void cgi_line_accept(cgi_reading *reading, const cg_record *record);
void cgi_line_reject(cgi_reading *reading, const char *cause);
void cgi_line_skip_heading(cgi_reading *reading, const char *text, size_t length);

/* The end of a file that is being added to. */
typedef struct {
    cgi_text_head head;
    uint64_t size;
    char last[2]; /* the file's last unit, if it has one after its byte order mark */
} cgi_text_end;

enum { CGI_RECORD_LINE_SIZE = 160, CGI_MOST_BYTES_A_LINE = 4 * CGI_RECORD_LINE_SIZE + 16 };

/* Makes the bytes that add a line of valid UTF-8, moves `end` past them, and returns their size. */
size_t cgi_encode_line(cgi_text_end *end, const char *line, char bytes[CGI_MOST_BYTES_A_LINE]);

/* ---- cells.c: the cells of a line, and the characters in them ---- */

/* Reduces any script or encoding to the ASCII that the grammars need. Letters become lower case, or
 * 'x' if they are not ASCII; odd spaces and quotes become plain ones; all else outside printable
 * ASCII becomes '?'. Returns the new length, at most `length`. */
size_t cgi_simplify(const char *line, size_t length, char *simple);

bool cgi_starts_with_letter(const char *text, size_t length);
bool cgi_has_digit(const char *text, size_t length);

/* A line that is being split. Any one of `separators` parts two cells, but a '-' does so only
 * between spaces. */
typedef struct {
    const char *at; /* NULL after the last cell */
    const char *end;
    const char *separators;
    bool has_comments; /* a # at the start of a word ends the line */
} cgi_cells;

typedef struct {
    const char *at; /* without the spaces or quotes around it */
    size_t length;
    const char *start; /* just after the separator before it */
    bool quoted;
    bool unclosed; /* it opens a quote that the line does not close */
} cgi_cell;

bool cgi_next_cell(cgi_cells *cells, cgi_cell *cell);

/* Writes text so that neither a spreadsheet nor a reader here takes it for anything else. */
void cgi_write_text_cell(cgi_writer *writer, const char *text);

/* Undoes that, into a buffer with room for the cell and a NUL. Returns the length. */
size_t cgi_read_text_cell(cgi_cell cell, char *text);

/* Reads a cell as a name, or else rejects the line and returns false. */
bool cgi_read_name(cgi_reading *reading, cgi_cell cell, char name[CGI_LONGEST_NAME + 1]);

/* ---- numbers.c: a score as people and spreadsheets write it ---- */

typedef enum {
    CGI_NUMBER_READ,
    CGI_NUMBER_UNKNOWN, /* not like a number at all */
    CGI_NUMBER_NEGATIVE,
    CGI_NUMBER_ROUNDED,
    CGI_NUMBER_FRACTION,
    CGI_NUMBER_POINT,
    CGI_NUMBER_LIST,
    CGI_NUMBER_SEVERAL,
    CGI_NUMBER_TOO_BIG
} cgi_number_fault;

/* Reads simplified text with nothing around it. `quoted` says that it stood in quotes. */
cgi_number_fault cgi_text_number(const char *text, size_t length, bool quoted, int64_t *score);

/* The cause, to follow the quoted line. */
const char *cgi_number_fault_text(cgi_number_fault fault);

/* ---- score_text.c: the library's own format ---- */

/* How far a reading got. */
typedef struct {
    cg_status status;
    uint64_t records;
    bool like_a_list; /* it failed on what may be a name and then a score */
} cgi_text_result;

cgi_text_result cgi_read_score_text(cgi_text *text, cg_sink *sink, cg_error **error);

/* Whether a line is a record without a name. */
bool cgi_is_plain_record(const char *line, size_t length);

void cgi_write_record_line(const cg_record *record, char line[CGI_RECORD_LINE_SIZE]);

/* ---- lists.c: whatever can be imported ---- */

cg_status cgi_read_list(cgi_text *text, cg_date_order order, cg_sink *sink, cg_error **error);

#endif
