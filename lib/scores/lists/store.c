/* A list is a text file that is read more freely, and never written. */
#include "scores/lists/choice.h"
#include "scores/score_file.h"
#include "scores/text/file.h"

#include <stdlib.h>

typedef struct {
    cg_scores *text;
    cgi_columns columns;
    cg_date_order order;
} list_store;

static cg_status refuse_missing(const char *path, cg_error **error)
{
    return cgi_fail_at(error, CG_IO_ERROR, (cgi_where){.path = path}, "there is no such file");
}

static cg_status read_records(cgi_call call, cgi_scan *scan)
{
    const list_store *list = call.state;
    const cgi_score_file *where = call.state = cgi_scores_state(list->text);
    cgi_text_file opened;
    cg_status status = cgi_text_file_open(call, CGI_FILE_READ, &opened);
    if (status != CG_OK)
        return status == CG_NOT_AVAILABLE ? refuse_missing(where->given, call.error) : status;
    status = cgi_read_list(&opened.text, &list->columns, list->order, scan, call.error);
    return cgi_text_file_close(call, &opened, status);
}

static cg_status prepare(cgi_call call)
{
    const cgi_score_file *where = cgi_scores_state(((const list_store *)call.state)->text);
    return cgi_fail_at(call.error, CG_UNSUPPORTED, (cgi_where){.path = where->given},
                       "this was opened to be imported, and can only be read");
}

static void destroy(void *state)
{
    cg_scores_free(((list_store *)state)->text);
    free(state);
}

/* On success the handle owns the list's text. */
static cg_status new_list(cg_scores **scores, list_store settings)
{
    static const cgi_store store = {
        .kind = CG_SCORES_LIST, .read = read_records, .prepare = prepare, .destroy = destroy};
    list_store *list = malloc(sizeof *list);
    if (!list)
        return CG_OUT_OF_MEMORY;
    *list = settings;
    cg_status status = cgi_scores_new(scores, &store, list, cg_scores_get_path(list->text));
    if (status != CG_OK)
        free(list);
    return status;
}

cg_status cg_scores_open_list(cg_scores **scores, const char *path, const char *columns,
                              cg_date_order order, cg_error **error)
{
    if (scores)
        *scores = NULL;
    if (!scores || (unsigned)order > CG_DATE_ORDER_MDY)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    list_store list = {.order = order};
    cg_status status = columns ? cgi_columns_parse(columns, &list.columns, error) : CG_OK;
    if (status == CG_OK)
        status = cg_scores_open(&list.text, path, error);
    cg_scores_kind kind = cg_scores_get_kind(list.text);
    cgi_path_facts facts;
    if ((kind == CG_SCORES_TEXT || kind == CG_SCORES_SQLITE) &&
        cgi_path_inspect(path, &facts) == 0 && facts.kind == CGI_PATH_MISSING)
        status = refuse_missing(path, error);
    else if (kind == CG_SCORES_TEXT)
        status = cgi_report(error, new_list(scores, list));
    else
        *scores = list.text;
    if (status != CG_OK)
        cg_scores_free(list.text);
    return status;
}

cg_status cg_scores_open_for_import(cg_scores **scores, const char *path, cg_date_order order,
                                    cg_error **error)
{
    return cg_scores_open_list(scores, path, NULL, order, error);
}
