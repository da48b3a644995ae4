/* SQLite's own locks on Unix lose records in three ways, which this layer over them prevents.
 *
 * - They belong to the process, so closing the file anywhere in it drops them all. We lock the same
 *   bytes, but for a descriptor of our own.
 * - By that rule our closing the file would drop the locks of another SQLite in this process. So a
 *   file that anyone has locked stays open, to be used again or closed by a later call.
 * - They go with the file, but its journal goes with the name. After a rename, one file's journal
 *   could be played into the other. So whoever writes, or plays a journal, also locks the name. */
#include "scores/sqlite/vfs.h"

#include "platform/fork.h"
#include "platform/locks.h"
#include "platform/threads.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>

/* The bytes that every SQLite locks, as its file format lays down. */
enum { FIRST_LOCK_BYTE = 1 << 30 };
static const cgi_byte_range pending_byte = {FIRST_LOCK_BYTE, 1};
static const cgi_byte_range reserved_byte = {FIRST_LOCK_BYTE + 1, 1};
static const cgi_byte_range writers_bytes = {FIRST_LOCK_BYTE, 2};
static const cgi_byte_range readers_bytes = {FIRST_LOCK_BYTE + 2, 510};
static const cgi_byte_range all_lock_bytes = {FIRST_LOCK_BYTE, 512};

/* SQLite looks for zeros on both sides of a file's name. */
enum { NAME_PADDING = 4 };

typedef struct open_file {
    struct open_file *next;
    bool in_use;
    cgi_thread user;
    int flags;
    int granted_flags;
    char *name;
    char *name_lock_path;
    int name_lock;   /* a descriptor, while the level is above shared */
    int range_locks; /* a descriptor, from the first lock on */
    int level;
    sqlite3_file *inner;
} open_file;

/* What SQLite holds. It may be freed before the file is closed. */
typedef struct {
    sqlite3_file base;
    open_file *file;
} file_handle;

static sqlite3_vfs *inner_vfs;
static bool has_range_locks;
static open_file *open_files; /* guarded by files_mutex() */

static sqlite3_mutex *files_mutex(void) { return sqlite3_mutex_alloc(SQLITE_MUTEX_STATIC_VFS2); }

static open_file *file_of(sqlite3_file *handle) { return ((file_handle *)handle)->file; }

#define INNER(file, method, ...) (file)->inner->pMethods->method((file)->inner, __VA_ARGS__)

