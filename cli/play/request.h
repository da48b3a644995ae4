/* What a line of plain or JSON play asks for. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include <cardgames/cardgames.h>

typedef enum {
    REQUEST_NOTHING,
    REQUEST_COMMAND,
    REQUEST_HELP,
    REQUEST_HINT,
    REQUEST_UNDO,
    REQUEST_PHRASE,
    REQUEST_QUIT,
    REQUEST_UNKNOWN,
    REQUEST_TOO_LONG
} request_kind;

typedef struct {
    request_kind kind;
    cg_command command;
    const char *text; /* the bet or the phrase, within the line */
    size_t length;
} request;

/* The lines that are not commands of a game. They end with one that has no name. */
typedef struct {
    const char *name;
    const char *help;
    request_kind kind;
} extra_line;

extern const extra_line extra_lines[];

request request_parse(const cg_game *game, const char *line, size_t length);

#endif
