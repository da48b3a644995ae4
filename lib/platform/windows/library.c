#include "platform/library.h"

#include "platform/windows/win32.h"

#include <stdio.h>

void *cgi_library_load(const char *name, int major_version)
{
    (void)major_version;
    char file[64];
    snprintf(file, sizeof file, "lib%s.dll", name);
    return LoadLibraryA(file);
}

cgi_function cgi_library_find(void *library, const char *name)
{
    return (cgi_function)GetProcAddress(library, name);
}