static bool has_moved(const open_file *file)
{
    int moved = false;
    INNER(file, xFileControl, SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

static int open_for_range_locks(open_file *file)
{
    if (file->range_locks != CGI_NO_DESCRIPTOR)
        return 0;
    int code = cgi_range_open(file->name, &file->range_locks);
    if (code != ENOENT && !has_moved(file))
        return code;
    cgi_lock_close(&file->range_locks);
    return ESTALE;
}

/* A writer that waits for the readers to leave holds the pending byte, to keep new ones out. */
static int lock_ranges(open_file *file, int level)
{
    int code = open_for_range_locks(file);
    if (code == 0 && level == SQLITE_LOCK_RESERVED) {
        code = cgi_range_lock(file->range_locks, reserved_byte, CGI_RANGE_OWN);
    } else if (code == 0) {
        cgi_range_action action = level == SQLITE_LOCK_SHARED ? CGI_RANGE_SHARE : CGI_RANGE_OWN;
        code = cgi_range_lock(file->range_locks, pending_byte, action);
        if (code == 0)
            code = cgi_range_lock(file->range_locks, readers_bytes, action);
        if (level == SQLITE_LOCK_SHARED)
            cgi_range_lock(file->range_locks, pending_byte, CGI_RANGE_UNLOCK);
    }
    if (code == ESTALE)
        return SQLITE_READONLY_DBMOVED;
    return code == 0 ? SQLITE_OK : code == EWOULDBLOCK ? SQLITE_BUSY : SQLITE_IOERR_LOCK;
}

/* A folder that refuses the lock's file will refuse the journal too, and SQLite reports that. */
static int lock_name(open_file *file, int level)
{
    if (cgi_lock_file_take(file->name_lock_path, &file->name_lock) == EWOULDBLOCK)
        return SQLITE_BUSY;
    if (!has_moved(file))
        return SQLITE_OK;
    /* Only a reader about to roll back a journal skips RESERVED. On its retry it finds none. */
    return level == SQLITE_LOCK_RESERVED ? SQLITE_READONLY_DBMOVED : SQLITE_BUSY;
}

static int lock(sqlite3_file *handle, int level)
{
    open_file *file = file_of(handle);
    if (file->level >= level)
        return SQLITE_OK;
    int result = file->level == SQLITE_LOCK_SHARED ? lock_name(file, level) : SQLITE_OK;
    if (result == SQLITE_OK)
        result = has_range_locks ? lock_ranges(file, level) : INNER(file, xLock, level);
    if (result == SQLITE_OK)
        file->level = level;
    else if (file->level == SQLITE_LOCK_SHARED)
        cgi_lock_file_release(file->name_lock_path, &file->name_lock);
    return result;
}

static int unlock(sqlite3_file *handle, int level)
{
    open_file *file = file_of(handle);
    cgi_lock_file_release(file->name_lock_path, &file->name_lock);
    if (file->level > level)
        file->level = level;
    if (file->range_locks != CGI_NO_DESCRIPTOR) {
        bool reading = file->level == SQLITE_LOCK_SHARED;
        cgi_range_lock(file->range_locks, readers_bytes,
                       reading ? CGI_RANGE_SHARE : CGI_RANGE_UNLOCK);
        cgi_range_lock(file->range_locks, writers_bytes, CGI_RANGE_UNLOCK);
    }
    return INNER(file, xUnlock, level);
}

/* Says whether the journal at this name must be left alone. */
static int check_reserved(sqlite3_file *handle, int *reserved)
{
    open_file *file = file_of(handle);
    *reserved = file->level > SQLITE_LOCK_SHARED || has_moved(file);
    if (!*reserved && !has_range_locks)
        return INNER(file, xCheckReservedLock, reserved);
    *reserved |= cgi_range_is_blocked(file->range_locks, reserved_byte, CGI_RANGE_SHARE);
    return SQLITE_OK;
}

/* Whether nobody has a lock that closing would drop. If so, we take the whole lock, so that nobody
 * gets one first. A file that is no database has none. */
static bool can_close(open_file *file)
{
    char start[sizeof "SQLite"] = "";
    if (file->range_locks == CGI_NO_DESCRIPTOR) {
        INNER(file, xRead, start, sizeof start - 1, 0);
        if (!has_range_locks || strcmp(start, "SQLite") != 0 || open_for_range_locks(file) != 0)
            return true;
    }
    return cgi_range_lock(file->range_locks, all_lock_bytes, CGI_RANGE_OWN) != EWOULDBLOCK &&
           !cgi_range_is_blocked(file->range_locks, all_lock_bytes, CGI_RANGE_OWN);
}

static void free_file(open_file *file)
{
    if (file->inner->pMethods)
        file->inner->pMethods->xClose(file->inner);
    cgi_lock_close(&file->range_locks);
    sqlite3_free(file);
}

static int close_handle(sqlite3_file *handle)
{
    int earlier_cause = errno;
    unlock(handle, SQLITE_LOCK_NONE);
    sqlite3_mutex_enter(files_mutex());
    file_of(handle)->in_use = false;
    for (open_file **link = &open_files, *file; (file = *link);) {
        if (file->in_use || !can_close(file)) {
            link = &file->next;
        } else {
            *link = file->next;
            free_file(file);
        }
    }
    sqlite3_mutex_leave(files_mutex());
    errno = earlier_cause;
    return SQLITE_OK;
}

/* The rest of a file's methods are SQLite's own. */
/* clang-format off */
#define PASS_ON(method, parameters, ...)                                                           \
    static int method parameters { return INNER(file_of(handle), method, __VA_ARGS__); }
PASS_ON(xRead, (sqlite3_file *handle, void *to, int size, sqlite3_int64 at), to, size, at)
PASS_ON(xWrite, (sqlite3_file *handle, const void *from, int size, sqlite3_int64 at), from, size, at)
PASS_ON(xTruncate, (sqlite3_file *handle, sqlite3_int64 size), size)
PASS_ON(xSync, (sqlite3_file *handle, int flags), flags)
PASS_ON(xFileSize, (sqlite3_file *handle, sqlite3_int64 *size), size)
PASS_ON(xFileControl, (sqlite3_file *handle, int request, void *argument), request, argument)
PASS_ON(xShmMap, (sqlite3_file *handle, int page, int size, int grow, void volatile **to),
        page, size, grow, to)
PASS_ON(xShmLock, (sqlite3_file *handle, int first, int count, int flags), first, count, flags)
PASS_ON(xShmUnmap, (sqlite3_file *handle, int delete), delete)

#define INNER_ALONE(handle, method) file_of(handle)->inner->pMethods->method(file_of(handle)->inner)
static int xSectorSize(sqlite3_file *handle) { return INNER_ALONE(handle, xSectorSize); }
static int xDevice(sqlite3_file *handle) { return INNER_ALONE(handle, xDeviceCharacteristics); }
static void xShmBarrier(sqlite3_file *handle) { INNER_ALONE(handle, xShmBarrier); }

static const sqlite3_io_methods methods = {
    .iVersion = 2, .xClose = close_handle,
    .xLock = lock, .xUnlock = unlock, .xCheckReservedLock = check_reserved,
    .xRead = xRead, .xWrite = xWrite, .xTruncate = xTruncate, .xSync = xSync,
    .xFileSize = xFileSize, .xFileControl = xFileControl,
    .xSectorSize = xSectorSize, .xDeviceCharacteristics = xDevice,
    .xShmMap = xShmMap, .xShmLock = xShmLock, .xShmBarrier = xShmBarrier, .xShmUnmap = xShmUnmap};
/* clang-format on */

static open_file *take_unused(const char *name, int flags)
{
    sqlite3_mutex_enter(files_mutex());
    open_file *file = open_files;
    while (file && (file->in_use || file->flags != flags || strcmp(file->name, name) != 0 ||
                    has_moved(file)))
        file = file->next;
    if (file)
        file->in_use = true;
    sqlite3_mutex_leave(files_mutex());
    return file;
}

/* One block holds the file, SQLite's part of it, and the two names. */
static int open_afresh(const char *name, int flags, open_file **opened)
{
    static const char suffix[] = "-writing";
    size_t name_size = strlen(name) + 1 + NAME_PADDING;
    size_t name_at = sizeof(open_file) + (size_t)inner_vfs->szOsFile + NAME_PADDING;
    size_t size = name_at + 2 * name_size + sizeof suffix;
    open_file *file = sqlite3_malloc64(size);
    if (!file)
        return SQLITE_NOMEM;
    char *block = memset(file, 0, size);
    *file = (open_file){.in_use = true,
                        .flags = flags,
                        .name = memcpy(block + name_at, name, strlen(name) + 1),
                        .name_lock_path = block + name_at + name_size,
                        .name_lock = CGI_NO_DESCRIPTOR,
                        .range_locks = CGI_NO_DESCRIPTOR,
                        .inner = (sqlite3_file *)(file + 1)};
    sqlite3_snprintf((int)(name_size + sizeof suffix), file->name_lock_path, "%s%s", name, suffix);
    int result = inner_vfs->xOpen(inner_vfs, file->name, file->inner, flags, &file->granted_flags);
    if (result != SQLITE_OK) {
        free_file(file);
        return result;
    }
    sqlite3_mutex_enter(files_mutex());
    file->next = open_files;
    *opened = open_files = file;
    sqlite3_mutex_leave(files_mutex());
    return SQLITE_OK;
}

static int open_handle(sqlite3_vfs *vfs, const char *name, sqlite3_file *handle, int flags,
                       int *granted_flags)
{
    (void)vfs;
    if (!(flags & SQLITE_OPEN_MAIN_DB) || !name)
        return inner_vfs->xOpen(inner_vfs, name, handle, flags, granted_flags);
    handle->pMethods = NULL;
    open_file *file = take_unused(name, flags);
    int result = file ? SQLITE_OK : open_afresh(name, flags, &file);
    if (result != SQLITE_OK)
        return result;
    file->user = cgi_thread_self();
    *(file_handle *)handle = (file_handle){{&methods}, file};
    if (granted_flags)
        *granted_flags = file->granted_flags;
    return SQLITE_OK;
}

/* A child that kept our descriptors would keep the locks of a parent that was killed. SQLite notes
 * its own locks in memory too, where the child would find those of other threads held for ever. */
static void forget_locks_in_child(void *unused)
{
    (void)unused;
    for (open_file *file = open_files; file; file = file->next) {
        cgi_lock_close(&file->name_lock);
        cgi_lock_close(&file->range_locks);
        if (file->in_use && !cgi_thread_is_self(file->user)) {
            INNER(file, xShmUnmap, false);
            INNER(file, xUnlock, SQLITE_LOCK_NONE);
        }
    }
}

const char *cgi_sqlite_vfs(void)
{
    static const char name[] = "cardgames";
    static sqlite3_vfs vfs;
    static cgi_fork_repair repair;
    sqlite3_vfs *usual = sqlite3_vfs_find(NULL);
    sqlite3_mutex_enter(files_mutex());
    if (usual && !inner_vfs) {
        inner_vfs = usual;
        has_range_locks = cgi_range_locks_exist();
        cgi_fork_repair_add(&repair, forget_locks_in_child, NULL);
        vfs = *usual;
        vfs.zName = name;
        vfs.xOpen = open_handle;
    }
    /* Registering twice is harmless, and the program may have shut SQLite down meanwhile. */
    if (usual && !sqlite3_vfs_find(name))
        sqlite3_vfs_register(&vfs, false);
    sqlite3_mutex_leave(files_mutex());
    return name;
}
