/* Stand-ins for Windows' types, which keep <windows.h> and its macros out of the other folders. */
#ifndef CGI_WINDOWS_TYPES_H
#define CGI_WINDOWS_TYPES_H

#include <errno.h>

/* The one errno of ours that the C runtime lacks. This is Winsock's number for it. */
#ifndef ESTALE
#define ESTALE 10070
#endif

typedef void *cgi_descriptor;

typedef struct {
    void *lock;
} cgi_mutex;

typedef struct {
    unsigned id;
    void *handle;
    void *(*work)(void *);
    void *argument;
} cgi_thread;

#endif
