/* The library's own format: on each line a score or a winner, then perhaps a name and details. */
#ifndef CGI_SCORE_TEXT_H
#define CGI_SCORE_TEXT_H

#include "scores/text/lines.h"

typedef enum {
    CGI_FOR_FIGURES,
    CGI_FOR_IMPORT, /* a heading that ends in a number is refused, since it may be a score */
    CGI_FOR_IDS     /* bad lines are passed over, since they must not stop an add */
} cgi_text_purpose;

cgi_progress cgi_read_score_text(cgi_text *text, cgi_text_purpose purpose, cgi_scan *scan,
                                 cg_error **error);

/* The record has an id. */
void cgi_write_record_line(const cg_record *record, char line[CGI_RECORD_LINE_SIZE]);

#endif
