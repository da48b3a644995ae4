/* Lines of standard input, in constant memory. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>
#include <stddef.h>

enum { LONGEST_LINE = 4096 };

/* Start from all zeros. */
typedef struct {
    char text[LONGEST_LINE + 2];
    size_t length; /* without the line end; above LONGEST_LINE for any line that is too long */
    int failure;   /* the errno that ended the input, or 0 */
    bool ended;
    char piece[4096];
    size_t piece_at;
    size_t piece_end;
} line_reader;

/* False when it is time to leave. */
bool lines_next(line_reader *reader);

/* Each system's part: reads the next piece, if one comes. False if we must leave without it. */
bool lines_fill(line_reader *reader);

#endif
