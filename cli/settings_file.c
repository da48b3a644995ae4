/* Splits the settings file into keys and values, with inih. */
#include "messages.h"
#include "settings.h"

#include <ini.h>
#include <string.h>

enum { LONGEST_SETTING = 197 }; /* what inih's buffer of 200 is documented to hold */

typedef struct {
    cg_house *house;
    FILE *file;
    const char *path;
    size_t line;
    char section[LONGEST_SETTING];
    cg_status status;
    cg_error *error;
} settings_reader;

static void fail(settings_reader *reader, const char *why)
{
    if (reader->status == CG_OK)
        reader->status =
            set_error(&reader->error, CG_BAD_FORMAT, "%s:%zu: %s", reader->path, reader->line, why);
}

/* Skips Unicode's spaces and a byte order mark too, which text from a web page may have. */
static const char *past_spaces(const char *text)
{
    static const char wide[] = u8"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
                               u8"\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF\xC2\x85";
    for (;;) {
        text += strspn(text, " \t\v\f\x1C\x1D\x1E\x1F");
        char letter[4] = "";
        size_t size = text[0] == '\xC2' ? 2 : (text[0] & 0xF0) == 0xE0 ? 3 : 0;
        strncat(letter, text, size);
        if (size == 0 || strlen(letter) < size || !strstr(wide, letter))
            return text;
        text += size;
    }
}

/* inih tells of a section only with its first key, and ignores whatever follows the bracket. */
static void enter_section(settings_reader *reader, const char *line)
{
    const char *bracket = strchr(line, ']');
    if (!bracket)
        return;
    snprintf(reader->section, sizeof reader->section, "%.*s", (int)(bracket - line - 1), line + 1);
    if (!strchr(";#", *past_spaces(bracket + 1)))
        fail(reader, "a section's name needs a line to itself");
    if (reader->status == CG_OK)
        reader->status =
            cg_house_set(reader->house, reader->section, NULL, NULL, reader->line, &reader->error);
}

/* Lines go to inih whole, counted and unindented: it would cut a long one in two without a word,
 * and take an indented one for more of the last value. */
static char *next_line(char *line, int size, void *context)
{
    settings_reader *reader = context;
    int byte = reader->status == CG_OK ? getc(reader->file) : EOF;
    if (byte == EOF)
        return NULL;
    reader->line++;
    line[0] = '\0';
    for (int length = 0; byte != EOF && byte != '\n' && byte != '\r'; byte = getc(reader->file)) {
        if (byte == '\0')
            fail(reader, "this is not UTF-8 text; save the file as UTF-8");
        else if (length == LONGEST_SETTING || length == size - 1)
            fail(reader, "the line is longer than 197 bytes");
        else if (line[0] != ';' && line[0] != '#')
            line[length++] = (char)byte;
        if (reader->status != CG_OK)
            return NULL;
        line[length] = '\0';
        if (!*past_spaces(line))
            line[length = 0] = '\0';
    }
    if (byte == '\r' && (byte = getc(reader->file)) != '\n')
        ungetc(byte, reader->file);
    if (line[0] == '[')
        enter_section(reader, line);
    return reader->status == CG_OK ? line : NULL;
}

static int take_setting(void *context, const char *section, const char *key, const char *value)
{
    (void)section;
    settings_reader *reader = context;
    reader->status =
        cg_house_set(reader->house, reader->section, key, value, reader->line, &reader->error);
    return true;
}

cg_status settings_parse(cg_house *house, FILE *file, const char *path, cg_error **error)
{
    settings_reader reader = {.house = house, .file = file, .path = path};
    int bad_line = ini_parse_stream(next_line, &reader, take_setting, &reader);
    if (bad_line != 0) { /* inih's bad line comes first: any error of ours stops the reading */
        cg_error_free(reader.error);
        reader = (settings_reader){.path = path, .line = (size_t)bad_line};
        fail(&reader, "write [SECTION], KEY = VALUE or a comment that starts with ;");
    }
    *error = reader.error;
    return reader.status;
}
