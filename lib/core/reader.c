#include "core/reader.h"

#include "core/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void cgi_write_start(cgi_writer *writer, const char *kind, int version)
{
    cgi_write(writer, "cardgames %s %d\n", kind, version);
}

cg_status cgi_write_end(cgi_writer *writer, size_t *needed)
{
    cgi_write(writer, "end\n");
    return cgi_writer_close(writer, needed);
}

static bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

static bool is_gap(char byte) { return byte == ' ' || byte == '\t'; }

/* Moves to the next word on this line and measures it. */
static size_t word_length(cgi_reader *reader)
{
    if (reader->status != CG_OK)
        return 0;
    while (reader->at < reader->end && is_gap(*reader->at))
        reader->at++;
    const char *past = reader->at;
    while (past < reader->end && !is_gap(*past) && !is_line_end(*past))
        past++;
    return (size_t)(past - reader->at);
}

void cgi_read_fail(cgi_reader *reader, cg_status status, const char *complaint)
{
    if (reader->status == CG_OK)
        reader->status =
            cgi_fail_at(reader->error, status, (cgi_where){.line = reader->line}, "%s", complaint);
}

void cgi_read_require(cgi_reader *reader, bool condition, const char *complaint)
{
    if (!condition)
        cgi_read_fail(reader, CG_BAD_FORMAT, complaint);
}

void cgi_read_expected(cgi_reader *reader, const char *wanted)
{
    if (reader->status != CG_OK)
        return;
    char excerpt[CGI_EXCERPT_SIZE];
    size_t length = word_length(reader);
    const char *found = length ? cgi_excerpt(excerpt, reader->at, length) : "nothing";
    const char *quote = length ? "\"" : "";
    reader->status = cgi_fail_at(reader->error, CG_BAD_FORMAT, (cgi_where){.line = reader->line},
                                 "expected %s but found %s%s%s", wanted, quote, found, quote);
}

void cgi_read_require_ok(cgi_reader *reader, cg_status status, cg_error *cause)
{
    if (status == CG_OUT_OF_MEMORY)
        cgi_read_out_of_memory(reader);
    cgi_read_require(reader, status == CG_OK, cg_error_get_message(cause));
    cg_error_free(cause);
}

void cgi_read_out_of_memory(cgi_reader *reader)
{
    if (reader->status == CG_OK)
        reader->status = cgi_report(reader->error, CG_OUT_OF_MEMORY);
}

bool cgi_read_has_word(cgi_reader *reader) { return word_length(reader) > 0; }

bool cgi_read_if(cgi_reader *reader, const char *word)
{
    size_t length = word_length(reader);
    if (length == 0 || length != strlen(word) || memcmp(reader->at, word, length) != 0)
        return false;
    reader->at += length;
    return true;
}

size_t cgi_read_any_word(cgi_reader *reader, const char **text)
{
    size_t length = word_length(reader);
    *text = reader->at;
    if (length > 0)
        reader->at += length;
    return length;
}

size_t cgi_read_rest_of_line(cgi_reader *reader, const char **text)
{
    size_t length = cgi_read_any_word(reader, text);
    for (const char *word; cgi_read_any_word(reader, &word) > 0;)
        length = (size_t)(reader->at - *text);
    return length;
}

static void read_word(cgi_reader *reader, const char *word)
{
    char quoted[40];
    if (!cgi_read_if(reader, word)) {
        snprintf(quoted, sizeof quoted, "\"%s\"", word);
        cgi_read_expected(reader, quoted);
    }
}

/* Moves to the next word, on whichever line it is. */
static void skip_line_ends(cgi_reader *reader)
{
    while (reader->status == CG_OK && !cgi_read_has_word(reader) && reader->at < reader->end) {
        bool is_crlf =
            reader->at[0] == '\r' && reader->at + 1 < reader->end && reader->at[1] == '\n';
        reader->at += is_crlf ? 2 : 1;
        reader->line++;
    }
}

