#include "platform/locks.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef F_OFD_SETLK
enum { SET_LOCK = F_OFD_SETLK, GET_LOCK = F_OFD_GETLK };
#else
enum { SET_LOCK = -1, GET_LOCK = -1 }; /* fcntl() refuses -1, as an old kernel does F_OFD_* */
#endif

enum { OPEN_QUIETLY = O_CLOEXEC | O_NOCTTY | O_NONBLOCK };

static struct flock request(cgi_byte_range range, cgi_range_action action)
{
    static const short types[] = {
        [CGI_RANGE_UNLOCK] = F_UNLCK, [CGI_RANGE_SHARE] = F_RDLCK, [CGI_RANGE_OWN] = F_WRLCK};
    return (struct flock){.l_type = types[action],
                          .l_whence = SEEK_SET,
                          .l_start = range.start,
                          .l_len = range.length};
}

bool cgi_range_locks_exist(void)
{
    struct flock question = request((cgi_byte_range){0}, CGI_RANGE_SHARE);
    int descriptor = open("/dev/null", O_RDONLY | OPEN_QUIETLY);
    bool refused = descriptor >= 0 && fcntl(descriptor, GET_LOCK, &question) != 0;
    cgi_lock_close(&descriptor);
    return GET_LOCK != -1 && !refused;
}

int cgi_range_open(const char *path, int *descriptor)
{
    *descriptor = open(path, O_RDWR | OPEN_QUIETLY);
    if (*descriptor < 0)
        *descriptor = open(path, O_RDONLY | OPEN_QUIETLY);
    return *descriptor < 0 ? errno : 0;
}

int cgi_range_lock(int descriptor, cgi_byte_range range, cgi_range_action action)
{
    struct flock wanted = request(range, action);
    if (fcntl(descriptor, SET_LOCK, &wanted) == 0)
        return 0;
    return errno == EACCES || errno == EINTR ? EWOULDBLOCK : errno;
}

bool cgi_range_is_blocked(int descriptor, cgi_byte_range range, cgi_range_action action)
{
    struct flock found = request(range, action);
    return fcntl(descriptor, GET_LOCK, &found) == 0 && found.l_type != F_UNLCK;
}

/* The last holder may have removed the file between our opening it and our locking it. */
static int check_lock_file(const char *path, int descriptor)
{
    struct stat opened;
    struct stat named;
    if (fstat(descriptor, &opened) != 0 || lstat(path, &named) != 0 ||
        named.st_ino != opened.st_ino)
        return EWOULDBLOCK;
    return S_ISREG(opened.st_mode) && opened.st_size == 0 ? 0 : EEXIST;
}

int cgi_lock_file_take(const char *path, int *descriptor)
{
    *descriptor = open(path, O_RDONLY | O_CREAT | O_NOFOLLOW | OPEN_QUIETLY, 0666);
    if (*descriptor < 0)
        return errno;
    int code = flock(*descriptor, LOCK_EX | LOCK_NB) ? errno : check_lock_file(path, *descriptor);
    if (code != 0)
        cgi_lock_close(descriptor);
    return code;
}

void cgi_lock_file_release(const char *path, int *descriptor)
{
    if (*descriptor != CGI_NO_DESCRIPTOR)
        unlink(path);
    cgi_lock_close(descriptor);
}

void cgi_lock_close(int *descriptor)
{
    if (*descriptor != CGI_NO_DESCRIPTOR)
        close(*descriptor);
    *descriptor = CGI_NO_DESCRIPTOR;
}
