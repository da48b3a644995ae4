/* What the two kinds of file share: a path, and telling what is there. */
#ifndef CGI_SCORE_FILE_H
#define CGI_SCORE_FILE_H

#include "scores/store.h"

/* The state of both file stores. Nothing stays open between calls. */
typedef struct {
    char *absolute;
    char given[]; /* as the caller spelt it, for errors */
} cgi_score_file;

void cgi_score_file_free(void *state);

typedef enum {
    CGI_CONTENT_NOTHING, /* the file is missing or empty */
    CGI_CONTENT_DATABASE,
    CGI_CONTENT_MAYBE_TEXT
} cgi_content;

/* Refuses folders, special files and other programs' databases, and disturbs nothing. */
cg_status cgi_score_file_probe(cgi_call call, cgi_content *content);

/* Reports an errno from something that we were `doing`, such as "cannot read the scores". */
cg_status cgi_score_file_fail(cgi_call call, int code, const char *doing);

/* Reports that the path names `what` instead of a score file. */
cg_status cgi_score_file_refuse(cgi_call call, const char *what);

const cgi_store *cgi_text_store(void);
/* Whether the file, if there is one, is score text. */
cg_status cgi_text_check(cgi_call call);

/* NULL in a build without SQLite. */
const cgi_store *cgi_sqlite_store(void);
/* Whether the file, if there is one, is a score database. */
cg_status cgi_sqlite_check(cgi_call call, cgi_content *content);

#endif
