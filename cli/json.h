/* JSON output. Every string that reaches it is the library's, and so is valid UTF-8. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <cardgames/cardgames.h>
#include <jansson.h>

/* Prints one object on one line, and frees it. */
void json_print(json_t *object);

/* The same without braces or line end, for objects with a member that Jansson cannot hold. */
void json_print_members(json_t *object);

#endif
