/* Between UTF-16 and UTF-8, by the system's own call. Each `int` result is 0 or an errno. */
#ifndef CGI_UTF16_H
#define CGI_UTF16_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t room;
    size_t size;  /* of what has been written; a conversion adds to it */
    bool damaged; /* some broken UTF-16 became U+FFFD */
} cgi_converted;

#define CGI_REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

/* `size` is even, and the text can take up to three bytes for every two. */
int cgi_utf16_decode(bool big_endian, const char *units, size_t size, cgi_converted *text);

/* The text is valid UTF-8, and the units can take up to twice its length. */
int cgi_utf16_encode(bool big_endian, const char *text, size_t length, cgi_converted *units);

#endif
