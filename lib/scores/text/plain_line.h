/* A line of score text that has only a score or a winner, however a person has written it. */
#ifndef CGI_PLAIN_LINE_H
#define CGI_PLAIN_LINE_H

#include <cardgames/record.h>

typedef enum {
    CGI_LINE_BLANK,
    CGI_LINE_RECORD,
    CGI_LINE_HEADING, /* in form; whether it may stand where it does depends on the lines before */
    CGI_LINE_NAME_FIRST,
    CGI_LINE_BAD
} cgi_line_kind;

typedef struct {
    cgi_line_kind kind;
    cg_record_kind record_kind;
    int64_t value;
    bool ends_in_number; /* of a heading */
    const char *cause;   /* of a bad line */
} cgi_meaning;

/* `separator` is the file's own, or 0; a `sep=` line sets it. */
cgi_meaning cgi_read_plain_line(const char *text, size_t length, char *separator);

#endif
