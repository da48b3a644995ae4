/* Opening a text file under its lock. The call's state is a cgi_score_file. */
#ifndef CGI_TEXT_FILE_H
#define CGI_TEXT_FILE_H

#include "platform/file.h"
#include "scores/text/lines.h"

/* It must not be moved while it is open, since `text` reads from `file`. */
typedef struct {
    cgi_file file;
    cgi_text text;
} cgi_text_file;

/* To read, the lock is held only to learn the size. A missing file then gives CG_NOT_AVAILABLE,
 * with no error. */
cg_status cgi_text_file_open(cgi_call call, cgi_file_use use, cgi_text_file *opened);

/* Returns `status`, or reports a read that failed. */
cg_status cgi_text_file_close(cgi_call call, const cgi_text_file *opened, cg_status status);

/* Reports an errno from reading or writing. */
cg_status cgi_text_file_fail(cgi_call call, cgi_file_use use, int code);

/* Whether the file, if there is one, is score text. It never waits. */
cg_status cgi_text_check(cgi_call call);

#endif
