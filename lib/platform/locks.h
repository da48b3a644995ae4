/* Locks that belong to a descriptor, not to the process, and that never wait. Windows has no need
 * of them. Each `int` result is 0 or an errno, which is EWOULDBLOCK if someone else has the lock.
 *
 * A forked child shares its parent's locks. It must close its descriptors, and never unlock. */
#ifndef CGI_LOCKS_H
#define CGI_LOCKS_H

#include <stdbool.h>
#include <stdint.h>

enum { CGI_NO_DESCRIPTOR = -1 };

typedef struct {
    int32_t start;
    int32_t length;
} cgi_byte_range;

typedef enum { CGI_RANGE_UNLOCK, CGI_RANGE_SHARE, CGI_RANGE_OWN } cgi_range_action;

/* Whether this system can lock a range of bytes for a descriptor. */
bool cgi_range_locks_exist(void);

/* Opens for writing if it may. If not, CGI_RANGE_OWN will give EBADF. */
int cgi_range_open(const char *path, int *descriptor);
int cgi_range_lock(int descriptor, cgi_byte_range range, cgi_range_action action);

/* Whether another's lock, even one of this process, stands in the way of `action`. */
bool cgi_range_is_blocked(int descriptor, cgi_byte_range range, cgi_range_action action);

/* An empty file that exists while it is locked, and so locks its name. */
int cgi_lock_file_take(const char *path, int *descriptor);
void cgi_lock_file_release(const char *path, int *descriptor);

/* Closes the descriptor, if there is one, without unlocking what a parent may hold. */
void cgi_lock_close(int *descriptor);

#endif
