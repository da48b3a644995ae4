/* Sentences for players, and the numbers in them. */
#ifndef CGI_WORDING_H
#define CGI_WORDING_H

#include "core/writer.h"

/* In `english`, {1} and {2} stand for the numbers; {$1} shows dollars, and {%1} hundredths of one
 * per cent. Keys are permanent, and docs/translating.md lists them. */
typedef struct {
    const char *key;
    const char *english;
    int64_t numbers[2];
} cgi_sentence;

typedef struct {
    size_t count;
    cgi_sentence items[8];
} cgi_sentences;

static inline void cgi_say_with(cgi_sentences *said, const char *key, const char *english,
                                int64_t first, int64_t second)
{
    said->items[said->count++] = (cgi_sentence){key, english, {first, second}};
}

static inline void cgi_say(cgi_sentences *said, const char *key, const char *english)
{
    cgi_say_with(said, key, english, 0, 0);
}

void cgi_write_sentence(cgi_writer *writer, cgi_sentence sentence);

/* Such as "2", "2.5" or "2.25". */
void cgi_write_hundredths(cgi_writer *writer, int64_t hundredths);

#endif
