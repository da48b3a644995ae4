#include "house/state_folder.h"

#include "game/handle.h"
#include "game/save_file.h"
#include "platform/path.h"

#include <errno.h>
#include <stdio.h>

/* Whether the name is `start`, a dash, one or more of `digits`, and `end`. */
static bool is_named(const char *name, const char *start, const char *digits, const char *end)
{
    size_t length = strlen(start);
    if (strncmp(name, start, length) != 0 || name[length] != '-')
        return false;
    size_t count = strspn(name + length + 1, digits);
    return count > 0 && strcmp(name + length + 1 + count, end) == 0;
}

/* 0 for a name that is not ours. */
static unsigned kind_of(const char *name)
{
    for (size_t i = 0; cg_game_name_at(i); i++) {
        if (is_named(name, cg_game_name_at(i), "0123456789", ".save"))
            return CGI_STATE_COPY;
    }
    if (is_named(name, "waiting", "0123456789", ".save"))
        return CGI_STATE_WAITING;
    return is_named(name, "unsaved", "0123456789abcdef", ".sqlite") ? CGI_STATE_DATABASE : 0;
}

typedef struct {
    unsigned kinds;
    bool (*visit)(cgi_state_file file, void *context);
    void *context;
} listing;

static bool visit_name(const char *name, void *context)
{
    const listing *wanted = context;
    unsigned kind = kind_of(name) & wanted->kinds;
    cgi_path_text path;
    return !kind || !cgi_folder_path(&path, CGI_FOLDER_STATE, name) ||
           wanted->visit((cgi_state_file){path.text, (cgi_state_kind)kind}, wanted->context);
}

cg_status cgi_state_visit(unsigned kinds, bool (*visit)(cgi_state_file file, void *context),
                          void *context, cg_error **error)
{
    cgi_path_text folder;
    int code = cgi_folder_path(&folder, CGI_FOLDER_STATE, "")
                   ? cgi_folder_list(folder.text, visit_name, &(listing){kinds, visit, context})
                   : ENOENT;
    if (code == 0 || code == ENOENT || code == ENOTDIR)
        return cgi_report(error, CG_OK);
    return cgi_fail_at(error, CG_IO_ERROR, (cgi_where){.path = folder.text, .code = code},
                       "cannot look for open games");
}

typedef struct {
    cg_game *game;
    cg_status status;
} gathering;

static bool gather_record(const cg_record *record, void *context)
{
    gathering *so_far = context;
    for (size_t i = 0; so_far->status == CG_OK && !so_far->game; i++) {
        so_far->status = cg_game_new(&so_far->game, cg_game_name_at(i));
        if (cg_game_get_record_kind(so_far->game) != cg_record_get_kind(record)) {
            cg_game_free(so_far->game);
            so_far->game = NULL;
        }
    }
    if (so_far->status != CG_OK)
        return false;
    cg_game_set_station(so_far->game, cg_record_get_text(record, CG_FIELD_STATION), NULL);
    cg_game_set_practice(so_far->game, cg_record_get_number(record, CG_FIELD_PRACTICE) != 0);
    so_far->status = cg_records_add(&so_far->game->unsaved, record);
    return so_far->status == CG_OK;
}

/* A database's records become the unsaved scores of a clear table, like any others that wait. */
static cg_status load_database(cg_game **game, const char *path, cg_error **error)
{
    cg_scores *scores;
    gathering found = {NULL, CG_OK};
    cg_status status = cg_scores_open_sqlite(&scores, path, error);
    if (status == CG_OK)
        status = cg_scores_visit(scores, gather_record, &found, error);
    cg_scores_free(scores);
    if (status == CG_OK)
        status = cgi_report(error, found.game || found.status ? found.status : CG_NOT_AVAILABLE);
    *game = found.game;
    return cgi_game_keep_if_ok(game, status);
}

cg_status cgi_state_load(cg_game **game, cgi_state_file file, bool to_change, cg_error **error)
{
    if (file.kind == CGI_STATE_DATABASE)
        return load_database(game, file.path, error);
    return to_change ? cg_game_resume(game, file.path, error)
                     : cgi_save_file_peek(game, file.path, error);
}

cg_status cgi_state_keep(cg_game *game, cgi_state_kind kind, cg_error **error)
{
    for (unsigned number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "%s-%u.save",
                 kind == CGI_STATE_COPY ? cg_game_get_name(game) : "waiting", number);
        cgi_path_text path;
        cgi_path_facts facts;
        cg_status status = cgi_house_path(&path, CGI_FOLDER_STATE, name, number == 1, error);
        if (status != CG_OK)
            return status;
        if (cgi_path_inspect(path.text, &facts) == 0 && facts.kind != CGI_PATH_MISSING)
            continue;
        status = cg_game_keep_in_file(game, path.text, error);
        if (status != CG_BUSY && status != CG_NOT_AVAILABLE)
            return status;
        if (error) /* another program took that number just now */
            cg_error_free(*error);
    }
}

void cgi_state_set_aside(cg_game *game)
{
    cg_game *holder;
    if (!game->scores || cg_game_new(&holder, cg_game_get_name(game)) != CG_OK)
        return;
    if (cg_game_set_scores(holder, game->scores) == CG_OK &&
        cgi_state_keep(holder, CGI_STATE_WAITING, NULL) == CG_OK &&
        cg_game_take_unsaved(holder, game) == CG_OK && cg_game_release_file(holder, NULL) != CG_OK)
        cg_game_take_unsaved(game, holder);
    cg_game_free(holder);
}

bool cgi_state_holds(const cg_game *game)
{
    const char *file = cg_game_get_file(game);
    cgi_path_text folder;
    cgi_path_text state;
    if (!file || !cgi_folder_path(&state, CGI_FOLDER_STATE, ""))
        return false;
    size_t length = cgi_path_folder_length(file);
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)length, file);
    return kind_of(file + length) == CGI_STATE_COPY && cgi_path_is_same(folder.text, state.text);
}

uint64_t cgi_count_open(const cg_game *game)
{
    /* A practice hand that is left in mid-play counts for nobody. */
    bool would_record = cg_game_is_running(game) &&
                        (!cg_game_is_practice(game) || cg_game_is_legal(game, CG_COMMAND_EXIT));
    return would_record + cg_records_get_count(cg_game_get_unsaved(game));
}

static bool count_file(cgi_state_file file, void *context)
{
    uint64_t *count = context;
    cg_game *game;
    cg_status status = cgi_state_load(&game, file, false, NULL);
    /* A file that cannot be read may well hold a game. */
    *count += status == CG_OK ? cgi_count_open(game) : status != CG_NOT_AVAILABLE;
    cg_game_free(game);
    return true;
}

cg_status cg_house_count_open_games(const cg_house *house, uint64_t *count, cg_error **error)
{
    if (!house || !count)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    *count = 0;
    return cgi_state_visit(CGI_STATE_ANY, count_file, count, error);
}
