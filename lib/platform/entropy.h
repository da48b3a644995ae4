/* The operating system's secure generator. */
#ifndef CGI_ENTROPY_H
#define CGI_ENTROPY_H

#include <stdbool.h>
#include <stddef.h>

/* One system call, for at most 256 bytes. */
bool cgi_entropy_fill(void *bytes, size_t size);

#endif
