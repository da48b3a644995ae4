#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): the Windows version writes to both. */
void system_prepare(int *count, char ***words)
{
    (void)count, (void)words;
    /* A score file must never take the number of a closed standard stream, and catch its text. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && errno == EBADF)
            open("/dev/null", O_RDWR);
    }
    /* Only the character set: numbers must look the same in every locale. */
    setlocale(LC_CTYPE, "");
    /* A closed pipe and a file size limit are errors to handle, not deaths. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool system_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

bool system_reader_has_gone(int cause)
{
    /* A terminal that has hung up gives EIO, and then says that it is no terminal, with EIO too. */
    bool hung_up = cause == EIO && !isatty(STDOUT_FILENO) && errno == EIO;
    return cause == EPIPE || cause == ECONNRESET || hung_up;
}

FILE *system_open_to_read(const char *path) { return fopen(path, "rb"); }
