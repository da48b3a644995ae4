#include "platform/file.h"

#include "platform/windows/win32.h"

/* Others cannot read or write a locked range on Windows, so lock a byte past any file's end. */
#define LOCKED_BYTE (UINT64_C(1) << 62)
#define END_OF_FILE UINT64_MAX

static OVERLAPPED at(uint64_t offset)
{
    OVERLAPPED place = {0};
    place.Offset = (DWORD)offset;
    place.OffsetHigh = (DWORD)(offset >> 32);
    return place;
}

static DWORD one_call(size_t size) { return size < MAXLONG ? (DWORD)size : MAXLONG; }

/* Gives ESTALE if the file was renamed or replaced while we waited for it. */
static int check_name(cgi_file *file, const char *path)
{
    cgi_path_facts opened = {0};
    cgi_path_facts named;
    int code = cgi_describe_open_file(file->descriptor, &opened);
    if (code != 0)
        return code;
    if (opened.kind == CGI_PATH_FOLDER)
        return EINVAL;
    code = cgi_path_inspect(path, &named);
    if (code != 0)
        return code;
    bool is_another = named.device != opened.device || named.number != opened.number;
    /* cgi_path_inspect() does not open a device's path, so that has no number to compare. */
    if (named.kind == CGI_PATH_MISSING || (named.kind != CGI_PATH_SPECIAL && is_another))
        return ESTALE;
    file->size = opened.size;
    return 0;
}

static int lock(const cgi_file *file, cgi_file_use use, cgi_lock_wait *wait)
{
    if (GetFileType(file->descriptor) != FILE_TYPE_DISK)
        return EINVAL;
    DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (use == CGI_FILE_READ ? 0 : LOCKFILE_EXCLUSIVE_LOCK);
    for (;;) {
        OVERLAPPED place = at(LOCKED_BYTE);
        int code = LockFileEx(file->descriptor, flags, 0, 1, 0, &place) ? 0 : cgi_last_errno();
        if (code != EWOULDBLOCK || !cgi_lock_wait_pause(wait))
            return code;
    }
}

/* A spreadsheet bars writers from a file that it has open, which is one more kind of lock. */
static int open_when_free(cgi_file *file, const cgi_wide_path *path, cgi_file_use use,
                          cgi_lock_wait *wait)
{
    for (;;) {
        file->descriptor = use == CGI_FILE_READ
                               ? cgi_open_shared(path, GENERIC_READ, OPEN_EXISTING)
                               : cgi_open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
        int code = file->descriptor == INVALID_HANDLE_VALUE ? cgi_last_errno() : 0;
        if (code != EWOULDBLOCK || !cgi_lock_wait_pause(wait))
            return code;
    }
}

int cgi_file_open_locked(cgi_file *file, const char *path, cgi_file_use use,
                         const cgi_timeout *timeout_ms)
{
    enum { MOST_REPLACEMENTS = 100 };
    cgi_lock_wait wait = {.path = path, .timeout_ms = timeout_ms};
    cgi_wide_path wide;
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    code = ESTALE;
    for (int tries = 0; code == ESTALE && tries < MOST_REPLACEMENTS; tries++) {
        code = open_when_free(file, &wide, use, &wait);
        if (code != 0)
            return code;
        code = lock(file, use, &wait);
        if (code == 0)
            code = check_name(file, path);
        if (code != 0)
            cgi_file_close(file);
    }
    return code;
}

void cgi_file_unlock(const cgi_file *file)
{
    OVERLAPPED place = at(LOCKED_BYTE);
    UnlockFileEx(file->descriptor, 0, 1, 0, &place);
}

void cgi_file_close(const cgi_file *file)
{
    /* Closing alone releases the lock only when the system gets round to it. */
    cgi_file_unlock(file);
    CloseHandle(file->descriptor);
}

int cgi_file_read(const cgi_file *file, uint64_t offset, void *buffer, size_t size)
{
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = at(offset + done);
        DWORD got;
        if (!ReadFile(file->descriptor, (char *)buffer + done, one_call(size - done), &got, &place))
            return cgi_last_errno();
        if (got == 0)
            return ENODATA;
        done += got;
    }
    return 0;
}

int cgi_file_peek_at(const char *path, uint64_t offset, void *buffer, size_t size)
{
    cgi_wide_path wide;
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    cgi_file file = {.descriptor = cgi_open_shared(&wide, GENERIC_READ, OPEN_EXISTING)};
    if (file.descriptor == INVALID_HANDLE_VALUE)
        return cgi_last_errno();
    code = cgi_file_read(&file, offset, buffer, size);
    CloseHandle(file.descriptor);
    return code;
}

bool cgi_file_exceeds_size_limit(uint64_t size)
{
    (void)size;
    return false;
}

static int write_all(HANDLE file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = at(END_OF_FILE);
        DWORD written;
        if (!WriteFile(file, bytes + done, one_call(size - done), &written, &place))
            return cgi_last_errno();
        if (written == 0)
            return EIO;
        done += written;
    }
    return 0;
}

void cgi_file_take_back(const cgi_file *file)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)file->size};
    SetFileInformationByHandle(file->descriptor, FileEndOfFileInfo, &end, sizeof end);
    FlushFileBuffers(file->descriptor);
}

int cgi_file_append_durably(const cgi_file *file, const void *bytes, size_t size)
{
    int code = write_all(file->descriptor, bytes, size);
    if (code == 0 && !FlushFileBuffers(file->descriptor))
        code = cgi_last_errno();
    if (code != 0)
        cgi_file_take_back(file);
    return code;
}

int cgi_file_sync_name(const char *path)
{
    cgi_wide_path wide;
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    cgi_wide_path_resolve(&wide);
    cgi_wide_path_cut_to_folder(&wide);
    HANDLE folder = cgi_open_shared(&wide, FILE_ADD_FILE, OPEN_EXISTING);
    if (folder == INVALID_HANDLE_VALUE || !FlushFileBuffers(folder))
        code = cgi_last_errno();
    if (folder != INVALID_HANDLE_VALUE)
        CloseHandle(folder);
    /* Not every folder can be opened to write, and not every file system can sync one. */
    return code == EACCES || code == EWOULDBLOCK || code == EINVAL ? 0 : code;
}
