/* The quick way through score text, for lines that are just as the library writes them. */
#ifndef CGI_USUAL_LINES_H
#define CGI_USUAL_LINES_H

#include "scores/text/lines.h"

/* Accepts lines from `next` on, where they lie in the buffer, up to the first of any other form.
 * Returns whether there were any. The full grammar would read each of them in the same way. */
bool cgi_take_usual_lines(cgi_reading *reading);

#endif
