/* Questions about a path that need no open file. Each `int` result is 0 or an errno. */
#ifndef CGI_PATH_H
#define CGI_PATH_H

#include "platform/system.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef enum { CGI_PATH_MISSING, CGI_PATH_FILE, CGI_PATH_FOLDER, CGI_PATH_SPECIAL } cgi_path_kind;

typedef struct {
    cgi_path_kind kind;
    uint64_t size;
    uint64_t changed_ns;
    uint64_t device; /* with `number`, it tells one file from another; 0 if it is missing */
    uint64_t number;
} cgi_path_facts;

int cgi_path_inspect(const char *path, cgi_path_facts *facts);

/* Whether the two are spelled alike, or lead to one file. */
static inline bool cgi_path_is_same(const char *path, const char *other)
{
    cgi_path_facts a;
    cgi_path_facts b;
    if (strcmp(path, other) == 0)
        return true;
    return cgi_path_inspect(path, &a) == 0 && cgi_path_inspect(other, &b) == 0 && a.number != 0 &&
           a.number == b.number && a.device == b.device;
}

/* Whether the folder of an absolute path can take a new file. */
int cgi_path_check_creatable(const char *path);

/* Whether something has the file's real name, after any symbolic links, followed by `suffix`. */
bool cgi_path_has_companion(const char *path, const char *suffix);

/* The caller frees `*absolute`. */
int cgi_path_absolute(const char *path, char **absolute);

/* Likewise, after following a symbolic link in the path's last part. */
int cgi_path_resolve(const char *path, char **resolved);

/* The system's words for an errno. The result may or may not be `buffer`. */
const char *cgi_errno_text(int code, char *buffer, size_t size);

/* Read at each pause, so that a wait which is under way can be cut short. */
typedef atomic_uint_least32_t cgi_timeout;

/* A wait for someone else's lock on a file. */
typedef struct {
    const char *path;
    const cgi_timeout *timeout_ms;
    unsigned pauses;
    uint64_t since_ms;
    uint64_t looked_ms;
    cgi_path_facts seen;
} cgi_lock_wait;

/* Sleeps a little and returns true, or returns false once the file has stood still for the whole
 * timeout. A file that keeps changing has a queue of writers, not a stuck one. */
bool cgi_lock_wait_pause(cgi_lock_wait *wait);

#endif
