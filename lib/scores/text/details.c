#include "scores/text/details.h"

#include "scores/dates.h"
#include "scores/text/digits.h"

#include <inttypes.h>
#include <string.h>

/* Text is written as in a URL's query: + for a space, and %XX for any byte but these. */
static bool is_plain(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '=' ||
           byte == '_' || (byte >= '-' && byte <= ':');
}

static void write_text(cgi_writer *writer, const char *key, const char *text)
{
    if (!text)
        return;
    cgi_write(writer, " %s=", key);
    for (; *text; text++) {
        if (is_plain(*text) || *text == ' ')
            cgi_write(writer, "%c", *text == ' ' ? '+' : *text);
        else
            cgi_write(writer, "%%%02x", (unsigned char)*text);
    }
}

static void write_time(cgi_writer *writer, const char *key, int64_t time)
{
    if (time != CG_TIME_UNKNOWN) {
        cgi_write(writer, " %s=", key);
        cgi_write_time(writer, time, true);
    }
}

void cgi_write_details(cgi_writer *writer, const cg_record *record)
{
    cgi_write(writer, "[id=%s", record->id);
    write_time(writer, "time", record->time);
    if (record->starting_balance)
        cgi_write(writer, " start=%" PRId64 " final=%" PRId64, record->starting_balance,
                  record->final_balance);
    if (record->wagered)
        cgi_write(writer, " wagered=%" PRId64, record->wagered);
    write_text(writer, "station", record->station);
    write_text(writer, "rules", record->rules);
    cgi_write(writer, "%s", record->practice ? " practice" : "");
    write_time(writer, "player_corrected", record->player_corrected);
    write_time(writer, "void_corrected", record->void_corrected);
    cgi_write(writer, "%s]", record->is_void ? " void" : "");
}

/* Each reader below returns the end of what it read, or NULL for a fault. take() never matches at
 * NULL, so one check of the closing ] finds any fault. */
static inline bool take(const char **at, const char *word)
{
    bool found = *at && memcmp(*at, word, strlen(word)) == 0;
    if (found)
        *at += strlen(word);
    return found;
}

static bool is_hex(char byte) { return cgi_is_digit(byte) || (byte >= 'a' && byte <= 'f'); }

static int hex_value(char digit) { return cgi_is_digit(digit) ? digit - '0' : digit - 'a' + 10; }

/* With no branch in the loop, the compiler checks sixteen digits at a time. */
static const char *read_id(const char *at, char id[CGI_ID_DIGITS + 1])
{
    unsigned char faults = 0;
    for (int i = 0; i < CGI_ID_DIGITS; i++)
        faults |= ((unsigned char)(at[i] - '0') > 9) & ((unsigned char)(at[i] - 'a') > 5);
    memcpy(id, at, CGI_ID_DIGITS);
    id[CGI_ID_DIGITS] = '\0';
    return faults ? NULL : at + CGI_ID_DIGITS;
}

static const char *read_time(const char *at, int64_t *time)
{
    return cgi_stamp_read(at, time) ? at + CGI_STAMP_LENGTH : NULL;
}

static const char *read_text(const char *at, cg_field field, char *text, size_t size)
{
    size_t length = 0;
    bool is_plain_ascii = true;
    for (; length + 1 < size; length++, at++) {
        if (is_plain(*at) || *at == '+') {
            text[length] = (char)(*at == '+' ? ' ' : *at);
        } else if (*at == '%' && is_hex(at[1]) && is_hex(at[2])) {
            text[length] = (char)(hex_value(at[1]) * 16 + hex_value(at[2]));
            is_plain_ascii = false;
            at += 2;
        } else {
            break;
        }
    }
    text[length] = '\0';
    if (length > 0 && is_plain_ascii && text[0] != ' ' && text[length - 1] != ' ')
        return at;
    bool is_valid = length > 0 && strlen(text) == length;
    return is_valid && cgi_field_check(field, text, NULL) == CG_OK ? at : NULL;
}

static const char *read_money(const char *at, cg_record *record)
{
    at = cgi_read_dollars(at, &record->starting_balance);
    if (record->starting_balance == 0 || !take(&at, " final="))
        return NULL;
    at = cgi_read_dollars(at, &record->final_balance);
    return take(&at, " wagered=") ? cgi_read_dollars(at, &record->wagered) : at;
}

const char *cgi_read_details(const char *at, cg_record *record, cgi_record_room *room)
{
    if (!take(&at, "[id="))
        return NULL;
    at = read_id(at, room->id);
    record->id = room->id;
    record->station = record->rules = NULL;
    record->time = record->player_corrected = record->void_corrected = CG_TIME_UNKNOWN;
    record->starting_balance = record->final_balance = record->wagered = 0;
    if (take(&at, " time="))
        at = read_time(at, &record->time);
    if (take(&at, " start="))
        at = read_money(at, record);
    if (take(&at, " station=")) {
        at = read_text(at, CG_FIELD_STATION, room->station, sizeof room->station);
        record->station = room->station;
    }
    if (take(&at, " rules=")) {
        at = read_text(at, CG_FIELD_RULES, room->rules, sizeof room->rules);
        record->rules = room->rules;
    }
    record->practice = take(&at, " practice");
    if (take(&at, " player_corrected="))
        at = read_time(at, &record->player_corrected);
    if (take(&at, " void_corrected="))
        at = read_time(at, &record->void_corrected);
    record->is_void = take(&at, " void");
    return take(&at, "]") ? at : NULL;
}
