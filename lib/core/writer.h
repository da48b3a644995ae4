/* Text for a caller's buffer. It keeps counting when the buffer is full, to report the size. */
#ifndef CGI_WRITER_H
#define CGI_WRITER_H

#include "platform/compiler.h"

#include <cardgames/status.h>

typedef struct {
    char *buffer;
    size_t size;
    size_t length;
} cgi_writer;

/* Starts the output of a public function. False if its arguments are unusable. */
bool cgi_writer_open(cgi_writer *writer, const void *handle, char *buffer, size_t size,
                     size_t *needed);
cg_status cgi_writer_close(const cgi_writer *writer, size_t *needed);

CGI_PRINTF(2) void cgi_write(cgi_writer *writer, const char *format, ...);

/* Writes anyone's bytes as UTF-8 that is safe to print. */
void cgi_write_escaped(cgi_writer *writer, const char *text, size_t length);

/* Fills `digits` with two lower-case hex digits for each byte, and a NUL. */
void cgi_format_hex(char *digits, const uint8_t *bytes, size_t size);

enum { CGI_EXCERPT_BYTES = 80, CGI_EXCERPT_SIZE = 4 * CGI_EXCERPT_BYTES + 4 };

/* The start of someone's text, escaped, with "..." if there is more. Returns `excerpt`. */
const char *cgi_excerpt(char excerpt[CGI_EXCERPT_SIZE], const char *text, size_t length);

#endif
