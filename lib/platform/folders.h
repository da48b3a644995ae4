/* The user's own folders. A folder's path ends with its separator. Each `int` is 0 or an errno. */
#ifndef CGI_FOLDERS_H
#define CGI_FOLDERS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[4096];
} cgi_path_text;

typedef enum { CGI_FOLDER_DATA, CGI_FOLDER_CONFIG, CGI_FOLDER_STATE } cgi_folder;

/* The path of `name`, which may be "", in our part of that folder. False if there is none. */
bool cgi_folder_path(cgi_path_text *path, cgi_folder folder, const char *name);

/* The environment variable that says where the folder is. */
const char *cgi_folder_variable(cgi_folder folder);

/* Makes each missing folder above `path`, for its owner alone. */
int cgi_folder_make_above(cgi_path_text path);

/* Shows `visit` each name in a folder, until it returns false. */
int cgi_folder_list(const char *folder, bool (*visit)(const char *name, void *context),
                    void *context);

/* How many bytes of `path` are its folder. */
size_t cgi_path_folder_length(const char *path);

bool cgi_path_is_relative(const char *path);

#endif
