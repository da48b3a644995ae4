#include "platform/clock.h"
#include "platform/file.h"
#include "platform/windows/win32.h"

#include <stdio.h>

/* Grants this user access, and inherits nobody else's from the folder. */
static HANDLE create_private_file(const cgi_wide_path *path)
{
    union {
        TOKEN_USER is;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    union {
        ACL list;
        DWORD room[(sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE) / 4];
    } access;
    SECURITY_DESCRIPTOR descriptor;
    HANDLE token;
    DWORD size;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return INVALID_HANDLE_VALUE;
    bool ready =
        GetTokenInformation(token, TokenUser, &user, sizeof user, &size) &&
        InitializeAcl(&access.list, sizeof access, ACL_REVISION) &&
        AddAccessAllowedAce(&access.list, ACL_REVISION, FILE_ALL_ACCESS, user.is.User.Sid) &&
        InitializeSecurityDescriptor(&descriptor, SECURITY_DESCRIPTOR_REVISION) &&
        SetSecurityDescriptorDacl(&descriptor, TRUE, &access.list, FALSE) &&
        SetSecurityDescriptorControl(&descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
    CloseHandle(token);
    if (!ready)
        return INVALID_HANDLE_VALUE;
    SECURITY_ATTRIBUTES security = {sizeof security, &descriptor, FALSE};
    return CreateFileW(path->text, GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL);
}

static int write_private_file(const cgi_wide_path *path, const void *bytes, size_t size)
{
    /* Whatever a crash left under this name may be a link, or readable by others. */
    DeleteFileW(path->text);
    cgi_file file = {.descriptor = create_private_file(path)};
    if (file.descriptor == INVALID_HANDLE_VALUE)
        return cgi_last_errno();
    int code = cgi_file_append_durably(&file, bytes, size);
    CloseHandle(file.descriptor);
    return code;
}

/* Virus scanners and indexers open each new file for a moment, and that bars renaming. */
static int rename_patiently(const cgi_wide_path *from, const cgi_wide_path *to)
{
    enum { MOST_TRIES = 50, PAUSE_US = 20000 };
    for (int tries = 1;; tries++) {
        if (MoveFileExW(from->text, to->text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        int code = cgi_last_errno();
        if ((code != EACCES && code != EWOULDBLOCK) || tries == MOST_TRIES)
            return code;
        cgi_clock_sleep_us(PAUSE_US);
    }
}

int cgi_file_replace_durably(const char *path, const void *bytes, size_t size)
{
    cgi_wide_path target;
    cgi_path_facts facts;
    int code = cgi_path_inspect(path, &facts);
    if (code == 0)
        code = cgi_wide_path_from(&target, path);
    if (code != 0)
        return code;
    if (facts.kind != CGI_PATH_FILE && facts.kind != CGI_PATH_MISSING)
        return EINVAL;
    cgi_wide_path_resolve(&target);
    cgi_wide_path temporary = target;
    code = cgi_wide_path_append(&temporary, CGI_TEMPORARY_SUFFIX);
    if (code != 0)
        return code;
    code = write_private_file(&temporary, bytes, size);
    if (code == 0)
        code = rename_patiently(&temporary, &target);
    if (code != 0) {
        DeleteFileW(temporary.text);
        return code;
    }
    return cgi_file_sync_name(path);
}

/* A deleted file may keep its name, and bar it to others, for as long as anyone has it open. So it
 * first moves out of the way. */
int cgi_file_remove(const char *path)
{
    cgi_wide_path wide;
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return cgi_last_errno();
    if (attributes & FILE_ATTRIBUTE_DIRECTORY)
        return EISDIR;
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".cardgames-%lx", GetCurrentThreadId());
    cgi_wide_path aside = wide;
    bool moved = !(attributes & FILE_ATTRIBUTE_READONLY) &&
                 cgi_wide_path_append(&aside, suffix) == 0 && MoveFileW(wide.text, aside.text);
    return DeleteFileW(moved ? aside.text : wide.text) ? 0 : cgi_last_errno();
}
