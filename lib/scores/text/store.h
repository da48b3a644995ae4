/* The repository in a file of score text. Its state is a cgi_score_file. */
#ifndef CGI_TEXT_STORE_H
#define CGI_TEXT_STORE_H

#include "scores/text/file.h"

const cgi_store *cgi_text_store(void);

#endif
