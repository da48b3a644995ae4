/* Windows has no fork. */
#include "platform/fork.h"

void cgi_forks_hold(void) {}

void cgi_forks_allow(void) {}

void cgi_fork_repair_add(cgi_fork_repair *repair, void (*run)(void *context), void *context)
{
    (void)repair, (void)run, (void)context;
}

void cgi_fork_repair_remove(cgi_fork_repair *repair) { (void)repair; }

unsigned cgi_fork_generation(void) { return 0; }
