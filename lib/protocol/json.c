#include "protocol/json.h"

#include "core/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Copying is many times faster than cgi_write(), and a front end asks for this text at every move.
 */
static void put_bytes(cgi_json *json, const char *bytes, size_t count)
{
    cgi_writer *text = &json->text;
    if (text->length + count < text->size) {
        memcpy(text->buffer + text->length, bytes, count);
        text->buffer[text->length + count] = '\0';
    }
    text->length += count;
}

static void put(cgi_json *json, char byte) { put_bytes(json, &byte, 1); }

static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* Besides the controls: the block that holds Unicode's line separators and direction overrides. */
static bool needs_escape(uint32_t character)
{
    return cgi_is_control(character) || (character >= 0x2028 && character <= 0x206F);
}

/* Returns how many bytes the character took. */
static size_t put_character(cgi_json *json, const char *text, const char *end)
{
    uint32_t character;
    size_t size = cgi_utf8_decode(text, (size_t)(end - text), &character);
    if (size == 0)
        cgi_write(&json->text, "\\uFFFD");
    else if (character == '\n')
        cgi_write(&json->text, "\\n");
    else if (character == '"' || character == '\\')
        cgi_write(&json->text, "\\%c", *text);
    else if (needs_escape(character))
        cgi_write(&json->text, "\\u%04" PRIX32, character);
    else
        put_bytes(json, text, size);
    return size > 0 ? size : 1;
}

static void put_quoted(cgi_json *json, const char *text)
{
    put(json, '"');
    for (const char *end = text + strlen(text); text < end;) {
        size_t plain = 0;
        while (is_plain(text[plain]))
            plain++;
        put_bytes(json, text, plain);
        text += plain > 0 ? plain : put_character(json, text, end);
    }
    put(json, '"');
}

static void start_value(cgi_json *json, const char *key)
{
    if (json->needs_comma)
        put(json, ',');
    json->needs_comma = true;
    if (key) {
        put_quoted(json, key);
        put(json, ':');
    }
}

void cgi_json_begin(cgi_json *json, const char *key, char bracket)
{
    start_value(json, key);
    put(json, bracket);
    json->needs_comma = false;
}

void cgi_json_end(cgi_json *json, char bracket)
{
    put(json, bracket);
    json->needs_comma = true;
}

bool cgi_json_open(cgi_json *json, const void *handle, char *buffer, size_t size, size_t *needed)
{
    json->needs_comma = false;
    if (!cgi_writer_open(&json->text, handle, buffer, size, needed))
        return false;
    cgi_json_begin(json, NULL, '{');
    return true;
}

cg_status cgi_json_close(cgi_json *json, size_t *needed)
{
    cgi_json_end(json, '}');
    return cgi_writer_close(&json->text, needed);
}

void cgi_json_string(cgi_json *json, const char *key, const char *text)
{
    start_value(json, key);
    if (text)
        put_quoted(json, text);
    else
        put_bytes(json, "null", 4);
}

void cgi_json_name(cgi_json *json, const char *key, const char *name)
{
    cgi_json_string(json, key, name[0] ? name : NULL);
}

void cgi_json_integer(cgi_json *json, const char *key, int64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        digits[--first] = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        digits[--first] = '-';
    start_value(json, key);
    put_bytes(json, digits + first, sizeof digits - first);
}

void cgi_json_real(cgi_json *json, const char *key, double number)
{
    char digits[48];
    snprintf(digits, sizeof digits, "%.17g", number);
    /* The program's locale may have put any sign for the decimal point. */
    int whole = (int)strspn(digits, "-0123456789");
    const char *rest = digits + whole + strcspn(digits + whole, "0123456789e");
    start_value(json, key);
    cgi_write(&json->text, "%.*s.%s%s", whole, digits, cgi_is_digit(*rest) ? "" : "0", rest);
}

void cgi_json_bool(cgi_json *json, const char *key, bool truth)
{
    start_value(json, key);
    cgi_write(&json->text, "%s", truth ? "true" : "false");
}
