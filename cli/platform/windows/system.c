#include "platform/system.h"

#include "messages.h"
#include "platform/windows/utf8.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

typedef wchar_t wide_path[sizeof(file_path)];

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

/* The console outlives us. */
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

static bool is_separator(char letter) { return letter == '\\' || letter == '/'; }

/* NOLINTNEXTLINE(misc-no-recursion) */
static cg_status make_folders_above(char *path, cg_error **error)
{
    wide_path wide;
    char *last = strrchr(path, '\\');
    *last = '\0';
    cg_status status = CG_OK;
    if (!from_utf8(path, wide, sizeof wide)) {
        status = set_error(error, CG_IO_ERROR, "%s: %s", path, strerror(EILSEQ));
    } else if (_wmkdir(wide) != 0 && errno != EEXIST) {
        if (errno == ENOENT && strchr(path, '\\'))
            status = make_folders_above(path, error);
        if (status == CG_OK && _wmkdir(wide) != 0 && errno != EEXIST)
            status = set_error(error, CG_IO_ERROR, "%s: cannot make the folder: %s", path,
                               strerror(errno));
    }
    *last = '\\';
    return status;
}

/* The settings name this machine's station and files, so they do not roam either. */
cg_status system_user_file(file_path *path, user_folder folder, const char *name, bool make_folder,
                           cg_error **error)
{
    const wchar_t *named = _wgetenv(L"LOCALAPPDATA");
    file_path base;
    if (!named || !named[0] || !to_utf8(named, -1, base.text, sizeof base.text) ||
        snprintf(path->text, sizeof path->text, "%s\\cardgames\\%s%s", base.text,
                 folder == FOLDER_STATE ? "state\\" : "", name) >= (int)sizeof path->text)
        return set_error(error, CG_IO_ERROR,
                         "there is no usable folder for application data; set LOCALAPPDATA");
    return make_folder ? make_folders_above(path->text, error) : CG_OK;
}

bool system_path_beside(file_path *path, const char *beside, const char *name)
{
    bool absolute = is_separator(name[0]) || (name[0] && name[1] == ':');
    size_t kept = absolute ? 0 : strlen(beside);
    while (kept > 0 && !is_separator(beside[kept - 1]) && beside[kept - 1] != ':')
        kept--;
    return snprintf(path->text, sizeof path->text, "%.*s%s", (int)kept, beside, name) <
           (int)sizeof path->text;
}

FILE *system_open_to_read(const char *path)
{
    wide_path wide;
    errno = EILSEQ;
    return from_utf8(path, wide, sizeof wide) ? _wfopen(wide, L"rb") : NULL;
}

bool system_is_missing(const char *path)
{
    wide_path wide;
    return from_utf8(path, wide, sizeof wide) && _waccess(wide, 0) != 0 && errno == ENOENT;
}
