#include "platform/system.h"

#include "messages.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows writes through them. */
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

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (home && home[0])
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : NULL;
}

/* A score is only as durable as the names of the folders above it. */
static void sync_parent(const char *folder)
{
    char parent[sizeof(file_path) + 4];
    snprintf(parent, sizeof parent, "%s/..", folder);
    int descriptor = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static cg_status make_folders_above(char *path, const char *contents, cg_error **error)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (mkdir(path, 0700) == 0)
            sync_parent(path);
        else if (errno != EEXIST)
            return set_error(error, CG_IO_ERROR, "%s: cannot make the folder for the %s: %s", path,
                             contents, strerror(errno));
    }
    return CG_OK;
}

cg_status system_user_file(file_path *path, user_folder folder, const char *name, bool make_folder,
                           cg_error **error)
{
    static const struct {
        const char *variable, *under_home, *contents;
    } folders[] = {[FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share", "scores"},
                   [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config", "settings"},
                   [FOLDER_STATE] = {"XDG_STATE_HOME", "/.local/state", "running games"}};
    /* The XDG specification says to ignore a relative path. */
    const char *named = getenv(folders[folder].variable);
    bool usable = named && named[0] == '/';
    const char *base = usable ? named : home_folder();
    if (!base || snprintf(path->text, sizeof path->text, "%s%s/cardgames/%s", base,
                          usable ? "" : folders[folder].under_home, name) >= (int)sizeof path->text)
        return set_error(error, CG_IO_ERROR, "there is no usable home folder for the %s; set %s",
                         folders[folder].contents, folders[folder].variable);
    return make_folder ? make_folders_above(path->text, folders[folder].contents, error) : CG_OK;
}

bool system_path_beside(file_path *path, const char *beside, const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(beside, '/');
    return snprintf(path->text, sizeof path->text, "%.*s%s", slash ? (int)(slash + 1 - beside) : 0,
                    beside, name) < (int)sizeof path->text;
}

FILE *system_open_to_read(const char *path) { return fopen(path, "rb"); }

bool system_is_missing(const char *path) { return access(path, F_OK) != 0 && errno == ENOENT; }
