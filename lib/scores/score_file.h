/* What the two kinds of file share: a path, and the words for their failures. */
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

/* Reports an errno from something that we were `doing`, such as "cannot read the scores". */
cg_status cgi_score_file_fail(cgi_call call, int code, const char *doing);

/* Reports that the path names `what` instead of a score file. */
cg_status cgi_score_file_refuse(cgi_call call, const char *what);

#endif
