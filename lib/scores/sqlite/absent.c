/* Stands in for the SQLite files in a build without SQLite. */
#include "platform/file.h"
#include "scores/sqlite/identify.h"

const cgi_store *cgi_sqlite_store(void) { return NULL; }

/* The program may still use SQLite by itself, but we have no way to go through that. */
int cgi_sqlite_peek(const char *path, unsigned char *bytes, size_t size)
{
    return cgi_file_peek(path, bytes, size);
}

bool cgi_sqlite_has_our_table(const char *path)
{
    (void)path;
    return false;
}
