/* Living through a fork by another thread. On a system without fork, these do nothing. */
#ifndef CGI_FORK_H
#define CGI_FORK_H

/* Between these two calls a fork waits, so that no child inherits a lock that nobody will release,
 * or a half-made change. They do not nest, and no code of the library's caller may run between. */
void cgi_forks_hold(void);
void cgi_forks_allow(void);

/* Something to put right in a child, where the threads that were using it are gone. */
typedef struct cgi_fork_repair {
    void (*run)(void *context); /* before fork() returns there; it may not hold forks */
    void *context;
    struct cgi_fork_repair *next;
    struct cgi_fork_repair **link;
} cgi_fork_repair;

/* `*repair` stays where it is until it has been removed. */
void cgi_fork_repair_add(cgi_fork_repair *repair, void (*run)(void *context), void *context);
void cgi_fork_repair_remove(cgi_fork_repair *repair);

/* Higher in a child than in its parent. */
unsigned cgi_fork_generation(void);

#endif
