/* When two spellings are one player's name. */
#ifndef CGI_PLAYER_NAMES_H
#define CGI_PLAYER_NAMES_H

#include "scores/record/record.h"

/* A letter's other case can take more bytes. */
enum { CGI_NAME_KEY_SIZE = 2 * CGI_LONGEST_NAME + 1 };

/* Writes what all the spellings of a valid name share; "" for NULL. */
void cgi_name_key(const char *name, char key[CGI_NAME_KEY_SIZE]);

/* Whether to show `name` rather than `shown`. The order of the records plays no part. */
bool cgi_is_better_spelling(const char *name, const char *shown);

#endif
