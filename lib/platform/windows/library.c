#include "platform/library.h"

#include "platform/windows/win32.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

/* Looks beside the program, in Windows' own folder, then in each absolute folder on the PATH. The
 * DLL_LOAD_DIR flag refuses a relative path, and also finds the DLLs beside the library. */
void *cgi_library_load(const char *name, int major_version)
{
    (void)major_version;
    wchar_t file[2 * MAX_PATH];
    const size_t room = sizeof file / sizeof *file;
    swprintf(file, room, L"lib%hs.dll", name);
    const DWORD safe = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    HMODULE library = LoadLibraryExW(file, NULL, safe);
    DWORD failure = GetLastError();
    for (const wchar_t *folder = _wgetenv(L"PATH"); !library && folder && *folder;) {
        int length = (int)wcscspn(folder, L";");
        if (length > 0 && swprintf(file, room, L"%.*ls\\lib%hs.dll", length, folder, name) > 0 &&
            GetFileAttributesW(file) != INVALID_FILE_ATTRIBUTES) {
            library = LoadLibraryExW(file, NULL, safe | LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR);
            failure = GetLastError();
        }
        folder += length + (folder[length] == L';');
    }
    SetLastError(failure);
    return library;
}

void cgi_library_explain_failure(char *cause, size_t size)
{
    DWORD code = GetLastError();
    snprintf(cause, size, "Windows error %lu%s", code,
             code == ERROR_MOD_NOT_FOUND    ? ": it, or a DLL that it needs, is not there"
             : code == ERROR_BAD_EXE_FORMAT ? ": it is for another kind of processor"
                                            : "");
}

cgi_function cgi_library_find(void *library, const char *name)
{
    return (cgi_function)GetProcAddress(library, name);
}
