#include "platform/path.h"

#include "platform/windows/win32.h"

#include <stdlib.h>
#include <wchar.h>

static uint64_t joined(DWORD high, DWORD low) { return (uint64_t)high << 32 | low; }

int cgi_describe_open_file(HANDLE file, cgi_path_facts *facts)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(file, &about))
        return cgi_last_errno();
    FILETIME changed = about.ftLastWriteTime;
    *facts = (cgi_path_facts){
        .kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? CGI_PATH_FOLDER : CGI_PATH_FILE,
        .size = joined(about.nFileSizeHigh, about.nFileSizeLow),
        .changed_ns = joined(changed.dwHighDateTime, changed.dwLowDateTime) * 100,
        .device = about.dwVolumeSerialNumber,
        .number = joined(about.nFileIndexHigh, about.nFileIndexLow),
    };
    return 0;
}

int cgi_path_inspect(const char *path, cgi_path_facts *facts)
{
    cgi_wide_path wide;
    *facts = (cgi_path_facts){.kind = CGI_PATH_MISSING};
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    /* A device such as CON, or a pipe: even opening it for its attributes would connect to it. */
    if (wide.text[2] == L'.' && wcsncmp(wide.text + 5, L":\\", 2) != 0) {
        facts->kind = CGI_PATH_SPECIAL;
        return 0;
    }
    HANDLE file = cgi_open_shared(&wide, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return cgi_last_errno() == ENOENT ? 0 : cgi_last_errno();
    code = cgi_describe_open_file(file, facts);
    CloseHandle(file);
    return code;
}

int cgi_path_check_creatable(const char *path)
{
    cgi_wide_path wide;
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    cgi_wide_path_cut_to_folder(&wide);
    HANDLE folder = cgi_open_shared(&wide, FILE_ADD_FILE, OPEN_EXISTING);
    if (folder == INVALID_HANDLE_VALUE)
        return cgi_last_errno();
    CloseHandle(folder);
    return 0;
}

bool cgi_path_has_companion(const char *path, const char *suffix)
{
    cgi_wide_path wide;
    if (cgi_wide_path_from(&wide, path) != 0)
        return false;
    cgi_wide_path_resolve(&wide);
    return cgi_wide_path_append(&wide, suffix) == 0 &&
           GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

static int full_path(const char *path, bool follows_links, char **absolute)
{
    cgi_wide_path wide;
    int code = cgi_wide_path_from(&wide, path);
    if (code != 0)
        return code;
    if (follows_links && wide.text[2] != L'.') /* resolving would connect to a device */
        cgi_wide_path_resolve(&wide);
    /* People see this path, so it takes the usual form, unless that is too long for SQLite. */
    wchar_t *usual = wide.text;
    if (wcslen(usual) < MAX_PATH - sizeof "-journal") {
        if (wcsncmp(usual, L"\\\\?\\UNC\\", 8) == 0)
            *(usual += 6) = L'\\';
        else if (usual[2] == L'?' && usual[4] != L'\0' && usual[5] == L':')
            usual += 4;
    }
    int size = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, usual, -1, NULL, 0, NULL, NULL);
    if (size == 0)
        return cgi_last_errno();
    *absolute = malloc((size_t)size);
    if (!*absolute)
        return ENOMEM;
    WideCharToMultiByte(CP_UTF8, 0, usual, -1, *absolute, size, NULL, NULL);
    return 0;
}

int cgi_path_absolute(const char *path, char **absolute)
{
    return full_path(path, false, absolute);
}

int cgi_path_resolve(const char *path, char **resolved) { return full_path(path, true, resolved); }
