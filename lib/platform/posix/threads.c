#include "platform/threads.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

bool cgi_mutex_init(cgi_mutex *mutex) { return pthread_mutex_init(mutex, NULL) == 0; }

void cgi_mutex_destroy(cgi_mutex *mutex) { pthread_mutex_destroy(mutex); }

void cgi_mutex_lock(cgi_mutex *mutex) { pthread_mutex_lock(mutex); }

void cgi_mutex_unlock(cgi_mutex *mutex) { pthread_mutex_unlock(mutex); }

bool cgi_thread_start(cgi_thread *thread, void *(*work)(void *), void *argument)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, NULL, work, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void cgi_thread_join(cgi_thread thread) { pthread_join(thread, NULL); }

void cgi_thread_detach(cgi_thread thread) { pthread_detach(thread); }

cgi_thread cgi_thread_self(void) { return pthread_self(); }

bool cgi_thread_is_self(cgi_thread thread) { return pthread_equal(thread, pthread_self()) != 0; }

int cgi_processor_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
