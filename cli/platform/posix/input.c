#include "platform/lines.h"
#include "platform/signals.h"

#include <errno.h>
#include <unistd.h>

bool lines_fill(line_reader *reader)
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
