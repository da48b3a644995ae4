/* Writes JSON into a caller's buffer. Each `key` is NULL inside an array, and for the outermost
 * value. */
#ifndef CGI_JSON_H
#define CGI_JSON_H

#include "core/writer.h"

typedef struct {
    cgi_writer text;
    bool needs_comma;
} cgi_json;

/* Starts a public function's one object. False if its arguments are unusable. */
bool cgi_json_open(cgi_json *json, const void *handle, char *buffer, size_t size, size_t *needed);
cg_status cgi_json_close(cgi_json *json, size_t *needed);

/* `bracket` is that of an object or an array. */
void cgi_json_begin(cgi_json *json, const char *key, char bracket);
void cgi_json_end(cgi_json *json, char bracket);

/* NULL is null. A byte that is not UTF-8 becomes U+FFFD. */
void cgi_json_string(cgi_json *json, const char *key, const char *text);
/* For the library's names, where "" means that there is none, and is null. */
void cgi_json_name(cgi_json *json, const char *key, const char *name);
void cgi_json_integer(cgi_json *json, const char *key, int64_t number);
void cgi_json_real(cgi_json *json, const char *key, double number);
void cgi_json_bool(cgi_json *json, const char *key, bool truth);

#endif
