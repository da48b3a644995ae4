#include "scores/text/usual_lines.h"

#include "scores/text/cells.h"
#include "scores/text/details.h"
#include "scores/text/digits.h"

#include <string.h>

/* Each reader returns the end of what it read, or NULL for a line of another form. */
static const char *read_result(const char *at, cg_record *record)
{
    static const char player[] = "winner: player";
    static const char computer[] = "winner: computer";
    record->kind = *at == 'w' ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE;
    if (record->kind == CG_RECORD_HIGH_SCORE)
        return cgi_read_dollars(at, &record->value);
    record->value = memcmp(at, player, strlen(player)) == 0 ? CG_SIDE_PLAYER : CG_SIDE_COMPUTER;
    if (record->value == CG_SIDE_PLAYER)
        return at + strlen(player);
    return memcmp(at, computer, strlen(computer)) == 0 ? at + strlen(computer) : NULL;
}

static bool is_letter(char byte) { return cgi_lower(byte) >= 'a' && cgi_lower(byte) <= 'z'; }

/* A name in quotes, after an apostrophe, or with more than ASCII in it. Details must follow. */
static const char *read_odd_name(const cgi_reading *reading, const char *at, char *name)
{
    enum { LONGEST_CELL = 2 * CGI_LONGEST_NAME + 4 };
    cgi_cells cells = {.at = at, .separators = ",;\t", .has_comments = true};
    cells.end = reading->limit - at > LONGEST_CELL ? at + LONGEST_CELL : reading->limit;
    cgi_cell cell;
    if (at >= cells.end || !cgi_next_cell(&cells, &cell) || !cells.at || cell.unclosed ||
        *cell.at == '#' || reading->decoded.damaged || memcmp(cells.at - 1, ",[", 2) != 0)
        return NULL;
    char text[LONGEST_CELL + 1];
    size_t length = cgi_read_text_cell(cell, text);
    if (cgi_name_fault(text, length))
        return NULL;
    memcpy(name, text, length + 1);
    return cells.at - 1;
}

/* A letter, a digit, or one of a few signs that mean nothing to the grammar. */
static bool is_plain(char byte)
{
    unsigned char code = (unsigned char)byte;
    return (code == ' ') | ((unsigned char)(code - '-') <= '~' - '-' && code != ';');
}

static const char *read_name(const cgi_reading *reading, const char *at, char *name)
{
    size_t length = 0;
    while (length < CGI_LONGEST_NAME && is_plain(at[length]))
        length++;
    char after = at[length];
    if (!is_letter(*at) || at[length - 1] == ' ' ||
        (after != ',' && after != '\n' && after != '\r'))
        return read_odd_name(reading, at, name);
    memcpy(name, at, CGI_LONGEST_NAME); /* quicker than a copy of the exact length */
    name[length] = '\0';
    return at + length;
}

/* Spaces after the details fill a page. A longer run is left to the grammar, which knows how long a
 * line may be. */
static const char *skip_spaces(const char *at)
{
    const char *most = at + CGI_RECORD_LINE_SIZE;
    while (at < most && memcmp(at, "        ", 8) == 0)
        at += 8;
    while (at < most && *at == ' ')
        at++;
    return at;
}

bool cgi_take_usual_lines(cgi_reading *reading)
{
    const char *first = reading->next;
    cg_record record = {0}; /* one for all the lines, since clearing it takes a tenth of the time */
    cgi_record_room room;
    while (reading->next < reading->limit && !reading->scan->stopped) {
        const char *at = read_result(reading->next, &record);
        record.player = NULL;
        if (at && *at == ',' && *++at != ',') {
            at = read_name(reading, at, room.player);
            record.player = room.player;
        }
        if (at && *at == ',') {
            at = cgi_read_details(at + 1, &record, &room);
            at = at && *at == ' ' ? skip_spaces(at) : at;
        } else if (record.id) { /* drop the details of the line before */
            record = (cg_record){record.kind, .value = record.value, .player = record.player};
        }
        if (!at || (*at != '\n' && *at != '\r'))
            break;
        reading->next = at + 1 + (at[0] == '\r' && at[1] == '\n');
        reading->lines_done++;
        cgi_line_accept(reading, &record);
    }
    return reading->next != first;
}
