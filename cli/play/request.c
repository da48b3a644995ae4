#include "play/request.h"

#include "platform/lines.h"

#include <string.h>

const extra_line extra_lines[] = {
    {"hint", "Show the chance of winning after each move.", REQUEST_HINT},
    {"undo", "Take back the last move, in a game that keeps no score.", REQUEST_UNDO},
    {"phrase", "Stir the text after it into the next game's cards.", REQUEST_PHRASE},
    {"help", "List the commands.", REQUEST_HELP},
    {"quit", "Leave at once.", REQUEST_QUIT},
    {0},
};

static bool is_gap(char byte) { return byte == ' ' || byte == '\t'; }

static bool is_white(const char *line, size_t length)
{
    while (length > 0 && line[length - 1] && strchr(" \t\r\v\f", line[length - 1]))
        length--;
    return length == 0;
}

/* CG_COMMAND_NONE unless the text names one of this game's commands. */
static cg_command command_named(const cg_game *game, const char *text, size_t length)
{
    cg_command named;
    cg_command own;
    cg_command_parse(&named, text, length);
    for (size_t i = 0; (own = cg_game_command_at(game, i)) != CG_COMMAND_NONE && own != named;
         i++) {
    }
    return own;
}

static request bet(const char *text, size_t length)
{
    return (request){REQUEST_COMMAND, CG_COMMAND_BET, text, length};
}

static bool is_word(const char *text, size_t length, const char *word)
{
    size_t at = 0;
    while (at < length && word[at] && (text[at] == word[at] || text[at] == word[at] - 'a' + 'A'))
        at++;
    return at == length && !word[at];
}

request request_parse(const cg_game *game, const char *line, size_t length)
{
    if (length > LONGEST_LINE)
        return (request){.kind = REQUEST_TOO_LONG};
    if (is_white(line, length))
        return (request){.kind = REQUEST_NOTHING};
    if (line[0] && strchr("0123456789+-", line[0]) && command_named(game, "bet", strlen("bet")))
        return bet(line, length);

    for (; is_gap(line[0]); length--)
        line++;
    for (size_t end = 1; end < length; end++) {
        size_t start = end + (line[end] == ' ');
        if (is_gap(line[end]) && command_named(game, line, end) == CG_COMMAND_BET)
            return bet(line + start, length - start);
        if (is_gap(line[end]) && is_word(line, end, "phrase"))
            return (request){REQUEST_PHRASE, .text = line + start, .length = length - start};
    }
    while (is_gap(line[length - 1]))
        length--;

    for (const extra_line *extra = extra_lines; extra->name; extra++) {
        if (is_word(line, length, extra->name))
            return (request){.kind = extra->kind};
    }
    cg_command command = command_named(game, line, length);
    return (request){.kind = command ? REQUEST_COMMAND : REQUEST_UNKNOWN, .command = command};
}
