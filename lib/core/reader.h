/* Reads saved text: lines of a key and its words. After the first fault every call does nothing
 * and returns a harmless value, so a loader is a straight list of its fields. */
#ifndef CGI_READER_H
#define CGI_READER_H

#include "core/error.h"

#include <cardgames/card.h>

typedef struct {
    const char *at;
    const char *end;
    uint64_t line;
    cg_status status;
    cg_error **error;
} cgi_reader;

/* The first and last lines of every save. */
void cgi_write_start(cgi_writer *writer, const char *kind, int version);
cg_status cgi_write_end(cgi_writer *writer, size_t *needed);
cgi_reader cgi_read_start(const char *text, size_t length, cg_error **error);
void cgi_read_kind(cgi_reader *reader, const char *kind, int latest_version);
cg_status cgi_read_end(cgi_reader *reader);
/* For a caller that has read "end" itself. */
cg_status cgi_read_nothing_more(cgi_reader *reader);

/* For text that grows by short appended pieces, each closed by "end". Call it after the first
 * "end": it leaves out a last piece that a crash cut short, or left with a gap of NULs. */
void cgi_read_drop_torn_piece(cgi_reader *reader);
/* Whether any word is left, on this line or a later one. */
bool cgi_read_has_line(cgi_reader reader);

/* Moves to the next line that is not blank. */
void cgi_read_next_line(cgi_reader *reader);
/* Moves to the next line, which must start with `key`. */
void cgi_read_line(cgi_reader *reader, const char *key);
/* Moves to the next line only if it starts with `key`, and says whether it did. */
bool cgi_read_line_if(cgi_reader *reader, const char *key);

/* These return a length, and point `*text` into the text. */
size_t cgi_read_any_word(cgi_reader *reader, const char **text);
size_t cgi_read_rest_of_line(cgi_reader *reader, const char **text);

bool cgi_read_has_word(cgi_reader *reader);
bool cgi_read_if(cgi_reader *reader, const char *word);
uint64_t cgi_read_number(cgi_reader *reader, uint64_t least, uint64_t most);
cg_card cgi_read_card(cgi_reader *reader);

/* A line that holds one number. */
int64_t cgi_read_field(cgi_reader *reader, const char *key, int64_t least, int64_t most);

void cgi_read_expected(cgi_reader *reader, const char *wanted);
void cgi_read_fail(cgi_reader *reader, cg_status status, const char *complaint);
void cgi_read_require(cgi_reader *reader, bool condition, const char *complaint);
/* Fails on this line with the words of `cause`, which it frees, unless `status` is CG_OK. */
void cgi_read_require_ok(cgi_reader *reader, cg_status status, cg_error *cause);
void cgi_read_out_of_memory(cgi_reader *reader);

#endif
