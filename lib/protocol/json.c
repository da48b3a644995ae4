#include "protocol/json.h"

#include "core/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Most of the text is single bytes, for which cgi_write() is many times slower. */
static void put(cgi_json *json, char byte)
{
    cgi_writer *text = &json->text;
    if (text->length + 1 < text->size) {
        text->buffer[text->length] = byte;
        text->buffer[text->length + 1] = '\0';
    }
    text->length++;
}

/* Besides the controls: the block that holds Unicode's line separators and direction overrides. */
static bool needs_escape(uint32_t character)
{
    return cgi_is_control(character) || (character >= 0x2028 && character <= 0x206F);
}

static void put_quoted(cgi_json *json, const char *text)
{
    put(json, '"');
    for (const char *end = text + strlen(text); text < end;) {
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
            for (size_t i = 0; i < size; i++)
                put(json, text[i]);
        text += size > 0 ? size : 1;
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
        cgi_write(&json->text, "null");
}

void cgi_json_name(cgi_json *json, const char *key, const char *name)
{
    cgi_json_string(json, key, name[0] ? name : NULL);
}

void cgi_json_integer(cgi_json *json, const char *key, int64_t number)
{
    start_value(json, key);
    cgi_write(&json->text, "%" PRId64, number);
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