void cgi_read_next_line(cgi_reader *reader)
{
    if (cgi_read_has_word(reader))
        cgi_read_expected(reader, "the end of the line");
    skip_line_ends(reader);
}

void cgi_read_line(cgi_reader *reader, const char *key)
{
    cgi_read_next_line(reader);
    read_word(reader, key);
}

bool cgi_read_line_if(cgi_reader *reader, const char *key)
{
    cgi_reader ahead = *reader;
    if (cgi_read_has_word(&ahead))
        return false;
    skip_line_ends(&ahead);
    if (!cgi_read_if(&ahead, key))
        return false;
    *reader = ahead;
    return true;
}

uint64_t cgi_read_number(cgi_reader *reader, uint64_t least, uint64_t most)
{
    size_t length = word_length(reader);
    uint64_t number = 0;
    bool valid = length > 0;
    for (size_t i = 0; valid && i < length; i++) {
        uint64_t digit = (uint64_t)(reader->at[i] - '0');
        valid = cgi_is_digit(reader->at[i]) && number <= (UINT64_MAX - digit) / 10;
        number = number * 10 + digit;
    }
    if (valid && number >= least && number <= most) {
        reader->at += length;
        return number;
    }
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a number from %" PRIu64 " to %" PRIu64, least, most);
    cgi_read_expected(reader, wanted);
    return least;
}

int64_t cgi_read_field(cgi_reader *reader, const char *key, int64_t least, int64_t most)
{
    cgi_read_line(reader, key);
    return (int64_t)cgi_read_number(reader, (uint64_t)least, (uint64_t)most);
}

cg_card cgi_read_card(cgi_reader *reader)
{
    for (cg_card card = 0; card < CG_CARD_COUNT; card++) {
        if (cgi_read_if(reader, cg_card_name(card)))
            return card;
    }
    cgi_read_expected(reader, "a card");
    return 0;
}

cgi_reader cgi_read_start(const char *text, size_t length, cg_error **error)
{
    /* The size that a save reports counts its NUL. */
    if (text && length > 0 && text[length - 1] == '\0')
        length--;
    cgi_reader reader = {.at = text, .end = text ? text + length : NULL, .line = 1, .error = error};
    reader.status = cgi_report(error, text ? CG_OK : CG_INVALID_ARGUMENT);
    if (text && length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        reader.at += 3;
    skip_line_ends(&reader);
    read_word(&reader, "cardgames");
    return reader;
}

void cgi_read_kind(cgi_reader *reader, const char *kind, int latest_version)
{
    read_word(reader, kind);
    int version = (int)cgi_read_number(reader, 1, INT32_MAX);
    cgi_read_require(reader, version <= latest_version,
                     "this was saved by a later version of libcardgames");
}

cg_status cgi_read_end(cgi_reader *reader)
{
    cgi_read_line(reader, "end");
    return cgi_read_nothing_more(reader);
}

cg_status cgi_read_nothing_more(cgi_reader *reader)
{
    skip_line_ends(reader);
    if (cgi_read_has_word(reader))
        cgi_read_expected(reader, "nothing after \"end\"");
    return reader->status;
}

void cgi_read_drop_torn_piece(cgi_reader *reader)
{
    enum { LONGEST_PIECE = 64 };
    if (reader->status != CG_OK)
        return;
    const char *earliest =
        reader->end - reader->at > LONGEST_PIECE ? reader->end - LONGEST_PIECE : reader->at;
    const char *gap = memchr(earliest, '\0', (size_t)(reader->end - earliest));
    for (const char *stop = gap ? gap : reader->end; stop >= earliest; stop--) {
        if (memcmp(stop - strlen("end"), "end", strlen("end")) == 0) {
            reader->end = stop;
            return;
        }
    }
}

bool cgi_read_has_line(cgi_reader reader)
{
    skip_line_ends(&reader);
    return cgi_read_has_word(&reader);
}
