#include "platform/lines.h"

#include "platform/signals.h"

#include <string.h>

bool lines_next(line_reader *reader)
{
    bool whole = false;
    reader->length = 0;
    while (!whole && !reader->ended) {
        if (reader->piece_at == reader->piece_end) {
            if (!lines_fill(reader))
                return false;
            continue;
        }
        char byte = reader->piece[reader->piece_at++];
        whole = byte == '\n';
        if (!whole && reader->length < sizeof reader->text)
            reader->text[reader->length++] = byte;
        /* Notepad, PowerShell and .NET may put a byte order mark first. */
        if (reader->length == 3 && memcmp(reader->text, "\xEF\xBB\xBF", 3) == 0)
            reader->length = 0;
    }
    bool any = whole || reader->length > 0;
    if (reader->length > 0 && reader->text[reader->length - 1] == '\r')
        reader->length--;
    return any && !signals_leaving();
}
