#include "format.h"

#include <stdarg.h>
#include <string.h>

bool same(const char *one, const char *other) { return one && other && strcmp(one, other) == 0; }

figure dollars(int64_t amount)
{
    figure result;
    cg_format_dollars(amount, result.text, sizeof result.text, NULL);
    return result;
}

figure grouped(uint64_t number)
{
    figure result = dollars((int64_t)number);
    memmove(result.text, result.text + 1, strlen(result.text));
    return result;
}

figure dollars_and_cents(double amount)
{
    int64_t whole = (int64_t)amount;
    unsigned half_cents = (unsigned)((amount - (double)whole) * 200);
    unsigned cents = (half_cents + 1) / 2;
    figure result;
    snprintf(result.text, sizeof result.text, "%.32s.%02u", dollars(whole + cents / 100).text,
             cents % 100);
    return result;
}

paragraph escaped(const char *name)
{
    paragraph words;
    cg_escape_text(name, words.text, sizeof words.text, NULL);
    return words;
}

paragraph said(const cg_game *game, cg_topic topic)
{
    paragraph words;
    cg_game_say(game, topic, words.text, sizeof words.text, NULL);
    return words;
}

void append(paragraph *words, const char *format, ...)
{
    size_t length = strlen(words->text);
    va_list values;
    va_start(values, format);
    vsnprintf(words->text + length, sizeof words->text - length, format, values);
    va_end(values);
}

void print_paragraph(int indent, const char *text)
{
    for (int width = 79 - indent; strlen(text) > (size_t)width;) {
        int length = width;
        while (length > 0 && text[length] != ' ')
            length--;
        if (length == 0)
            break;
        printf("%.*s\n%*s", length, text, indent, "");
        text += length + 1;
    }
    puts(text);
}

void print_band(int64_t lowest, int64_t highest, int64_t top, const char *label, uint64_t count,
                uint64_t tallest)
{
    static const char bar[] = "########################################";
    int width = (int)strlen(dollars(top).text);
    printf("  %*s to %*s  %s", width, dollars(lowest).text, width, dollars(highest).text, label);
    if (count > 0) {
        double length = (double)count / (double)tallest * (double)strlen(bar);
        printf("  %.*s", length < 1 ? 1 : (int)length, bar);
    }
    putchar('\n');
}
