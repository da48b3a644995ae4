/* The operating system's secure generator. */
#ifndef CGI_ENTROPY_H
#define CGI_ENTROPY_H

#include <stdbool.h>
#include <stddef.h>

/* One call, for at most 256 bytes. Nothing is buffered: a buffer is state that fork would copy. */
bool cgi_entropy_fill(void *bytes, size_t size);

#endif
