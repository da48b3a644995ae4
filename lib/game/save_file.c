#include "game/save_file.h"

#include "core/address.h"
#include "platform/file.h"

#include <errno.h>
#include <stdlib.h>

enum { LARGEST_SAVE = 256 << 20, MOVE_ROOM = 64 };

#define LOCK_SUFFIX ".lock"

/* The lock is a separate file, since each new save replaces the game's file. The game's file is
 * locked too, in case another program opens it through a hard link. */
struct cgi_save_file {
    cgi_file lock;
    cgi_file contents;
    bool is_open;      /* `contents` is */
    bool is_stale;     /* the last write failed */
    size_t moves_left; /* how many may be appended before the game is written afresh */
    char *path;
    char lock_path[];
};

static const cgi_timeout no_wait = 0;

static cg_status fail(cg_error **error, const char *path, int code, const char *what)
{
    return cgi_fail_at(error, code == ENOMEM ? CG_OUT_OF_MEMORY : CG_IO_ERROR,
                       (cgi_where){.path = path, .code = code}, "%s", what);
}

static int open_contents(cgi_save_file *file)
{
    int code = cgi_file_open_locked(&file->contents, file->path, CGI_FILE_APPEND, &no_wait);
    file->is_open = code == 0;
    return code;
}

static void close_contents(cgi_save_file *file)
{
    if (file->is_open)
        cgi_file_close(&file->contents);
    file->is_open = false;
    file->moves_left = 0;
}

static void release(cgi_save_file *file)
{
    close_contents(file);
    cgi_file_remove(file->lock_path);
    cgi_file_close(&file->lock);
    free(file->path);
    free(file);
}

