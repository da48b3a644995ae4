#include "scores/text/characters.h"

#include "core/names.h"
#include "core/utf8.h"

/* The C library's answer would depend on the locale. Outside these blocks of digits, punctuation
 * and symbols, nearly every character is a letter or a mark on one. */
static bool is_letter(uint32_t character)
{
    static const uint32_t others[][2] = {
        {0x80, 0xBF},       {0xD7, 0xD7},       {0xF7, 0xF7},     {0x58F, 0x58F},
        {0x600, 0x61F},     {0x660, 0x66D},     {0x6F0, 0x6F9},   {0xE3F, 0xE3F},
        {0xE50, 0xE59},     {0xED0, 0xED9},     {0xF20, 0xF33},   {0x1040, 0x1049},
        {0x17DB, 0x17E9},   {0x1810, 0x1819},   {0x2000, 0x2BFF}, {0x2E00, 0x2E7F},
        {0x3000, 0x3004},   {0x3008, 0x3020},   {0xE000, 0xF8FF}, {0xFE00, 0xFE6F},
        {0xFEFF, 0xFF20},   {0xFF3B, 0xFF40},   {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF},
        {0x1D7CE, 0x1D7FF}, {0x1F000, 0x1FFFF},
    };
    for (size_t i = 0; i < CGI_COUNT(others); i++) {
        if (character >= others[i][0] && character <= others[i][1])
            return false;
    }
    /* Every Indic script has its digits at the same place in its block. */
    uint32_t place = character % 0x80;
    return !(character >= 0x900 && character < 0xE00 && place >= 0x66 && place <= 0x6F);
}

static char simplify_character(uint32_t character)
{
    switch (character) {
    case '\t':
        return '\t';
    case 0xA0:
    case 0x202F:
        return ' ';
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    default:
        if (cgi_is_control(character))
            return '?';
        if (character < 0x80)
            return cgi_lower((char)character);
        return is_letter(character) ? 'x' : '?';
    }
}

/* Which 8-bit encoding it is cannot be known. A0 and 92 are a no-break space and an apostrophe in
 * the Windows ones, but letters in others, so their neighbours decide. */
static char simplify_byte(const char *line, size_t length, size_t at)
{
    unsigned char byte = (unsigned char)line[at];
    unsigned char before = at > 0 ? (unsigned char)line[at - 1] : 0;
    if (byte < 0x80)
        return simplify_character(byte);
    bool before_number = at + 1 < length && (cgi_is_digit(line[at + 1]) || line[at + 1] == '$');
    if (byte == 0xA0 && (before < 0x80 || before == 0xA0 || before_number))
        return ' ';
    return byte == 0x92 && cgi_is_digit((char)before) ? '\'' : 'x';
}

size_t cgi_simplify(const char *line, size_t length, char *simple)
{
    size_t count = 0;
    if (!cgi_utf8_is_valid(line, length)) {
        for (; count < length; count++)
            simple[count] = simplify_byte(line, length, count);
        return count;
    }
    for (size_t at = 0; at < length;) {
        uint32_t character;
        at += cgi_utf8_decode(line + at, length - at, &character);
        /* Joining two files leaves the second one's byte order mark at the start of a line. */
        if (character != 0xFEFF || count > 0)
            simple[count++] = simplify_character(character);
    }
    return count;
}

bool cgi_starts_with_letter(const char *text, size_t length)
{
    uint32_t character;
    if (length == 0 || cgi_utf8_decode(text, length, &character) == 0)
        return length > 0; /* a letter of some 8-bit encoding */
    char simple = simplify_character(character);
    return simple >= 'a' && simple <= 'z';
}

bool cgi_has_digit(const char *text, size_t length)
{
    while (length > 0 && !cgi_is_digit(text[length - 1]))
        length--;
    return length > 0;
}
