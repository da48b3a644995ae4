/* Where macOS differs from Linux, the BSDs and Emscripten. */
#ifndef CGI_POSIX_DIALECT_H
#define CGI_POSIX_DIALECT_H

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__

#include <errno.h>
#include <sys/random.h>

/* fsync() stops at the drive's cache, but it is all that some file systems offer. */
static inline int cgi_sync(int descriptor)
{
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return 0;
    return errno == ENOTSUP || errno == ENOTTY || errno == EINVAL ? fsync(descriptor) : -1;
}

static inline struct timespec cgi_changed_at(const struct stat *file) { return file->st_mtimespec; }

#else

static inline int cgi_sync(int descriptor) { return fsync(descriptor); }

static inline struct timespec cgi_changed_at(const struct stat *file) { return file->st_mtim; }

#endif

#endif