static int lock(cgi_save_file **file, const char *path)
{
    char *absolute;
    int code = cgi_path_resolve(path, &absolute);
    if (code != 0)
        return code;
    size_t size = strlen(absolute) + sizeof LOCK_SUFFIX;
    cgi_save_file *made = calloc(1, sizeof *made + size);
    code = ENOMEM;
    if (made) {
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

static cg_status check_name(const char *path, cg_error **error)
{
    if (!path || !*path)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "A game's file needs a name.");
    cg_status status = cgi_refuse_address_as_path(path, error);
    if (status == CG_OK && !CGI_HAS_FILES)
        return cgi_fail_at(error, CG_UNSUPPORTED, (cgi_where){.path = path},
                           "WebAssembly has no files that last");
    return status;
}

/* A missing file has a size of 0. */
static cg_status measure(const char *path, cgi_path_facts *facts, cg_error **error)
{
    int code = cgi_path_inspect(path, facts);
    if (code != 0)
        return fail(error, path, code, "cannot read the saved game");
    bool is_file = facts->kind == CGI_PATH_FILE;
    if (is_file ? facts->size <= LARGEST_SAVE : facts->kind == CGI_PATH_MISSING)
        return cgi_report(error, CG_OK);
    return cgi_fail_at(error, CG_BAD_FORMAT, (cgi_where){.path = path},
                       "this is not a saved game: it is %s",
                       is_file ? "over 256 MiB" : "not a regular file");
}

static cg_status refuse_lock(const char *path, int code, cg_error **error)
{
    cgi_where where = {.path = path};
    if (code == EWOULDBLOCK)
        return cgi_fail_at(error, CG_BUSY, where, "another game is being played in this file");
    if (code == EEXIST)
        return cgi_fail_at(error, CG_BAD_FORMAT, where,
                           "its name with " LOCK_SUFFIX
                           " added is another file's; choose another name");
    return fail(error, path, code, "cannot keep a game here");
}

/* Locks the file and measures it. On failure `*file` stays NULL. */
static cg_status claim(cgi_save_file **file, const char *path, size_t *size, cg_error **error)
{
    cg_status status = check_name(path, error);
    if (!CGI_HAS_FILES || status != CG_OK)
        return status;
    cgi_save_file *locked = NULL;
    int code = lock(&locked, path);
    if (!locked)
        return refuse_lock(path, code, error);
    cgi_path_facts facts = {0};
    status = measure(path, &facts, error);
    if (status == CG_OK && facts.size > 0 && open_contents(locked) == EWOULDBLOCK)
        status = refuse_lock(path, EWOULDBLOCK, error);
    if (status != CG_OK) {
        release(locked);
        return status;
    }
    *size = (size_t)facts.size;
    *file = locked;
    return CG_OK;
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

bool cgi_save_file_is_stale(const cg_game *game) { return game->file && game->file->is_stale; }

cg_status cgi_save_file_update(cg_game *game, cg_error **error)
{
    cgi_save_file *file = game->file;
    if (!CGI_HAS_FILES || !file)
        return cgi_report(error, CG_OK);
    close_contents(file); /* Windows cannot replace a file that is open */
    file->is_stale = true;
    if (game->phase == CG_PHASE_EXITED && game->unsaved.count == 0) {
        int code = cgi_file_remove(file->path);
        if (code != 0 && code != ENOENT)
            return fail(error, file->path, code, "cannot remove the finished game");
        cgi_save_file_close(game);
        return cgi_report(error, CG_OK);
    }
    char *text = cgi_game_text(game, cgi_game_save_to_keep);
    int code = text ? cgi_file_replace_durably(file->path, text, strlen(text)) : ENOMEM;
    if (code == 0 && open_contents(file) == 0 && file->contents.size == strlen(text))
        file->moves_left = CG_HISTORY_MAX_MOVES;
    free(text);
    if (code != 0)
        return fail(error, file->path, code, "cannot save the game");
    file->is_stale = false;
    return cgi_report(error, CG_OK);
}

static bool append(cgi_save_file *file, const cgi_move *move)
{
    char lines[MOVE_ROOM];
    cgi_writer writer = {.buffer = lines, .size = sizeof lines};
    cgi_write_move(move, &writer);
    cgi_write(&writer, "end\n");
    if (cgi_file_append_durably(&file->contents, lines, writer.length) != 0)
        return false;
    file->contents.size += writer.length;
    file->moves_left--;
    /* If someone has removed, replaced or edited the file, the move has gone astray. */
    cgi_path_facts facts;
    return cgi_path_inspect(file->path, &facts) == 0 && facts.size == file->contents.size;
}

cg_status cgi_save_file_add_move(cg_game *game, const cgi_move *move, cg_error **error)
{
    cgi_save_file *file = game->file;
    if (CGI_HAS_FILES && file && move && file->moves_left > 0 && append(file, move))
        return cgi_report(error, CG_OK);
    return cgi_save_file_update(game, error);
}

const char *cg_game_get_file(const cg_game *game)
{
    return game && game->file ? game->file->path : NULL;
}

cg_status cg_game_release_file(cg_game *game, cg_error **error)
{
    cg_status status = CGI_READY(game);
    if (status != CG_OK)
        return cgi_report(error, status);
    status =
        cgi_save_file_is_stale(game) ? cgi_save_file_update(game, error) : cgi_report(error, CG_OK);
    if (status == CG_OK)
        cgi_save_file_close(game);
    return status;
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

cg_status cgi_save_file_peek(cg_game **game, const char *path, cg_error **error)
{
    enum { MOST_TRIES = 20 };
    *game = NULL;
    cg_status status = check_name(path, error);
    cgi_path_facts before = {0};
    for (int tries = 1; CGI_HAS_FILES && status == CG_OK; tries++) {
        status = measure(path, &before, error);
        if (status != CG_OK)
            break;
        status = load(game, path, (size_t)before.size, error);
        /* A read fails if the file's program replaces it after it was measured. */
        cgi_path_facts after;
        if (status == CG_OK || tries == MOST_TRIES || cgi_path_inspect(path, &after) != 0 ||
            (after.changed_ns == before.changed_ns && after.size == before.size))
            break;
        cg_error_free(error ? *error : NULL);
        status = CG_OK;
    }
    return status;
}
