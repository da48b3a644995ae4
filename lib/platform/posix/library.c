#include "platform/library.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
/* Given a bare name, Apple's loader would look in the current folder, and not where Homebrew puts
 * libpq. */
void *cgi_library_load(const char *name, int major_version)
{
    static const char *const folders[] = {"/opt/homebrew/opt/libpq/lib", "/usr/local/opt/libpq/lib",
                                          "/opt/homebrew/lib", "/opt/homebrew/lib/postgresql",
                                          "/usr/local/lib"};
    void *library = NULL;
    bool found = false;
    for (size_t i = 0, last = sizeof folders / sizeof *folders - 1; !library && i <= last; i++) {
        char file[128];
        snprintf(file, sizeof file, "%s/lib%s.%d.dylib", folders[i], name, major_version);
        /* Skip a missing file, whose error would hide a real file's. If all are missing, try the
         * last anyway, as the loader then searches DYLD_LIBRARY_PATH. */
        bool is_there = access(file, F_OK) == 0;
        if (is_there || (i == last && !found))
            library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
        found |= is_there;
    }
    return library;
}
#else
void *cgi_library_load(const char *name, int major_version)
{
    char file[64];
    snprintf(file, sizeof file, "lib%s.so.%d", name, major_version);
    return dlopen(file, RTLD_NOW | RTLD_LOCAL);
}
#endif

void cgi_library_explain_failure(char *cause, size_t size)
{
    const char *words = dlerror();
    snprintf(cause, size, "%s", words ? words : "the loader gave no reason");
}

cgi_function cgi_library_find(void *library, const char *name)
{
    void *address = dlsym(library, name);
    cgi_function function;
    memcpy(&function, &address, sizeof function); /* ISO C has no cast for this */
    return function;
}
