#include "platform/windows/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

enum { CAPACITY = sizeof(cgi_wide_path) / sizeof(wchar_t) };

static int widen(const char *text, wchar_t *wide, size_t capacity)
{
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, (int)capacity);
    return length > 0 ? 0 : cgi_last_errno();
}

int cgi_wide_path_from(cgi_wide_path *wide, const char *path)
{
    static const wchar_t share_prefix[] = L"\\\\?\\UNC";
    cgi_wide_path full;
    int code = widen(path, wide->text, CAPACITY);
    if (code != 0)
        return code;
    DWORD length = GetFullPathNameW(wide->text, CAPACITY, full.text, NULL);
    if (length == 0)
        return cgi_last_errno();
    if (length >= CAPACITY - wcslen(share_prefix))
        return ENAMETOOLONG;

    if (wcsncmp(full.text, L"\\\\?\\", 4) == 0 || wcsncmp(full.text, L"\\\\.\\", 4) == 0)
        *wide = full;
    else if (full.text[0] == L'\\')
        wcscat(wcscpy(wide->text, share_prefix), full.text + 1);
    else
        wcscat(wcscpy(wide->text, L"\\\\?\\"), full.text);
    return 0;
}

int cgi_wide_path_append(cgi_wide_path *wide, const char *suffix)
{
    size_t length = wcslen(wide->text);
    return widen(suffix, wide->text + length, CAPACITY - length);
}

void cgi_wide_path_resolve(cgi_wide_path *wide)
{
    HANDLE file = cgi_open_shared(wide, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return;
    cgi_wide_path real;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, CAPACITY, 0);
    CloseHandle(file);
    if (length > 0 && length < CAPACITY)
        *wide = real;
}

void cgi_wide_path_cut_to_folder(cgi_wide_path *wide) { wcsrchr(wide->text, L'\\')[1] = L'\0'; }

HANDLE cgi_open_shared(const cgi_wide_path *path, DWORD access, DWORD disposition)
{
    return CreateFileW(path->text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, disposition, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}
