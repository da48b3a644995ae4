#include "core/wording.h"

#include <cardgames/sentence.h>
#include <inttypes.h>
#include <string.h>

static void write_dollars(cgi_writer *writer, int64_t amount)
{
    uint64_t dollars = amount < 0 ? 0 - (uint64_t)amount : (uint64_t)amount;
    uint64_t group = 1;
    while (dollars / group >= 1000)
        group *= 1000;
    cgi_write(writer, "%s$%" PRIu64, amount < 0 ? "-" : "", dollars / group);
    while ((group /= 1000) > 0)
        cgi_write(writer, ",%03" PRIu64, dollars / group % 1000);
}

cg_status cg_format_dollars(int64_t dollars, char *buffer, size_t size, size_t *needed)
{
    cgi_writer writer;
    if (!cgi_writer_open(&writer, &dollars, buffer, size, needed))
        return CG_INVALID_ARGUMENT;
    write_dollars(&writer, dollars);
    return cgi_writer_close(&writer, needed);
}

void cgi_write_hundredths(cgi_writer *writer, int64_t hundredths)
{
    cgi_write(writer, "%" PRId64, hundredths / 100);
    if (hundredths % 100 != 0)
        cgi_write(writer, ".%d", (int)(hundredths / 10 % 10));
    if (hundredths % 10 != 0)
        cgi_write(writer, "%d", (int)(hundredths % 10));
}

void cgi_write_sentence(cgi_writer *writer, cgi_sentence sentence)
{
    const char *rest = sentence.english;
    for (const char *slot; (slot = strchr(rest, '{')) != NULL;) {
        cgi_write(writer, "%.*s", (int)(slot - rest), rest);
        rest = strchr(slot, '}') + 1;
        int64_t number = sentence.numbers[rest[-2] - '1'];
        if (slot[1] == '$')
            write_dollars(writer, number);
        else if (slot[1] == '%')
            cgi_write_hundredths(writer, number);
        else
            cgi_write(writer, "%" PRId64, number);
    }
    cgi_write(writer, "%s", rest);
}
