#include "platform/system.h"

#include "messages.h"
#include "platform/windows/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

/* main()'s own arguments have lost whatever the local code page lacks. */
static void take_arguments(int *count, char ***words)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    size_t room = (wcslen(GetCommandLineW()) + MAX_PATH) * BYTES_PER_UNIT;
    *words = wide ? calloc(1, ((size_t)*count + 1) * sizeof **words + room) : NULL;
    if (!*words)
        exit(report_failure(CG_OUT_OF_MEMORY, NULL));
    char *text = (char *)(*words + *count + 1);
    for (int i = 0, used = 0; i < *count; i++) {
        (*words)[i] = text + used;
        used += to_utf8(wide[i], -1, text + used, room - (size_t)used);
    }
    LocalFree(wide);
}

static UINT earlier_code_page;

/* The console outlives the program, and would keep our code page. */
static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

void system_prepare(int *count, char ***words)
{
    /* The bytes are the same as on any other system: UTF-8, with bare line feeds. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, a console would get a character's bytes one at a time. */
    setvbuf(stdout, NULL, _IOFBF, 1 << 14);
    setvbuf(stderr, NULL, _IOFBF, 1 << 14);
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    take_arguments(count, words);
}

static HANDLE handle_of(FILE *stream)
{
    return GetStdHandle(stream == stdin    ? STD_INPUT_HANDLE
                        : stream == stdout ? STD_OUTPUT_HANDLE
                                           : STD_ERROR_HANDLE);
}

/* _isatty() says yes to NUL too. */
bool system_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool system_reader_has_gone(int cause)
{
    return cause == EPIPE || (cause == EINVAL && GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE);
}

FILE *system_open_to_read(const char *path)
{
    wchar_t wide[LONGEST_PATH];
    errno = EILSEQ;
    return from_utf8(path, wide, sizeof wide) ? _wfopen(wide, L"rb") : NULL;
}
