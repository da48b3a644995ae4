/* Telling a score database from other files, without disturbing any of them. */
#ifndef CGI_SQLITE_IDENTIFY_H
#define CGI_SQLITE_IDENTIFY_H

#include "scores/score_file.h"

enum {
    CGI_APPLICATION_ID = 0x43475343, /* "CGSC" */
    CGI_SCHEMA_VERSION = 2
};

/* Refuses folders, special files and other programs' databases. */
cg_status cgi_identify_file(cgi_call call, cgi_content *content);

/* Likewise, and refuses text too. */
cg_status cgi_sqlite_check_file(cgi_call call, cgi_content *content);

/* Refuses a database that is not ours, or is from a later release. */
cg_status cgi_sqlite_check_marks(cgi_call call, int64_t application_id, int64_t version);

/* Reports the damage, and how to recover from it. */
cg_status cgi_sqlite_damaged(cgi_call call, const char *symptom);

/* The rest depend on whether the build has SQLite. */

/* NULL if it has not. */
const cgi_store *cgi_sqlite_store(void);

/* Like cgi_file_peek(), but does not drop this process's SQLite locks on the file. */
int cgi_sqlite_peek(const char *path, unsigned char *bytes, size_t size);

/* Whether a database has our table. A dump keeps that, but not the marks in the header. */
bool cgi_sqlite_has_our_table(const char *path);

#endif
