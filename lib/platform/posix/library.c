#include "platform/library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#ifdef __APPLE__
#define FILE_NAME "lib%s.%d.dylib"
#else
#define FILE_NAME "lib%s.so.%d"
#endif

void *cgi_library_load(const char *name, int major_version)
{
    char file[64];
    snprintf(file, sizeof file, FILE_NAME, name, major_version);
    return dlopen(file, RTLD_NOW | RTLD_LOCAL);
}

cgi_function cgi_library_find(void *library, const char *name)
{
    void *address = dlsym(library, name);
    cgi_function function;
    memcpy(&function, &address, sizeof function); /* ISO C has no cast for this */
    return function;
}
