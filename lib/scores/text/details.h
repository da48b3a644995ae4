/* The third cell of a line of score text, which holds the record's other fields:
 * [id=... time=2026-01-31T18:00:00Z start=500 final=0 wagered=900 station=Bar+2 practice]
 * It is ASCII with no separator, quote or #, so a spreadsheet saves it as it found it. */
#ifndef CGI_DETAILS_H
#define CGI_DETAILS_H

#include "core/writer.h"
#include "scores/record/record.h"

/* Room for the text of a record that is being read. */
typedef struct {
    char id[CGI_ID_DIGITS + 1];
    char player[CGI_LONGEST_NAME + 1];
    char station[CGI_LONGEST_NAME + 1];
    char rules[CGI_LONGEST_RULES + 1];
} cgi_record_room;

void cgi_write_details(cgi_writer *writer, const cg_record *record);

/* Sets every field that the cell can hold from the one that starts at `at`, and returns its end; or
 * NULL if it is not whole and valid. It may look 40 bytes past the line's end. */
const char *cgi_read_details(const char *at, cg_record *record, cgi_record_room *room);

#endif
