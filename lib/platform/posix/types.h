#ifndef CGI_POSIX_TYPES_H
#define CGI_POSIX_TYPES_H

#include <pthread.h>

typedef int cgi_descriptor;
typedef pthread_mutex_t cgi_mutex;
typedef pthread_t cgi_thread;

#endif
