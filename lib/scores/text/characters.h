/* What kind of character is which, in any script and without the locale. */
#ifndef CGI_CHARACTERS_H
#define CGI_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>

/* Reduces any script or encoding to the ASCII that the grammars need. Letters become lower case, or
 * 'x' if they are not ASCII; odd spaces and quotes become plain ones; all else outside printable
 * ASCII becomes '?'. Returns the new length, at most `length`. */
size_t cgi_simplify(const char *line, size_t length, char *simple);

bool cgi_starts_with_letter(const char *text, size_t length);
bool cgi_has_digit(const char *text, size_t length);

#endif
