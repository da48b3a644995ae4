#include "views/views.h"

#include "format.h"
#include "platform/system.h"

#define VIEW(name) extern const game_view name;
#include "views/list.h"
#undef VIEW

const game_view *const views[] = {
#define VIEW(name) &(name),
#include "views/list.h"
    NULL};

const game_view *view_named(const char *name)
{
    const game_view *const *view = views;
    while (*view && !same((*view)->name, name))
        view++;
    return *view;
}

cg_status view_open_scores(const game_view *view, cg_scores **scores, bool make_folder,
                           cg_error **error)
{
    file_path path;
    *scores = NULL;
    cg_status status = system_user_file(&path, FOLDER_DATA, view->scores_file, make_folder, error);
    return status == CG_OK ? cg_scores_open(scores, path.text, error) : status;
}
