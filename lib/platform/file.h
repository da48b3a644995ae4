/* Files that are locked and appended to, or replaced whole. Each `int` result is 0 or an errno. */
#ifndef CGI_FILE_H
#define CGI_FILE_H

#include "platform/path.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    cgi_descriptor descriptor;
    uint64_t size; /* when the lock was taken */
} cgi_file;

typedef enum { CGI_FILE_READ, CGI_FILE_APPEND } cgi_file_use;

/* Takes a shared lock to read, or creates the file and takes an exclusive lock to append. Gives
 * EWOULDBLOCK when the wait runs out, and EINVAL for anything but a regular file. */
int cgi_file_open_locked(cgi_file *file, const char *path, cgi_file_use use,
                         const cgi_timeout *timeout_ms);
void cgi_file_unlock(const cgi_file *file);
void cgi_file_close(const cgi_file *file);

/* Reads exactly `size` bytes, or gives ENODATA if the file ends first. */
int cgi_file_read(const cgi_file *file, uint64_t offset, void *buffer, size_t size);

/* Likewise from a file that is not open, with no lock. */
int cgi_file_peek_at(const char *path, uint64_t offset, void *buffer, size_t size);

static inline int cgi_file_peek(const char *path, void *buffer, size_t size)
{
    return cgi_file_peek_at(path, 0, buffer, size);
}

/* Whether this process is barred from writing a file as far as `size`. */
bool cgi_file_exceeds_size_limit(uint64_t size);

/* Appends and syncs, or leaves the file as it was. */
int cgi_file_append_durably(const cgi_file *file, const void *bytes, size_t size);

/* Cuts off all that was appended since the lock was taken, if it can. */
void cgi_file_take_back(const cgi_file *file);

/* Makes the file's name durable, by syncing its folder. */
int cgi_file_sync_name(const char *path);

/* Gives the file these contents, for its owner's eyes alone, or leaves it as it was. A crash leaves
 * the old contents or the new. A symbolic link is followed, and anything but a regular file gives
 * EINVAL. The caller keeps other writers away, for the temporary file has a fixed name. */
#define CGI_TEMPORARY_SUFFIX ".cardgames-new"
int cgi_file_replace_durably(const char *path, const void *bytes, size_t size);

/* Removes the name, which may be that of a file that this process has open and locked. */
int cgi_file_remove(const char *path);

#endif
