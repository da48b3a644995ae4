/* Between the library's terms, UTF-8 and errno, and those of Windows. */
#ifndef CGI_WIN32_H
#define CGI_WIN32_H

#include "platform/path.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* A full path, in the \\?\ form that is free of the limit of 260 characters. */
typedef struct {
    wchar_t text[4096];
} cgi_wide_path;

/* Each `int` result is 0 or an errno. */
int cgi_wide_path_from(cgi_wide_path *wide, const char *path);
int cgi_wide_path_append(cgi_wide_path *wide, const char *suffix);

/* Follows symbolic links, if the file is there. */
void cgi_wide_path_resolve(cgi_wide_path *wide);
void cgi_wide_path_cut_to_folder(cgi_wide_path *wide);

/* Opens a file or a folder, and leaves others free to read, write, rename and remove it. */
HANDLE cgi_open_shared(const cgi_wide_path *path, DWORD access, DWORD disposition);

int cgi_describe_open_file(HANDLE file, cgi_path_facts *facts);

/* GetLastError() as an errno, never 0. */
int cgi_last_errno(void);

#endif
