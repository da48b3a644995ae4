/* Between the program's UTF-8 and Windows' UTF-16. */
#ifndef CLI_WINDOWS_UTF8_H
#define CLI_WINDOWS_UTF8_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <windows.h>

/* The most bytes that one UTF-16 unit becomes. */
enum { BYTES_PER_UNIT = 3 };

/* Gives the number of bytes, or 0 if they do not fit. A `length` of -1 takes in the NUL. */
static inline int to_utf8(const wchar_t *wide, int length, char *text, size_t size)
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, length, text, (int)size, NULL, NULL);
}

static inline bool from_utf8(const char *text, wchar_t *wide, size_t size)
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide,
                               (int)(size / sizeof *wide)) > 0;
}

#endif
