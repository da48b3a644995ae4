#include "game/save_file.h"

#include "platform/file.h"

#include <errno.h>
#include <stdlib.h>

enum { LARGEST_SAVE = 256 << 20 };

#define LOCK_SUFFIX ".lock"

/* The lock is on a file of its own, since each write replaces the game's. */
struct cgi_save_file {
    cgi_file lock;
    char *path;
    char lock_path[];
};

static cg_status fail(cg_error **error, const char *path, int code, const char *what)
{
    return cgi_fail_at(error, code == ENOMEM ? CG_OUT_OF_MEMORY : CG_IO_ERROR,
                       (cgi_where){.path = path, .code = code}, "%s", what);
}

static void release(cgi_save_file *file)
{
    cgi_file_remove(file->lock_path);
    cgi_file_close(&file->lock);
    free(file->path);
    free(file);
}

static int lock(cgi_save_file **file, const char *path)
{
    char *absolute;
    int code = cgi_path_absolute(path, &absolute);
    if (code != 0)
        return code;
    size_t size = strlen(absolute) + sizeof LOCK_SUFFIX;
    cgi_save_file *made = malloc(sizeof *made + size);
    code = ENOMEM;
    if (made) {
        cgi_timeout no_wait = 0;
        made->path = absolute;
        cgi_write(&(cgi_writer){.buffer = made->lock_path, .size = size}, "%s" LOCK_SUFFIX,
                  absolute);
        code = cgi_file_open_locked(&made->lock, made->lock_path, CGI_FILE_APPEND, &no_wait);
    }
    if (code == 0 && made->lock.size > 0) { /* ours is always empty */
        cgi_file_close(&made->lock);
        code = EEXIST;
    }
    if (code != 0) {
        free(absolute);
        free(made);
        return code;
    }
    *file = made;
    return 0;
}

/* Locks the file and measures it. On failure `*file` stays NULL. */
static cg_status claim(cgi_save_file **file, const char *path, size_t *size, cg_error **error)
{
    cgi_where where = {.path = path};
    if (!path || !*path)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "A game's file needs a name.");
    if (!CGI_HAS_FILES)
        return cgi_fail_at(error, CG_UNSUPPORTED, where, "WebAssembly has no files that last");
    cgi_save_file *locked = NULL;
    int code = lock(&locked, path);
    if (code == EWOULDBLOCK)
        return cgi_fail_at(error, CG_BUSY, where, "another game is being played in this file");
    if (code == EEXIST)
        return cgi_fail_at(error, CG_BAD_FORMAT, where,
                           "its name with " LOCK_SUFFIX
                           " added is another file's; choose another name");
    if (!locked)
        return fail(error, path, code, "cannot keep a game here");
    cgi_path_facts facts = {0};
    code = cgi_path_inspect(locked->path, &facts);
    bool is_file = facts.kind == CGI_PATH_FILE;
    if (code == 0 && (is_file ? facts.size <= LARGEST_SAVE : facts.kind == CGI_PATH_MISSING)) {
        *size = is_file ? (size_t)facts.size : 0;
        *file = locked;
        return cgi_report(error, CG_OK);
    }
    release(locked);
    if (code != 0)
        return fail(error, path, code, "cannot read the saved game");
    return cgi_fail_at(error, CG_BAD_FORMAT, where, "this is not a saved game: it is %s",
                       is_file ? "over 256 MiB" : "not a regular file");
}

bool cgi_save_file_clashes(const cg_game *game, const cg_scores *scores)
{
    const char *path = cg_scores_get_path(scores);
    return game->file && path && cgi_path_is_same(game->file->path, path);
}

void cgi_save_file_close(cg_game *game)
{
    if (CGI_HAS_FILES && game->file)
        release(game->file);
    game->file = NULL;
}

cg_status cgi_save_file_update(cg_game *game, cg_error **error)
{
    if (!CGI_HAS_FILES || !game->file)
        return cgi_report(error, CG_OK);
    const char *path = game->file->path;
    if (game->phase == CG_PHASE_EXITED && game->unsaved.count == 0) {
        int code = cgi_file_remove(path);
        if (code != 0 && code != ENOENT)
            return fail(error, path, code, "cannot remove the finished game");
        cgi_save_file_close(game);
        return cgi_report(error, CG_OK);
    }
    char *text = cgi_game_text(game, cg_game_save);
    int code = text ? cgi_file_replace_durably(path, text, strlen(text)) : ENOMEM;
    free(text);
    return code == 0 ? cgi_report(error, CG_OK) : fail(error, path, code, "cannot save the game");
}

cg_status cg_game_keep_in_file(cg_game *game, const char *path, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    if (game->file)
        return cg_error_set(error, CG_NOT_AVAILABLE, "The game is already kept in a file.");
    size_t size = 0;
    status = claim(&game->file, path, &size, error);
    if (status != CG_OK)
        return status;
    game->keeps_books = true;
    if (cgi_save_file_clashes(game, game->scores))
        status = cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){.path = path},
                             "the scores are kept here; a game needs a file of its own");
    else if (size == 0)
        status = cgi_save_file_update(game, error);
    else
        status = cgi_fail_at(error, CG_NOT_AVAILABLE, (cgi_where){.path = path},
                             "this file is not empty; resume its game, or choose another");
    if (status != CG_OK)
        cgi_save_file_close(game);
    return status;
}

static cg_status load(cg_game **game, const char *path, size_t size, cg_error **error)
{
    if (size == 0)
        return cgi_fail_at(error, CG_NOT_AVAILABLE, (cgi_where){.path = path},
                           "there is no game to resume");
    char *text = malloc(size);
    int code = text ? cgi_file_peek(path, text, size) : ENOMEM;
    cg_status status = code == 0 ? cg_game_load(game, text, size, error)
                                 : fail(error, path, code, "cannot read the saved game");
    free(text);
    if (status == CG_BAD_FORMAT)
        cgi_error_add_path(error, path);
    return status;
}

cg_status cg_game_resume(cg_game **game, const char *path, cg_error **error)
{
    if (!game)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    *game = NULL;
    cgi_save_file *file = NULL;
    size_t size = 0;
    cg_status status = claim(&file, path, &size, error);
    if (!file)
        return status;
    status = load(game, path, size, error);
    if (!*game) {
        release(file);
        return status;
    }
    (*game)->file = file;
    (*game)->keeps_books = true;
    return CG_OK;
}
