#include "platform/lines.h"

#include "platform/signals.h"

#include <errno.h>
#include <unistd.h>

/* False if we must leave without the rest of the line. */
static bool fill(line_reader *reader)
{
    input_wait wait = signals_wait_for_input(-1);
    if (wait != INPUT_READY)
        return wait != INPUT_LEAVE;
    ssize_t got = read(STDIN_FILENO, reader->piece, sizeof reader->piece);
    if (got < 0) {
        if (errno == EINTR || errno == EAGAIN)
            return true;
        /* These two only say that the other end has gone. */
        reader->failure = errno == EIO || errno == ECONNRESET ? 0 : errno;
        return false;
    }
    reader->piece_at = 0;
    reader->piece_end = (size_t)got;
    reader->ended = got == 0;
    return true;
}

bool lines_next(line_reader *reader)
{
    bool whole = false;
    reader->length = 0;
    while (!whole && !reader->ended) {
        if (reader->piece_at == reader->piece_end) {
            if (!fill(reader))
                return false;
            continue;
        }
        char byte = reader->piece[reader->piece_at++];
        whole = byte == '\n';
        if (!whole && reader->length < sizeof reader->text)
            reader->text[reader->length++] = byte;
    }
    bool any = whole || reader->length > 0;
    if (reader->length > 0 && reader->text[reader->length - 1] == '\r')
        reader->length--;
    return any && !signals_leaving();
}
