#include "platform/folders.h"

#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *variable;
    const char *under_home;
} folders[] = {[CGI_FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
               [CGI_FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
               [CGI_FOLDER_STATE] = {"XDG_STATE_HOME", "/.local/state"}};

const char *cgi_folder_variable(cgi_folder folder) { return folders[folder].variable; }

bool cgi_folder_path(cgi_path_text *path, cgi_folder folder, const char *name)
{
    if (!CGI_HAS_FILES)
        return false;
    const char *base = getenv(folders[folder].variable);
    const char *below = "";
    if (!base || base[0] != '/') { /* the XDG specification says to ignore a relative path */
        base = getenv("HOME");
        below = folders[folder].under_home;
    }
    struct passwd entry;
    struct passwd *user = NULL;
    char strings[4096];
    if (!base || !base[0]) {
        getpwuid_r(getuid(), &entry, strings, sizeof strings, &user);
        base = user ? user->pw_dir : NULL;
    }
    return base && snprintf(path->text, sizeof path->text, "%s%s/cardgames/%s", base, below, name) <
                       (int)sizeof path->text;
}

int cgi_folder_make_above(cgi_path_text path)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (mkdir(path.text, 0700) == 0)
            cgi_file_sync_name(path.text); /* a file is only as durable as the names above it */
        else if (errno != EEXIST)
            return errno;
    }
    return 0;
}

int cgi_folder_list(const char *folder, bool (*visit)(const char *name, void *context),
                    void *context)
{
    DIR *names = opendir(folder);
    if (!names)
        return errno;
    const struct dirent *entry;
    do {
        errno = 0;
        entry = readdir(names);
    } while (entry && visit(entry->d_name, context));
    int code = entry ? 0 : errno;
    closedir(names);
    return code;
}

size_t cgi_path_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

bool cgi_path_is_relative(const char *path) { return path[0] != '/'; }
