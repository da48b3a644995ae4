#include "platform/lines.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "platform/windows/leaving.h"
#include "platform/windows/utf8.h"

#include <errno.h>
#include <string.h>

enum { CTRL_Z = 26 };

/* Not in the caller's memory, since a read that we walk away from may still finish. */
static struct {
    char bytes[sizeof((line_reader *)NULL)->piece];
    DWORD size;
    DWORD error;
} piece;

/* The console gives bytes only in its code page, and UTF-8 is not one that it can give. */
static bool read_console(HANDLE input)
{
    wchar_t units[sizeof piece.bytes / BYTES_PER_UNIT];
    DWORD count = 0;
    DWORD more = 0;
    SetLastError(ERROR_SUCCESS);
    if (!ReadConsoleW(input, units, ARRAYSIZE(units) - 1, &count, NULL))
        return false;
    if (count == 0)
        return GetLastError() == ERROR_SUCCESS;
    if (IS_HIGH_SURROGATE(units[count - 1]))
        ReadConsoleW(input, units + count, 1, &more, NULL);
    if (units[0] != CTRL_Z)
        piece.size = (DWORD)to_utf8(units, (int)(count + more), piece.bytes, sizeof piece.bytes);
    return true;
}

static DWORD WINAPI read_piece(void *unused)
{
    (void)unused;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    piece.size = 0;
    bool read = system_is_terminal(stdin)
                    ? read_console(input)
                    : ReadFile(input, piece.bytes, sizeof piece.bytes, &piece.size, NULL);
    piece.error = read ? ERROR_SUCCESS : GetLastError();
    return 0;
}

/* Nothing can wait for a pipe and for Ctrl-C at once, so another thread does the reading. */
bool lines_fill(line_reader *reader)
{
    HANDLE events[] = {leaving_event(), CreateThread(NULL, 0, read_piece, NULL, 0, NULL)};
    if (!events[1]) {
        reader->failure = ENOMEM;
        return false;
    }
    WaitForMultipleObjects(ARRAYSIZE(events), events, FALSE, INFINITE);
    /* A read that was left waiting would take the next line typed to the shell. */
    CancelSynchronousIo(events[1]);
    CloseHandle(events[1]);
    if (signals_leaving())
        return false;
    switch (piece.error) {
    case ERROR_OPERATION_ABORTED: /* by Ctrl-C, whose handler has yet to run */
        return true;
    case ERROR_SUCCESS:
    case ERROR_BROKEN_PIPE:
    case ERROR_HANDLE_EOF:
    case ERROR_INVALID_HANDLE:
        memcpy(reader->piece, piece.bytes, piece.size);
        reader->piece_at = 0;
        reader->piece_end = piece.size;
        reader->ended = piece.size == 0;
        return true;
    default:
        reader->failure = EIO;
        return false;
    }
}
