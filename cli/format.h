/* Numbers and paragraphs for people, the same in every locale. */
#ifndef CLI_FORMAT_H
#define CLI_FORMAT_H

#include "messages.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Whether two strings are equal. NULL equals nothing. */
bool same(const char *one, const char *other);

/* Both are returned by value, so that several can stand in one printf. */
typedef struct {
    char text[48];
} figure;

typedef struct {
    char text[1024];
} paragraph;

figure grouped(uint64_t number);         /* 1,500 */
figure dollars(int64_t amount);          /* $1,500 */
figure dollars_and_cents(double amount); /* $1,500.25 */

/* Someone's name, safe to show. */
paragraph escaped(const char *name);

paragraph said(const cg_game *game, cg_topic topic);
PRINTF_LIKE(2) void append(paragraph *words, const char *format, ...);

/* Prints ASCII text in lines of at most 79 columns. The first has `indent` columns already. */
void print_paragraph(int indent, const char *text);

/* One row of a histogram whose scores go up to `top`: its range, a label and a bar. */
void print_band(int64_t lowest, int64_t highest, int64_t top, const char *label, uint64_t count,
                uint64_t tallest);

#endif
