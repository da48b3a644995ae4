#include "platform/utf16.h"

#include "platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

/* Win32 wants its units aligned and little-endian. */
static void copy_units(bool big_endian, void *to, const void *from, size_t size)
{
    if (big_endian)
        _swab((char *)from, to, (int)size);
    else
        memcpy(to, from, size);
}

int cgi_utf16_decode(bool big_endian, const char *units, size_t size, cgi_converted *text)
{
    if (size == 0)
        return 0;
    wchar_t *wide = malloc(size);
    if (!wide)
        return ENOMEM;
    copy_units(big_endian, wide, units, size);
    int count = (int)(size / 2);
    if (WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, NULL, 0, NULL, NULL) == 0)
        text->damaged = true;
    int length = WideCharToMultiByte(CP_UTF8, 0, wide, count, text->bytes + text->size,
                                     (int)(text->room - text->size), NULL, NULL);
    free(wide);
    text->size += (size_t)length;
    return length > 0 ? 0 : EILSEQ;
}

int cgi_utf16_encode(bool big_endian, const char *text, size_t length, cgi_converted *units)
{
    if (length == 0)
        return 0;
    wchar_t *wide = malloc(2 * length);
    if (!wide)
        return ENOMEM;
    int room = (int)((units->room - units->size) / 2);
    size_t size = 2 * (size_t)MultiByteToWideChar(CP_UTF8, 0, text, (int)length, wide,
                                                  room < (int)length ? room : (int)length);
    copy_units(big_endian, units->bytes + units->size, wide, size);
    free(wide);
    units->size += size;
    return size > 0 ? 0 : EILSEQ;
}
