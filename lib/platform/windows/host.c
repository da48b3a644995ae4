#include "platform/host.h"

#include "platform/windows/win32.h"

#include <stdio.h>

void cgi_host_name_file(const char *absolute_path, char *name, size_t size)
{
    char host[MAX_COMPUTERNAME_LENGTH + 1] = "";
    DWORD host_size = sizeof host;
    GetComputerNameA(host, &host_size);
    int start = snprintf(name, size, "%s:", host);
    cgi_wide_path real;
    if (cgi_wide_path_from(&real, absolute_path) == 0) {
        cgi_wide_path_resolve(&real);
        if (WideCharToMultiByte(CP_UTF8, 0, real.text, -1, name + start, (int)size - start, NULL,
                                NULL) > 0)
            return;
    }
    snprintf(name, size, "%s:%s", host, absolute_path);
}

uint32_t cgi_host_fold_case(uint32_t character)
{
    wchar_t given[2] = {(wchar_t)character};
    int length = 1;
    if (character > 0xFFFF) {
        given[0] = (wchar_t)(0xD7C0 + (character >> 10));
        given[length++] = (wchar_t)(0xDC00 + (character & 0x3FF));
    }
    wchar_t upper[2];
    wchar_t lower[2];
    if (LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, given, length, upper, 2) != length ||
        LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, upper, length, lower, 2) != length)
        return character;
    return length == 1 ? lower[0] : ((lower[0] - 0xD7C0U) << 10) + (lower[1] & 0x3FFU);
}

void cgi_host_load_time_zone(void) { _tzset(); }

bool cgi_host_local_time(int64_t seconds, struct tm *local)
{
    return _localtime64_s(local, &seconds) == 0;
}
