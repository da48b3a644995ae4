#include "platform/entropy.h"

#include "platform/posix/dialect.h"

#ifdef __linux__
#include <errno.h>
#include <sys/random.h>

/* From glibc 2.41 and Linux 6.11, getrandom() needs no system call, where getentropy() does. A
 * signal can interrupt it only while the system is starting. */
bool cgi_entropy_fill(void *bytes, size_t size)
{
    ssize_t got;
    do
        got = getrandom(bytes, size, 0);
    while (got < 0 && errno == EINTR);
    return got == (ssize_t)size;
}
#else
bool cgi_entropy_fill(void *bytes, size_t size) { return getentropy(bytes, size) == 0; }
#endif
