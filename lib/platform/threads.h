/* Threads and mutexes. */
#ifndef CGI_THREADS_H
#define CGI_THREADS_H

#include "platform/system.h"

#include <stdbool.h>

bool cgi_mutex_init(cgi_mutex *mutex);
void cgi_mutex_destroy(cgi_mutex *mutex);
void cgi_mutex_lock(cgi_mutex *mutex);
void cgi_mutex_unlock(cgi_mutex *mutex);

/* The new thread takes no signals, so they keep reaching the caller's own threads.
 * `*thread` stays where it is until the thread has been joined. */
bool cgi_thread_start(cgi_thread *thread, void *(*work)(void *), void *argument);
void cgi_thread_join(cgi_thread thread);
/* In place of joining. The thread's own work may then free `*thread`. */
void cgi_thread_detach(cgi_thread thread);
cgi_thread cgi_thread_self(void);
bool cgi_thread_is_self(cgi_thread thread);

/* How many processors this process may use; at least 1. */
int cgi_processor_count(void);

#endif
