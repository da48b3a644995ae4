/* Loading a shared library that only some users have. */
#ifndef CGI_LIBRARY_H
#define CGI_LIBRARY_H

typedef void (*cgi_function)(void);

/* `name` is such as "pq", to which the system's prefix and ending are added. NULL if there is no
 * such library. It stays loaded. */
void *cgi_library_load(const char *name, int major_version);

/* NULL if the library has no such function. */
cgi_function cgi_library_find(void *library, const char *name);

#endif
