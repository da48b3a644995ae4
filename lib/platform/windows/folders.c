#include "platform/folders.h"

#include "platform/windows/win32.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool narrow(const wchar_t *wide, cgi_path_text *path)
{
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, -1, path->text,
                               sizeof path->text, NULL, NULL) > 0;
}

/* No folder is the roaming one: even the settings name this machine's station and files. */
const char *cgi_folder_variable(cgi_folder folder)
{
    (void)folder;
    return "LOCALAPPDATA";
}

bool cgi_folder_path(cgi_path_text *path, cgi_folder folder, const char *name)
{
    const wchar_t *named = _wgetenv(L"LOCALAPPDATA");
    cgi_path_text base;
    return named && named[0] && narrow(named, &base) &&
           snprintf(path->text, sizeof path->text, "%s\\cardgames\\%s%s", base.text,
                    folder == CGI_FOLDER_STATE ? "state\\" : "", name) < (int)sizeof path->text;
}

/* Only the last result counts, since a drive or a share cannot be made but is there all the same.
 */
int cgi_folder_make_above(cgi_path_text path)
{
    int code = 0;
    for (char *end = path.text; (end = strpbrk(end + 1, "\\/")) != NULL; *end = '\\') {
        cgi_wide_path wide;
        *end = '\0';
        code = cgi_wide_path_from(&wide, path.text);
        if (code == 0 && !CreateDirectoryW(wide.text, NULL) &&
            GetLastError() != ERROR_ALREADY_EXISTS)
            code = cgi_last_errno();
    }
    return code;
}

int cgi_folder_list(const char *folder, bool (*visit)(const char *name, void *context),
                    void *context)
{
    cgi_wide_path pattern;
    int code = cgi_wide_path_from(&pattern, folder);
    if (code == 0)
        code = cgi_wide_path_append(&pattern, "*");
    if (code != 0)
        return code;
    WIN32_FIND_DATAW entry;
    HANDLE names = FindFirstFileW(pattern.text, &entry);
    if (names == INVALID_HANDLE_VALUE)
        return cgi_last_errno();
    bool wanted = true;
    do {
        cgi_path_text name;
        if (narrow(entry.cFileName, &name))
            wanted = visit(name.text, context);
    } while (wanted && FindNextFileW(names, &entry));
    code = !wanted || GetLastError() == ERROR_NO_MORE_FILES ? 0 : cgi_last_errno();
    FindClose(names);
    return code;
}

size_t cgi_path_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !strchr("\\/:", path[length - 1]))
        length--;
    return length;
}

bool cgi_path_is_relative(const char *path)
{
    return path[0] != '\\' && path[0] != '/' && !(path[0] && path[1] == ':');
}
