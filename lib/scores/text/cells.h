/* The cells of a line. */
#ifndef CGI_CELLS_H
#define CGI_CELLS_H

#include "scores/text/lines.h"
#include "scores/text/numbers.h"

/* A line that is being split. Any one of `separators` parts two cells, but a '-' does so only
 * between spaces. */
typedef struct {
    const char *at; /* NULL after the last cell */
    const char *end;
    const char *separators;
    bool has_comments; /* a # at the start of a word ends the line */
    const char *reach; /* if not NULL, a quoted cell may span lines up to here, and moves `end` */
} cgi_cells;

typedef struct {
    const char *at; /* without the spaces or quotes around it */
    size_t length;
    const char *start; /* just after the separator before it */
    bool quoted;
    bool unclosed; /* it opens a quote that the line does not close */
} cgi_cell;

bool cgi_next_cell(cgi_cells *cells, cgi_cell *cell);

cgi_number_fault cgi_cell_number(cgi_cell cell, int64_t *number);

/* Writes text so that neither a spreadsheet nor a reader here takes it for anything else. */
void cgi_write_text_cell(cgi_writer *writer, const char *text);

/* Undoes that, into a buffer with room for the cell and a NUL. Returns the length. */
size_t cgi_read_text_cell(cgi_cell cell, char *text);

/* Reads a cell as a name, or else rejects the line and returns false. */
bool cgi_read_name(cgi_reading *reading, cgi_cell cell, char name[CGI_LONGEST_NAME + 1]);

#endif
