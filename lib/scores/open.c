/* Opening a score file of either kind. */
#include "core/address.h"
#include "core/names.h"
#include "platform/path.h"
#include "scores/sqlite/identify.h"
#include "scores/text/store.h"

#include <stdlib.h>
#include <string.h>

static cg_scores_kind kind_of(cgi_content content, const char *path)
{
    if (content != CGI_CONTENT_NOTHING)
        return content == CGI_CONTENT_DATABASE ? CG_SCORES_SQLITE : CG_SCORES_TEXT;
    static const char *const endings[] = {".sqlite", ".sqlite3", ".db"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < CGI_COUNT(endings); i++) {
        if (cgi_spells(ending, strlen(ending), endings[i]))
            return CG_SCORES_SQLITE;
    }
    return CG_SCORES_TEXT;
}

static cg_status choose_store(cgi_call call, cg_scores_kind kind, const cgi_store **store)
{
    const cgi_score_file *file = call.state;
    cgi_content content;
    if (kind == CG_SCORES_NONE) {
        cg_status status = cgi_identify_file(call, &content);
        if (status != CG_OK)
            return status;
        kind = kind_of(content, file->given);
    }
    *store = kind == CG_SCORES_TEXT ? cgi_text_store() : cgi_sqlite_store();
    if (!*store)
        return cgi_fail_at(call.error, CG_UNSUPPORTED, (cgi_where){.path = file->given},
                           "this build of libcardgames has no SQLite");
    return kind == CG_SCORES_TEXT ? cgi_text_check(call) : cgi_sqlite_check_file(call, &content);
}

/* CG_SCORES_NONE stands for whichever kind the file is. */
static cg_status open_file(cg_scores **scores, const char *path, cg_scores_kind kind,
                           cg_error **error)
{
    if (scores)
        *scores = NULL;
    if (!scores || !path)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (path[0] == '\0')
        return cg_error_set(error, CG_INVALID_ARGUMENT, "The score file's path is empty.");
    if (cgi_refuse_address_as_path(path, error) != CG_OK)
        return CG_INVALID_ARGUMENT;
    if (!CGI_HAS_FILES)
        return cgi_fail_at(error, CG_UNSUPPORTED, (cgi_where){.path = path},
                           "WebAssembly has no files that last, so use a custom repository");
    size_t size = strlen(path) + 1;
    cgi_score_file *file = calloc(1, sizeof *file + size);
    if (!file)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    memcpy(file->given, path, size);
    cgi_report(error, CG_OK);

    cgi_call call = {.state = file, .error = error};
    const cgi_store *store = NULL;
    int code = cgi_path_absolute(path, &file->absolute);
    cg_status status = code == 0 ? choose_store(call, kind, &store)
                                 : cgi_score_file_fail(call, code, "cannot reach the scores");
    if (status == CG_OK)
        status = cgi_report(error, cgi_scores_new(scores, store, file, file->absolute));
    if (status != CG_OK)
        cgi_score_file_free(file);
    return status;
}

cg_status cg_scores_open(cg_scores **scores, const char *path, cg_error **error)
{
    if (cg_is_address(path))
        return cg_scores_open_postgresql(scores, path, error);
    return open_file(scores, path, CG_SCORES_NONE, error);
}

cg_status cg_scores_open_text(cg_scores **scores, const char *path, cg_error **error)
{
    return open_file(scores, path, CG_SCORES_TEXT, error);
}

cg_status cg_scores_open_sqlite(cg_scores **scores, const char *path, cg_error **error)
{
    return open_file(scores, path, CG_SCORES_SQLITE, error);
}
