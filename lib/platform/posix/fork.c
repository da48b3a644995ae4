#include "platform/fork.h"

#include "platform/clock.h"

#include <pthread.h>
#include <stdatomic.h>

enum { PAUSE_US = 100 };

static atomic_uint holders;
static atomic_uint waiting_forks;
static atomic_uint generation;
static pthread_mutex_t repairs_mutex = PTHREAD_MUTEX_INITIALIZER;
static cgi_fork_repair *repairs;

static void before_fork(void)
{
    waiting_forks++;
    while (holders > 0)
        cgi_clock_sleep_us(PAUSE_US);
    pthread_mutex_lock(&repairs_mutex);
}

static void in_parent(void)
{
    pthread_mutex_unlock(&repairs_mutex);
    waiting_forks--;
}

static void in_child(void)
{
    holders = 0;
    waiting_forks = 0;
    generation++;
    for (const cgi_fork_repair *repair = repairs; repair; repair = repair->next)
        repair->run(repair->context);
    pthread_mutex_unlock(&repairs_mutex);
}

static void install_handlers(void) { pthread_atfork(before_fork, in_parent, in_child); }

static void watch_forks(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_handlers);
}

/* A waiting fork goes first, or threads whose holds overlap could put it off for ever. */
void cgi_forks_hold(void)
{
    watch_forks();
    for (holders++; waiting_forks > 0; holders++) {
        holders--;
        while (waiting_forks > 0)
            cgi_clock_sleep_us(PAUSE_US);
    }
}

void cgi_forks_allow(void) { holders--; }

void cgi_fork_repair_add(cgi_fork_repair *repair, void (*run)(void *context), void *context)
{
    watch_forks();
    pthread_mutex_lock(&repairs_mutex);
    *repair = (cgi_fork_repair){run, context, repairs, &repairs};
    if (repairs)
        repairs->link = &repair->next;
    repairs = repair;
    pthread_mutex_unlock(&repairs_mutex);
}

void cgi_fork_repair_remove(cgi_fork_repair *repair)
{
    pthread_mutex_lock(&repairs_mutex);
    *repair->link = repair->next;
    if (repair->next)
        repair->next->link = repair->link;
    pthread_mutex_unlock(&repairs_mutex);
}

unsigned cgi_fork_generation(void)
{
    watch_forks();
    return generation;
}
