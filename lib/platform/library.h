/* Loading a shared library that only some users have. */
#ifndef CGI_LIBRARY_H
#define CGI_LIBRARY_H

#include <stddef.h>

typedef void (*cgi_function)(void);

/* `name` is such as "pq", to which the system's prefix and ending are added. The current folder is
 * never searched. NULL if it cannot be loaded; otherwise it stays loaded. */
void *cgi_library_load(const char *name, int major_version);

/* The system's words for why this thread's last load or find failed. */
void cgi_library_explain_failure(char *cause, size_t size);

/* NULL if the library has no such function. */
cgi_function cgi_library_find(void *library, const char *name);

#endif
