/* Stands in for the SQLite files in a build without SQLite. */
#include "platform/file.h"
#include "scores/score_file.h"

const cgi_store *cgi_sqlite_store(void) { return NULL; }

/* The program may still use SQLite by itself, but we have no way to go through that. */
int cgi_sqlite_peek(const char *path, unsigned char header[CGI_DATABASE_HEADER_SIZE])
{
    return cgi_file_peek(path, header, CGI_DATABASE_HEADER_SIZE);
}
