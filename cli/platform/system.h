/* What the program needs of the operating system, besides signals and lines of input. */
#ifndef CLI_PLATFORM_SYSTEM_H
#define CLI_PLATFORM_SYSTEM_H

#include <cardgames/cardgames.h>
#include <stdio.h>

/* Call it first, with main()'s arguments, which it may replace. */
void system_prepare(int *count, char ***words);

bool system_is_terminal(FILE *stream);

/* Whether this errno, from writing to standard output, only says that its reader has gone. */
bool system_reader_has_gone(int cause);

typedef enum { FOLDER_DATA, FOLDER_CONFIG, FOLDER_STATE } user_folder;

typedef struct {
    char text[4096];
} file_path;

/* The path of `name` in the program's part of a user's folder. Only `make_folder` creates any. */
cg_status system_user_file(file_path *path, user_folder folder, const char *name, bool make_folder,
                           cg_error **error);

/* The path of `name`, which may be absolute, as seen from the folder that holds the file `beside`.
 * False if it is too long. */
bool system_path_beside(file_path *path, const char *beside, const char *name);

/* Opens a user's file as bytes; NULL, with errno set, if it cannot. */
FILE *system_open_to_read(const char *path);

bool system_is_missing(const char *path);

#endif
