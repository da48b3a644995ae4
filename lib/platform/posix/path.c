#include "platform/path.h"

#include "platform/posix/dialect.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int cgi_path_inspect(const char *path, cgi_path_facts *facts)
{
    struct stat status;
    *facts = (cgi_path_facts){.kind = CGI_PATH_MISSING};
    if (stat(path, &status) != 0)
        return errno == ENOENT ? 0 : errno;
    if (S_ISREG(status.st_mode))
        facts->kind = CGI_PATH_FILE;
    else
        facts->kind = S_ISDIR(status.st_mode) ? CGI_PATH_FOLDER : CGI_PATH_SPECIAL;
    facts->size = (uint64_t)status.st_size;
    facts->device = (uint64_t)status.st_dev;
    facts->number = (uint64_t)status.st_ino;
    struct timespec changed = cgi_changed_at(&status);
    facts->changed_ns = (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec;
    return 0;
}

int cgi_path_check_creatable(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(path, '/') - path + 1), path);
    return faccessat(AT_FDCWD, folder, W_OK, AT_EACCESS) == 0 ? 0 : errno;
}

bool cgi_path_has_companion(const char *path, const char *suffix)
{
    char name[PATH_MAX];
    if (!realpath(path, name) || strlen(name) + strlen(suffix) >= sizeof name)
        return false;
    memcpy(name + strlen(name), suffix, strlen(suffix) + 1);
    return access(name, F_OK) == 0;
}

int cgi_path_absolute(const char *path, char **absolute)
{
    char folder[PATH_MAX] = "";
    if (path[0] != '/' && !getcwd(folder, sizeof folder))
        return errno;
    size_t size = strlen(folder) + strlen(path) + 2;
    *absolute = malloc(size);
    if (!*absolute)
        return ENOMEM;
    snprintf(*absolute, size, "%s%s%s", folder, strlen(folder) > 1 ? "/" : "", path);
    return 0;
}

const char *cgi_errno_text(int code, char *buffer, size_t size)
{
#if defined(__GLIBC__) && defined(_GNU_SOURCE)
    return strerror_r(code, buffer, size);
#else
    return strerror_r(code, buffer, size) == 0 ? buffer : "unknown error";
#endif
}
