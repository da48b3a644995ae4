#include "platform/file.h"

#include "platform/path.h"
#include "platform/posix/dialect.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* With a standard stream closed, the score file could take its number and catch stray output. */
static int open_above_standard_streams(const char *path, int flags, mode_t mode)
{
    int descriptor = open(path, flags | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, mode);
    if (descriptor < 0 || descriptor > STDERR_FILENO)
        return descriptor;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int code = errno;
    close(descriptor);
    errno = code;
    return moved;
}

/* Gives ESTALE if the file was renamed or replaced while we waited for it. */
static int lock(cgi_file *file, cgi_file_use use, cgi_lock_wait *wait)
{
    while (flock(file->descriptor, (use == CGI_FILE_READ ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK && errno != EINTR)
            return errno;
        if (!cgi_lock_wait_pause(wait))
            return EWOULDBLOCK;
    }
    struct stat opened;
    struct stat named;
    if (fstat(file->descriptor, &opened) != 0)
        return errno;
    if (!S_ISREG(opened.st_mode))
        return EINVAL;
    if (stat(wait->path, &named) != 0)
        return errno == ENOENT ? ESTALE : errno;
    if (named.st_dev != opened.st_dev || named.st_ino != opened.st_ino)
        return ESTALE;
    file->size = (uint64_t)opened.st_size;
    return 0;
}

/* A file server's lease refuses the open at first, and is one more kind of lock. */
static int open_when_free(cgi_file *file, int flags, cgi_lock_wait *wait)
{
    for (;;) {
        file->descriptor = open_above_standard_streams(wait->path, flags, 0666);
        int code = file->descriptor < 0 ? errno : 0;
        if (code != EWOULDBLOCK || !cgi_lock_wait_pause(wait))
            return code;
    }
}

int cgi_file_open_locked(cgi_file *file, const char *path, cgi_file_use use,
                         const cgi_timeout *timeout_ms)
{
    enum { MOST_REPLACEMENTS = 100 };
    cgi_lock_wait wait = {.path = path, .timeout_ms = timeout_ms};
    int flags = use == CGI_FILE_READ ? O_RDONLY : O_RDWR | O_APPEND | O_CREAT;
    int code = ESTALE;
    for (int tries = 0; code == ESTALE && tries < MOST_REPLACEMENTS; tries++) {
        code = open_when_free(file, flags, &wait);
        if (code != 0)
            return code;
        code = lock(file, use, &wait);
        if (code != 0)
            cgi_file_close(file);
    }
    return code;
}

void cgi_file_unlock(const cgi_file *file) { flock(file->descriptor, LOCK_UN); }

void cgi_file_close(const cgi_file *file)
{
    /* A child forked meanwhile shares the lock, so closing alone would not release it. */
    cgi_file_unlock(file);
    close(file->descriptor);
}

int cgi_file_read(const cgi_file *file, uint64_t offset, void *buffer, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread(file->descriptor, (char *)buffer + done, size - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0)
            return ENODATA;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int cgi_file_peek_at(const char *path, uint64_t offset, void *buffer, size_t size)
{
    cgi_file file = {.descriptor = open_above_standard_streams(path, O_RDONLY, 0)};
    if (file.descriptor < 0)
        return errno;
    int code = cgi_file_read(&file, offset, buffer, size);
    close(file.descriptor);
    return code;
}

/* After a short write, the next one either finishes the job or gives the cause. */
static int write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written > 0)
            done += (size_t)written;
        else if (written == 0)
            return EIO;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

bool cgi_file_exceeds_size_limit(uint64_t size)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
           size > limit.rlim_cur;
}

static int sync_fully(int descriptor)
{
    while (cgi_sync(descriptor) != 0) {
        if (errno != EINTR)
            return errno;
    }
    return 0;
}

void cgi_file_take_back(const cgi_file *file)
{
    while (ftruncate(file->descriptor, (off_t)file->size) != 0 && errno == EINTR) {
    }
    sync_fully(file->descriptor);
}

int cgi_file_append_durably(const cgi_file *file, const void *bytes, size_t size)
{
    /* A write past the size limit raises SIGXFSZ, which kills a program that does not ignore it,
     * with half a record on the disk. */
    if (cgi_file_exceeds_size_limit(file->size + size))
        return EFBIG;
    int code = write_all(file->descriptor, bytes, size);
    if (code == 0)
        code = sync_fully(file->descriptor);
    if (code != 0)
        cgi_file_take_back(file);
    return code;
}

int cgi_file_sync_name(const char *path)
{
    char folder[PATH_MAX];
    if (!realpath(path, folder))
        return errno;
    strrchr(folder, '/')[1] = '\0';
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* A drop-box folder cannot be opened, and some file systems cannot sync one. */
    if (descriptor < 0)
        return errno == EACCES ? 0 : errno;
    int code = sync_fully(descriptor);
    close(descriptor);
    return code == EINVAL ? 0 : code;
}

/* Unlike realpath(), this follows a link to a file that is not there yet. */
static int follow_links(const char *path, char target[PATH_MAX])
{
    enum { MOST_LINKS = 40 };
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        const char *slash = link[0] == '/' ? NULL : strrchr(target, '/');
        size_t kept = slash ? (size_t)(slash - target) + 1 : 0;
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + kept, link, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

int cgi_path_resolve(const char *path, char **resolved)
{
    char target[PATH_MAX];
    int code = follow_links(path, target);
    return code != 0 ? code : cgi_path_absolute(target, resolved);
}

static int write_private_file(const char *path, const void *bytes, size_t size)
{
    /* Whatever a crash left under this name may be a link, or readable by others. */
    unlink(path);
    int descriptor = open_above_standard_streams(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0)
        return errno;
    int code = cgi_file_append_durably(&(cgi_file){.descriptor = descriptor}, bytes, size);
    close(descriptor);
    return code;
}

int cgi_file_replace_durably(const char *path, const void *bytes, size_t size)
{
    char target[PATH_MAX];
    char temporary[PATH_MAX + sizeof CGI_TEMPORARY_SUFFIX];
    cgi_path_facts facts;
    int code = follow_links(path, target);
    if (code == 0)
        code = cgi_path_inspect(target, &facts);
    if (code != 0)
        return code;
    if (facts.kind != CGI_PATH_FILE && facts.kind != CGI_PATH_MISSING)
        return EINVAL;
    snprintf(temporary, sizeof temporary, "%s" CGI_TEMPORARY_SUFFIX, target);
    code = write_private_file(temporary, bytes, size);
    if (code == 0 && rename(temporary, target) != 0)
        code = errno;
    if (code != 0) {
        unlink(temporary);
        return code;
    }
    return cgi_file_sync_name(target);
}

int cgi_file_remove(const char *path) { return unlink(path) == 0 ? 0 : errno; }
