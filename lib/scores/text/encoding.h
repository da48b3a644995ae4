/* The bytes of a text file: what its start says about it, and its way to and from UTF-8. Each `int`
 * result is 0 or an errno. */
#ifndef CGI_ENCODING_H
#define CGI_ENCODING_H

#include "platform/utf16.h"

#include <stdint.h>

enum {
    CGI_TEXT_JUDGED_SIZE = 512, /* these bytes alone decide whether a file is text */
    CGI_TEXT_HEAD_SIZE = 8200,  /* enough for the longest line and its end, in any encoding */
    CGI_RECORD_LINE_SIZE = 1400,
    CGI_MOST_BYTES_A_LINE = 5 * CGI_RECORD_LINE_SIZE /* in UTF-16, with the spaces around it */
};

/* Only a byte order mark makes a file UTF-16. Any other is taken byte for byte. */
typedef struct {
    size_t mark_size; /* of the byte order mark */
    size_t unit_size; /* 2 for UTF-16, and otherwise 1 */
    bool big_endian;
    const char *line_end; /* the first that the file uses, or LF */
    const char *other;    /* what the file is instead, if it is not text */
} cgi_text_head;

/* Judges a file by up to CGI_TEXT_HEAD_SIZE of its first bytes. */
int cgi_text_head_of(const char *bytes, size_t size, cgi_text_head *head);

/* Adds some of the file's bytes to `text`, which must have room for half as many again and three
 * more. Unless they are the last, it may leave a half character, and lowers `*size` to say so. */
int cgi_decode(const cgi_text_head *head, const char *bytes, size_t *size, bool are_last,
               cgi_converted *text);

/* The end of a file that is being added to. */
typedef struct {
    cgi_text_head head;
    uint64_t size;
    bool line_is_open; /* the last line has no line end */
} cgi_text_end;

/* `last` is the file's last unit, if it has one after its byte order mark. */
cgi_text_end cgi_text_end_of(cgi_text_head head, uint64_t size, const char last[2]);

/* Adds to `bytes` those that append a line of valid UTF-8, and moves `end` past them. */
int cgi_encode_line(cgi_text_end *end, const char *line, cgi_converted *bytes);

#endif
